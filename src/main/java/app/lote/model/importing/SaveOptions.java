package app.lote.model.importing;

import app.lote.support.Failure;
import app.lote.support.Limits;
import app.lote.support.Reason;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * How rows reach the catalog.
 *
 * @param maxChange in percent; a price that would move further, or to zero, is held
 */
public record SaveOptions(
        int batchSize, boolean dryRun, @Nullable BigDecimal maxChange) {
    public static final SaveOptions DEFAULT = new SaveOptions(200, false, null);

    private static final int LARGE_FILE_ROWS = 20_000;
    private static final BigDecimal MOST_PERCENT = BigDecimal.valueOf(1_000_000);

    public SaveOptions {
        Limits.require("batch-size", batchSize, 1, 10_000);
        requireLimit(maxChange);
    }

    public static void requireLimit(@Nullable BigDecimal percent) {
        if (percent != null && (percent.signum() < 0 || percent.compareTo(MOST_PERCENT) > 0 || percent.scale() > 6)) {
            throw Failure.of(Reason.INVALID, "core.bad-max-change", MOST_PERCENT);
        }
    }

    /** Whether a file of so many rows may be committed by thousands. Not if the user has chosen the size of a batch. */
    public boolean allowsLargeCommits(int rows) {
        return batchSize == DEFAULT.batchSize && rows >= LARGE_FILE_ROWS;
    }

    public SaveOptions withLimit(@Nullable BigDecimal percent) {
        return new SaveOptions(batchSize, dryRun, percent);
    }
}
