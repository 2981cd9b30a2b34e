package app.lote.model.sheet;

import org.jspecify.annotations.Nullable;

/**
 * What the user has said about how a file is written. Lote works out whatever is null.
 *
 * @param headerRow as a spreadsheet program numbers it, or 0 for a table with no header
 */
public record Notation(
        @Nullable Integer headerRow,
        @Nullable String encoding,
        @Nullable Character separator,
        @Nullable DecimalMark decimal) {

    public static final Notation AUTOMATIC = new Notation(null, null, null, null);

    public static Notation ofHeaderRow(int row) {
        return new Notation(row, null, null, null);
    }

    public static Notation ofEncoding(String name) {
        return new Notation(null, name, null, null);
    }

    public static Notation ofSeparator(char separator) {
        return new Notation(null, null, separator, null);
    }

    public static Notation ofDecimal(DecimalMark mark) {
        return new Notation(null, null, null, mark);
    }

    /** What this one states, and the rest from {@code base}. */
    Notation over(Notation base) {
        return new Notation(
                headerRow != null ? headerRow : base.headerRow,
                encoding != null ? encoding : base.encoding,
                separator != null ? separator : base.separator,
                decimal != null ? decimal : base.decimal);
    }
}
