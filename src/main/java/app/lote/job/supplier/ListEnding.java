package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.job.FileCodes;
import app.lote.model.job.Job;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Layout;
import app.lote.sheet.Sheets;
import app.lote.store.change.KeyHashTable;
import app.lote.store.db.Database;
import app.lote.store.files.FileCopies;
import app.lote.store.job.PreviousImports;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.roaringbitmap.RoaringBitmap;

/**
 * Tells whether a text file from the watched folder or a file server reaches its end. One whose copying stopped between two rows looks whole,
 * but lacks the rows that the list ended with last time. Codes are compared by their hashes.
 */
final class ListEnding {
    private final Database database;
    private final Job list;
    private final Runnable stillAlive;

    ListEnding(Database database, Job list, Runnable stillAlive) {
        this.database = database;
        this.list = list;
        this.stillAlive = stillAlive;
    }

    /**
     * Whether the offers that the list leaves out may stand in a part of it that has not arrived. They cannot if the
     * previous file had them all, and the last of its codes that this one has is the code that it ended with.
     */
    boolean mayCutOff(Supplier<RoaringBitmap> codesLeftOut) {
        ImportSpec spec = (ImportSpec) list.spec();
        Layout layout = requireNonNull(spec.layout());
        if (spec.file().writer() == null || !Sheets.lacksEndMark(copyOf(spec), layout)) {
            return false;
        }
        ImportSpec previous =
                new PreviousImports(database).before(list, layout.headers()).orElse(null);
        if (previous == null) {
            return true;
        }
        RoaringBitmap known = new RoaringBitmap();
        int previousEnd = lastCode(previous, code -> {
            known.add(code);
            return true;
        });
        return !known.contains(codesLeftOut.get()) || lastCode(spec, known::contains) != previousEnd;
    }

    /** The last one that passes the test, which sees them all in order. */
    private int lastCode(ImportSpec spec, IntPredicate test) {
        AtomicInteger last = new AtomicInteger();
        new FileCodes(copyOf(spec), spec, stillAlive).forEach(code -> {
            int hash = KeyHashTable.hash(code);
            if (test.test(hash)) {
                last.set(hash);
            }
        });
        return last.get();
    }

    private Path copyOf(ImportSpec spec) {
        return new FileCopies(database.folder()).path(spec.file().copy());
    }
}
