package app.lote.cli.output;

import org.jspecify.annotations.Nullable;

/** A product's values, cut to fit a table. */
public final class TableCells {
    private static final int LONGEST = 40;

    private TableCells() {}

    public static String brief(@Nullable String text) {
        if (text == null) {
            return "–";
        }
        return text.length() <= LONGEST ? text : text.substring(0, LONGEST - 1) + "…";
    }
}
