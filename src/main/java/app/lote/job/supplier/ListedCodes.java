package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.importing.PricedRow;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.SheetRow;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.RowReader;
import app.lote.store.change.KeyHashTable;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** The codes in a supplier's file. Few lists are ever asked, so the file is read for them only then, and once. */
final class ListedCodes {
    private final Path file;
    private final ImportSpec spec;
    private final Runnable stillAlive;

    /** A code that shares another's hash passes for listed, which at worst has a person confirm a tie. */
    private @Nullable RoaringBitmap hashes;

    ListedCodes(Path file, ImportSpec spec, Runnable stillAlive) {
        this.file = file;
        this.spec = spec;
        this.stillAlive = stillAlive;
    }

    boolean has(String code) {
        hashes = hashes != null ? hashes : read();
        return hashes.contains(KeyHashTable.hash(code));
    }

    private RoaringBitmap read() {
        RoaringBitmap found = new RoaringBitmap();
        try (RowReader reader = Sheets.open(
                file, requireNonNull(spec.layout()), spec.options().pricing().use())) {
            for (SheetRow row = reader.next(); row != null; row = reader.next()) {
                String code = PricedRow.asInSheet(row).code();
                if (code != null) {
                    found.add(KeyHashTable.hash(code));
                }
                stillAlive.run();
            }
        }
        return found;
    }
}
