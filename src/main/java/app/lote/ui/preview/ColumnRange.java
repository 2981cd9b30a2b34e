package app.lote.ui.preview;

import app.lote.model.sheet.Layout;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The columns that the preview shows at one time. A table makes a cell for every column, in view or not, and a few
 * hundred columns of them fill the heap.
 *
 * @param to exclusive
 */
record ColumnRange(int from, int to) {
    private static final int WIDEST = 52;

    /** At least one. A row may reach beyond the header. */
    static List<ColumnRange> of(ShownTable shown) {
        int width = shown.rows().stream()
                .mapToInt(row -> row.cells().size())
                .reduce(shown.map().headers().size(), Math::max);
        return IntStream.iterate(0, from -> from == 0 || from < width, from -> from + WIDEST)
                .mapToObj(from -> new ColumnRange(from, Math.min(from + WIDEST, width)))
                .toList();
    }

    /** The one with the column that is asked about, or else the first. */
    static ColumnRange firstOf(ShownTable shown) {
        List<ColumnRange> all = of(shown);
        return all.get(
                Math.min(all.size() - 1, shown.inQuestion().stream().findFirst().orElse(0) / WIDEST));
    }

    String label() {
        return Layout.letter(from) + "–" + Layout.letter(Math.max(from, to - 1));
    }
}
