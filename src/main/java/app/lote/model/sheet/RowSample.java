package app.lote.model.sheet;

import java.util.List;
import java.util.function.Predicate;

/**
 * Rows that were picked at random from a file.
 *
 * @param rows those of the picked rows that could be checked on their own
 * @param among how many rows they were picked from
 */
public record RowSample(List<SheetRow> rows, int among) {
    public static final int PICKED = 2_000;
    public static final RowSample NONE = new RowSample(List.of(), 0);

    /** By Hoeffding's bound, so many picks overstate a share by this much less than once in 10^17 times. */
    private static final double MARGIN = 0.1;

    /** How many rows of the file have that property at the least. */
    public int leastWith(Predicate<SheetRow> property) {
        double share = (double) rows.stream().filter(property).count() / PICKED;
        return (int) (Math.max(0, share - MARGIN) * among);
    }
}
