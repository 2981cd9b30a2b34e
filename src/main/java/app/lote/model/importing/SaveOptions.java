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

    private static final int MOST_ROWS = 10_000;
    /** H2 writes a larger transaction of products out twice, once before it is committed. Offers take few rows. */
    private static final int MOST_PRODUCTS = 2_000;

    private static final int LARGE_FILE_ROWS = 20_000;
    private static final int BATCHES = 10;
    private static final BigDecimal MOST_PERCENT = BigDecimal.valueOf(1_000_000);

    public SaveOptions {
        Limits.require("batch-size", batchSize, 1, MOST_ROWS);
        requireLimit(maxChange);
    }

    public static void requireLimit(@Nullable BigDecimal percent) {
        if (percent != null && (percent.signum() < 0 || percent.compareTo(MOST_PERCENT) > 0 || percent.scale() > 6)) {
            throw Failure.of(Reason.INVALID, "core.bad-max-change", MOST_PERCENT);
        }
    }

    /**
     * For a file of so many rows whose prices need no lookups. Unless the user has chosen a size, a large file gets larger
     * batches: each still takes a fraction of a second, and every commit rewrites all the pages that it has touched.
     */
    public int batchSizeFor(int rows, boolean ofSupplier) {
        return batchSize != DEFAULT.batchSize || rows < LARGE_FILE_ROWS
                ? batchSize
                : Math.min(rows / BATCHES, ofSupplier ? MOST_ROWS : MOST_PRODUCTS);
    }

    public SaveOptions withLimit(@Nullable BigDecimal percent) {
        return new SaveOptions(batchSize, dryRun, percent);
    }
}
