package app.lote.sheet.layout;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.value.Digits;
import app.lote.sheet.value.HeaderKey;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Recognises a header that stands further down in a table. */
public final class LaterHeader {

    private static final int LONGEST_NAME = 60;
    private static final int DIGITS_OF_A_CODE = 3;

    private final ColumnMap current;
    private final int code;
    private final int price;
    private final Set<String> keys = new HashSet<>();

    public LaterHeader(ColumnMap current) {
        this.current = current;
        code = current.of(Field.SKU);
        price = current.of(Field.PRICE);
        for (String header : current.headers()) {
            keys.add(HeaderKey.of(header));
        }
        keys.remove("");
    }

    /** Whether the row names columns. It is asked of every row, and the first two tests settle nearly all. */
    public boolean isHeader(RawRow row) {
        if (endsInDigits(row.at(code).text(), DIGITS_OF_A_CODE)
                && row.at(code).text().indexOf(' ') < 0) {
            return false;
        }
        return !isNumber(row.at(price)) && row.filled() > 1 && namesColumns(row, keys);
    }

    /** Whether the row is taken for a header under any table. */
    public static boolean namesColumnsAnywhere(RawRow row) {
        return row.cells().stream().noneMatch(cell -> endsInDigits(cell.text(), DIGITS_OF_A_CODE))
                && namesColumns(row, Set.of());
    }

    /**
     * Whether the rows under that header are read as before. It may leave out names, and a heading may take the place
     * of the code's.
     */
    public boolean changesNothing(Header header) {
        boolean namesCode = header.names(Field.SKU);
        for (int column = 0; column < header.names().size(); column++) {
            String name = header.names().get(column);
            String before =
                    column < current.headers().size() ? current.headers().get(column) : "";
            boolean same = HeaderKey.of(name).equals(HeaderKey.of(before))
                    && Objects.equals(HeaderKey.currency(name), HeaderKey.currency(before));
            boolean matters = column == price || column == current.of(Field.STOCK) || Spellings.fit(name) != null;
            if (!same && !name.isEmpty() && (namesCode || matters)) {
                return false;
            }
        }
        return true;
    }

    private static boolean namesColumns(RawRow row, Set<String> keys) {
        for (Cell cell : row.cells()) {
            if (isNumber(cell) || cell.text().endsWith(":")) {
                return false;
            }
        }
        Set<Field> fields = EnumSet.noneOf(Field.class);
        int familiar = 0;
        for (Cell cell : row.cells()) {
            if (!cell.isBlank() && cell.text().length() <= LONGEST_NAME) {
                Spellings.Fit fit = Spellings.fit(cell.value());
                if (fit != null) {
                    fields.add(fit.field());
                }
                familiar += fit != null || keys.contains(HeaderKey.of(cell.value())) ? 1 : 0;
            }
        }
        boolean known = fields.size() > 1 && (fields.contains(Field.SKU) || fields.contains(Field.PRICE));
        return familiar > 1 && familiar * (known ? 4 : 2) > row.filled();
    }

    private static boolean isNumber(Cell cell) {
        return cell.kind() == Cell.Kind.NUMBER
                || (endsInDigits(cell.text(), 1) && Digits.isDigit(cell.text().charAt(0)))
                || cell.numeral() != null;
    }

    private static boolean endsInDigits(String text, int count) {
        return text.length() >= count && Digits.only(text, text.length() - count);
    }
}
