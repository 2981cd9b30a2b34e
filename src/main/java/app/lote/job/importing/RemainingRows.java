package app.lote.job.importing;

import app.lote.model.sheet.SheetRow;
import app.lote.sheet.row.RowReader;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.BitSet;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The rows that a run has yet to save: those past the cursor, and in a retry only those that were rejected. */
final class RemainingRows implements AutoCloseable {
    private final RowReader reader;
    private final @Nullable BitSet wanted;
    private final LongConsumer onRead;
    private int left;

    /**
     * @param wanted row numbers, or null for all
     * @param onRead told now and then while rows are passed over
     */
    RemainingRows(RowReader reader, @Nullable BitSet wanted, int total, LongConsumer onRead) {
        this.reader = reader;
        this.wanted = wanted;
        this.onRead = onRead;
        this.left = total;
    }

    void skip(int cursor) {
        if (wanted == null) {
            reader.skip(cursor, onRead);
        } else {
            wanted.stream().limit(cursor).boxed().toList().forEach(wanted::clear);
        }
        left -= cursor;
    }

    boolean hasNext() {
        return left > 0;
    }

    SheetRow next() {
        while (true) {
            SheetRow row = reader.next();
            if (row == null) {
                throw Failure.of(Reason.BAD_FILE, "core.import.copy-changed");
            }
            if (wanted == null || wanted.get(row.number())) {
                left--;
                return row;
            }
            onRead.accept(row.number());
        }
    }

    long readingNanos() {
        return reader.readingNanos();
    }

    long validatingNanos() {
        return reader.validatingNanos();
    }

    @Override
    public void close() {
        reader.close();
    }
}
