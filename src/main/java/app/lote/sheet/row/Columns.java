package app.lote.sheet.row;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.SheetFormat;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.Header;
import java.util.EnumMap;
import java.util.Map;

/** A layout's columns by what they are for, in the form that the work on each row needs. No column is -1. */
public final class Columns {
    private final Layout layout;
    private final Map<Field, Integer> byField = new EnumMap<>(Field.class);
    private final int first;

    public Columns(Layout layout) {
        this.layout = layout;
        byField.putAll(layout.columns());
        first = Header.startsWithReason(layout.headers()) ? 1 : 0;
    }

    public int of(Field field) {
        return byField.getOrDefault(field, -1);
    }

    /** The first column that counts: 1 in a file of rejected rows, whose reasons are ignored. */
    public int first() {
        return first;
    }

    /** The header, or the letter of a column that has none. */
    public String name(int column) {
        String header = column < layout.headers().size() ? layout.headers().get(column) : "";
        return header.isEmpty() ? Layout.letter(column) : header;
    }

    /** By how many cells a row of separated text runs past its header. In a workbook cells cannot shift. */
    public int overflow(RawRow row) {
        return layout.format() == SheetFormat.CSV
                ? Math.max(0, row.reach() - layout.headers().size())
                : 0;
    }

    /**
     * Whether a cell's lines would be whole rows without its quotes. A stray quote that a later inch mark closes is valid
     * CSV, and swallows the rows between them.
     */
    boolean holdsRows(int column, String text) {
        Character separator = layout.separator();
        if (separator == null || text.indexOf('\n') < 0) {
            return false;
        }
        int at = column;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '\n' && at != layout.headers().size() - 1) {
                return false;
            }
            at = text.charAt(i) == '\n' ? 0 : at + (text.charAt(i) == separator ? 1 : 0);
        }
        return at == column && text.indexOf(separator) >= 0;
    }

    public DecimalMark decimalOf(Field field) {
        return field == Field.STOCK ? layout.stockDecimal() : layout.decimal();
    }
}
