package app.lote.job.supplier;

import app.lote.job.FileCodes;
import app.lote.model.job.spec.ImportSpec;
import app.lote.store.change.KeyHashTable;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** The codes in a supplier's file. Few lists are ever asked, so the file is read for them only then, and once. */
final class ListedCodes {
    private final FileCodes codes;

    /** A code that shares another's hash passes for listed, which at worst has a person confirm a tie. */
    private @Nullable RoaringBitmap hashes;

    ListedCodes(Path file, ImportSpec spec, Runnable stillAlive) {
        this.codes = new FileCodes(file, spec, stillAlive);
    }

    boolean has(String code) {
        hashes = hashes != null ? hashes : read();
        return hashes.contains(KeyHashTable.hash(code));
    }

    private RoaringBitmap read() {
        RoaringBitmap found = new RoaringBitmap();
        codes.forEach(code -> found.add(KeyHashTable.hash(code)));
        return found;
    }
}
