package app.lote.store.migration;

import app.lote.store.db.Sql;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;

/** The step from format 1 to format 2. It writes what version 0.2.0 wrote. */
final class Format1Step {
    private static final int BLOCK_BYTES = 4096;

    private Format1Step() {}

    /** Format 1 did not count its commits, but H2's header names a block of the file, which one cut short may lack. */
    static boolean isCutShort(Path old) throws IOException {
        try (InputStream in = Files.newInputStream(old)) {
            Matcher block = Pattern.compile("^H:2,block:(\\p{XDigit}{1,12}),")
                    .matcher(new String(in.readNBytes(BLOCK_BYTES), StandardCharsets.ISO_8859_1));
            return Files.size(old) < 3 * BLOCK_BYTES
                    || (block.find() && Long.parseLong(block.group(1), 16) * BLOCK_BYTES >= Files.size(old));
        }
    }

    /** The target is an empty database, and {@code copies} the folder with the imports' files. */
    static boolean copy(Handle old, Handle target, Path copies, MigrationProgress progress) throws SQLException {
        progress.expect(Sql.number(old, """
                SELECT (SELECT COUNT(*) FROM products) + COALESCE(SUM(created + updated + unchanged + skipped), 0)
                FROM imports WHERE shelf <> 'PRUNED'"""));
        Format2Writer writer = new Format2Writer(target);
        Format1Products products = new Format1Products(old, writer, progress);
        products.copy();
        Format1Journals journals = new Format1Journals(old, writer, products, progress);
        new Format1Imports(old, writer, products, journals, copies).copy();
        writer.execute("UPDATE store_state SET commits = ?", journals.lastRecord());
        writer.finish();
        return true;
    }
}
