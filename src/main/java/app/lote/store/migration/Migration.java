package app.lote.store.migration;

import app.lote.store.backup.DataVerifier;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.ProductTable;
import app.lote.store.catalog.SkuIndexer;
import app.lote.store.db.Database;
import app.lote.store.db.Schema;
import app.lote.store.db.Sql;
import app.lote.store.db.StorageErrors;
import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import app.lote.store.files.FileCopies;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.jdbi.v3.core.Handle;

/**
 * Copies a format-1 database into a new one of the present format. The new file is built in a folder of its own, and one
 * rename puts it in place once it is verified. The old file is only read, so a kill or a full disk loses nothing, and the
 * next start begins again.
 */
public final class Migration {
    private static final int HEADER_BYTES = 4096;
    private static final long SPARE_BYTES = 8 << 20;

    private final Database database;
    private final DataFolder folder;
    private final FileCopies copies;

    /** The imports' file copies are those of {@code withCopies}. */
    public Migration(Database database, DataFolder withCopies) {
        this.database = database;
        this.folder = database.folder();
        this.copies = new FileCopies(withCopies);
    }

    /** Returns the old file, if it was migrated now. The listener is told the percentage that is done. */
    public Optional<Path> runIfNeeded(IntConsumer progress) {
        if (Schema.refuseNewerIn(folder.root()) != 1 || database.hasExisted()) {
            return Optional.empty();
        }
        Path old = Schema.newestIn(folder.root()).orElseThrow();
        DataFolder draft = new DataFolder(folder.root().resolve("migrating"));
        progress.accept(0);
        database.whileClosed(() -> {
            try {
                FileUtils.deleteDirectory(draft.root().toFile());
                requireRoomFor(old);
                requireWhole(old);
                Files.createDirectories(draft.root());
                // After a crash H2 has to write to a file to recover it, so it gets a copy.
                Path source = Files.copy(old, draft.root().resolve("source.mv.db"));
                try (Database target = new Database(draft)) {
                    database.readCopy(source, handle -> copyAll(handle, target, progress));
                    Files.delete(source);
                    target.read(DataVerifier::verifyAll);
                }
                Disk.rename(Schema.fileIn(draft.root()), database.file());
            } finally {
                FileUtils.deleteQuietly(draft.root().toFile());
            }
        });
        progress.accept(100);
        return Optional.of(old);
    }

    private boolean copyAll(Handle old, Database target, IntConsumer progress) throws SQLException {
        double rows = Math.max(
                1,
                Sql.number(
                        old,
                        "SELECT (SELECT COUNT(*) FROM products) + (SELECT COALESCE(SUM(created + updated + unchanged + skipped + rejected), 0) FROM imports WHERE shelf <> 'PRUNED')"));
        AtomicLong done = new AtomicLong();
        BulkWriter writer =
                new BulkWriter(target, count -> progress.accept((int) Math.min(95, 95 * done.addAndGet(count) / rows)));
        Format1Products products = new Format1Products(old, writer);
        products.copy();
        Format1Journals journals = new Format1Journals(old, writer, products);
        new Format1Imports(old, writer, products, journals, copies).copy();
        writer.flush();
        target.countOnFrom(journals.lastRecord());
        for (CatalogRow catalog : target.read(CatalogRow::all)) {
            int last = target.read(handle -> ProductTable.CATALOGS.lastNumber(handle, catalog.id()));
            for (int indexed = 0; indexed < last; ) {
                indexed = new SkuIndexer(target, catalog.id()).mergeTail();
            }
        }
        return true;
    }

    /** A copy of the old file, and a new one that is at most twice as large until it is compacted. */
    private void requireRoomFor(Path old) throws IOException {
        long needed = 3 * Files.size(old) + SPARE_BYTES;
        if (Files.getFileStore(folder.root()).getUsableSpace() < needed) {
            throw Failure.of(Reason.DISK_FULL, "core.migration.no-room", needed / 1_000_000 + 1, folder.root());
        }
    }

    /** Format 1 did not count its commits, but H2's header names a block of the file, which one cut short may lack. */
    private void requireWhole(Path old) throws IOException {
        try (InputStream in = Files.newInputStream(old)) {
            Matcher block = Pattern.compile("^H:2,block:(\\p{XDigit}{1,12}),")
                    .matcher(new String(in.readNBytes(HEADER_BYTES), StandardCharsets.ISO_8859_1));
            if (Files.size(old) < 3 * HEADER_BYTES
                    || (block.find() && Long.parseLong(block.group(1), 16) * HEADER_BYTES >= Files.size(old))) {
                throw StorageErrors.damaged(folder, "core.database.behind", null);
            }
        }
    }
}
