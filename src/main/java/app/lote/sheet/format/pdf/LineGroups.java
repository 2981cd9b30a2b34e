package app.lote.sheet.format.pdf;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the lines that belong to each price. Text may wrap below its price, above it, or both. */
final class LineGroups {
    /** In font sizes: no wrapped line is further from the one before it. */
    private static final float MOST_LEADING = 1.65f;

    /** A distance counts as smaller than another if it is at most this share of it. */
    static final float CLEARLY_LESS = 0.92f;

    /** A line that has wrapped takes up at least this share of its column. */
    private static final float FULL = 0.6f;

    private final List<PlacedLine> lines;
    private final Block block;

    /** The least distance between two products that take one line each. */
    private final float pitch;

    private final @Nullable Run usualKey;

    private LineGroups(List<PlacedLine> lines, Block block) {
        this.lines = lines;
        this.block = block;
        usualKey = lines.stream()
                .filter(LineGroups::isWhole)
                .findFirst()
                .map(line -> line.at(block.key()))
                .orElse(null);
        pitch = (float) IntStream.range(1, lines.size())
                .filter(index -> isWhole(lines.get(index - 1)) && isWhole(lines.get(index)))
                .mapToDouble(this::gapAbove)
                .min()
                .orElse(Float.POSITIVE_INFINITY);
    }

    /** All the lines in their order. A group has at most one line with a price, and a line of no price stands alone. */
    static List<List<PlacedLine>> of(List<PlacedLine> lines, Block block) {
        return new LineGroups(lines, block).group();
    }

    private static boolean isWhole(PlacedLine line) {
        return line.hasAmount() && line.hasKey();
    }

    private List<List<PlacedLine>> group() {
        BitSet joinedToAbove = new BitSet();
        int upper = -1;
        for (int lower = 0; lower <= lines.size(); lower++) {
            if (lower == lines.size()
                    || lines.get(lower).hasAmount()
                    || lines.get(lower).isDoubtful()) {
                share(upper, lower, joinedToAbove);
                upper = lower;
            }
        }
        List<List<PlacedLine>> groups = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            if (!joinedToAbove.get(index)) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(lines.get(index));
        }
        return groups;
    }

    /** Shares out the lines between two prices. Either may lie outside the lines. */
    private void share(int upper, int lower, BitSet joinedToAbove) {
        if (lower - upper < 2) {
            return;
        }
        int cut = cutBetween(upper, lower);
        for (int index = upper + 1; upper >= 0 && index < cut && wraps(index, index, upper, gapAbove(cut)); index++) {
            joinedToAbove.set(index);
        }
        for (int index = lower - 1;
                lower < lines.size() && index >= cut && wraps(index, index + 1, lower, gapAbove(cut));
                index--) {
            joinedToAbove.set(index + 1);
        }
    }

    /** The first line that may be the lower price's: the one after the widest gap, if any is wider than the rest. */
    private int cutBetween(int upper, int lower) {
        int widest = upper + 1;
        float least = Float.POSITIVE_INFINITY;
        for (int index = upper + 1; index <= lower; index++) {
            widest = gapAbove(index) > gapAbove(widest) ? index : widest;
            least = Math.min(least, gapAbove(index));
        }
        if (lower < lines.size() && !lines.get(lower).hasKey()) {
            for (int index = lower - 1; index > upper; index--) {
                if (lines.get(index).hasKey()) {
                    return gapAbove(widest) * CLEARLY_LESS > gapAbove(index) && widest < index ? widest : index;
                }
            }
        }
        if (upper < 0 || lower == lines.size() || least < gapAbove(widest) * CLEARLY_LESS) {
            return widest;
        }
        // Evenly spaced lines. Text has wrapped where it fills its column.
        return hasWrapped(upper + 1) || !hasWrapped(lower) ? lower : upper + 1;
    }

    private float gapAbove(int index) {
        return index == 0 || index == lines.size()
                ? Float.POSITIVE_INFINITY
                : lines.get(index).line().baseline()
                        - lines.get(index - 1).line().baseline();
    }

    /**
     * Whether a line is part of the product whose price is on another.
     *
     * @param seam the lower of the two lines that this would join
     * @param betweenRows the distance that parts this product from the next on that side
     */
    private boolean wraps(int index, int seam, int priced, float betweenRows) {
        PlacedLine line = lines.get(index);
        PlacedLine product = lines.get(priced);
        float gap = gapAbove(seam);
        if (gap > line.line().size() * MOST_LEADING
                || !line.filled().allMatch(column -> fitsCell(line, product, column))) {
            return false;
        }
        boolean tight = gap < line.line().size() * CLEARLY_LESS
                || (gap < (Float.isInfinite(pitch) ? betweenRows : pitch) * CLEARLY_LESS
                        && Float.isFinite(Math.min(pitch, betweenRows)));
        if (tight || !line.hasKey()) {
            return true;
        }
        // As far away as the next product would be, and with text where its code would be. So it may well be one.
        if (!product.hasKey()) {
            return hasWrapped(seam) || product.filled().allMatch(column -> line.at(column) == null);
        }
        Run above = lines.get(seam - 1).at(block.key());
        return block.hasCodes()
                ? above != null
                        && "-/_".indexOf(above.text().charAt(above.text().length() - 1)) >= 0
                : line.filled().count() == 1 && hasWrapped(seam);
    }

    /** A title has another style than the cell that it would go on in, or reaches across the next column. */
    private boolean fitsCell(PlacedLine line, PlacedLine product, int column) {
        Run run = requireNonNull(line.at(column));
        Run own = product.at(column);
        if (block.isMoney(column) && own != null) {
            return false;
        }
        if (own == null && column == block.key() && usualKey != null) {
            own = usualKey;
        }
        return !block.reachesPast(column, run)
                && (own != null
                        ? run.hasStyleOf(own)
                        : run.size() < product.line().size() * 1.2f);
    }

    /** Whether a cell of the line above is so full that its text goes on in this line. */
    private boolean hasWrapped(int index) {
        return lines.get(index).filled().anyMatch(column -> {
            Run above = lines.get(index - 1).at(column);
            return above != null
                    && above.text().contains(" ")
                    && above.width() >= block.columns().get(column).width() * FULL;
        });
    }
}
