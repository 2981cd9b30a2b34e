package app.lote.job.importing;

import static java.util.Objects.requireNonNull;

import app.lote.model.job.Checkpoint;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.sheet.SheetRow;
import app.lote.sheet.row.RowReader;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The rows that a run has yet to save: those past the cursor, and in a retry only those that were left over. */
final class RemainingRows implements AutoCloseable {
    private final RowReader reader;
    private final long @Nullable [] wanted;
    private final LongConsumer onRead;
    private final @Nullable Problem rejection;
    private final int saved;
    private int left;

    /**
     * Takes the reader over.
     *
     * @param wanted the keys of the rows' places in file order, or null for all that the checkpoint has not counted
     * @param rejection replaces whatever the row that it is about gives
     * @param onRead told now and then while rows are passed over
     */
    RemainingRows(
            RowReader reader,
            long @Nullable [] wanted,
            Checkpoint from,
            @Nullable Problem rejection,
            LongConsumer onRead) {
        this.rejection = rejection;
        this.reader = reader;
        this.wanted = wanted;
        this.onRead = onRead;
        this.saved = wanted == null ? from.counts().cursor() : 0;
        this.left = wanted == null ? requireNonNull(from.total()) - saved : wanted.length;
    }

    void skipSaved() {
        reader.skip(saved, onRead);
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
            if (wanted == null || wanted[wanted.length - left] == new RowPlace(row.part(), row.number()).key()) {
                left--;
                return rejection != null && rejection.part() == row.part() && rejection.row() == row.number()
                        ? SheetRow.withoutProduct(rejection)
                        : row;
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
