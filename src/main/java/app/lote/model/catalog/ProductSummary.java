package app.lote.model.catalog;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a search finds, in figures.
 *
 * @param margins how many products lie in each of {@link #MARGIN_BANDS}. The search's own limits on the margin are left
 *     out here, so that each bar says what a click on it would find
 * @param categories those of the whole catalog, in order
 * @param hasSales whether any product of the whole catalog has a sale price
 */
public record ProductSummary(int count, List<Integer> margins, List<String> categories, boolean hasSales) {
    public static final int BAND_WIDTH = 10;
    private static final int BANDS = 9;

    /** Losses, then 0 to 10% and so on, and last all from 70%. */
    public static final List<NumberRange> MARGIN_BANDS = IntStream.range(0, BANDS)
            .mapToObj(band -> new NumberRange(
                    band == 0 ? null : BigDecimal.valueOf((band - 1L) * BAND_WIDTH),
                    band == BANDS - 1 ? null : BigDecimal.valueOf((long) band * BAND_WIDTH)))
            .toList();
}
