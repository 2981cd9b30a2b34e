package app.lote.model.sheet;

import app.lote.model.catalog.Field;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How one file is read, with nothing left to guess. It is stored with its import, so a resume and a retry read the same
 * rows in the same way.
 *
 * @param sheet null for separated text
 * @param encoding null for a workbook, as is {@code separator}
 * @param headerRow 0 if the table has no header
 * @param columns the index into {@code headers} of each field that has a column
 * @param decimal how a price such as {@code 3.000} is read
 * @param stockDecimal the same for the stock, whose column may show otherwise
 * @param remembered whether {@code columns} is a choice that the user made for an earlier file
 */
public record Layout(
        SheetFormat format,
        @Nullable String sheet,
        @Nullable String encoding,
        @Nullable Character separator,
        int headerRow,
        List<String> headers,
        Map<Field, Integer> columns,
        DecimalMark decimal,
        DecimalMark stockDecimal,
        boolean remembered) {

    /** In a remembered mapping, the column of a field that the user has not been asked about. */
    public static final int UNDECIDED = -1;

    public Layout {
        headers = List.copyOf(headers);
        columns = Collections.unmodifiableMap(new TreeMap<>(columns));
    }

    public @Nullable String headerOf(Field field) {
        Integer column = columns.get(field);
        return column == null ? null : headers.get(column);
    }

    public Layout withDecimals(DecimalMark price, DecimalMark stock) {
        return new Layout(format, sheet, encoding, separator, headerRow, headers, columns, price, stock, remembered);
    }

    /** The name that a spreadsheet program gives a column: A, B … Z, AA. */
    public static String letter(int column) {
        return (column < 26 ? "" : letter(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    /** The tab to name beside a row of that part; null if only one is read. */
    public @Nullable String tabOf(int part) {
        return null;
    }

    /** Whether the user has said what a repeated code means, so that a repeat deserves no warning. */
    public boolean expectsRepeats() {
        return false;
    }
}
