package app.lote.sheet.row;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.HeaderKey;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.Digits;
import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/** Recognises the rows of a printed list that are no products: repeated headers, totals, headings and notes. */
public final class NonProducts {
    /** An export writes it as the price of a product that has nothing but its code, which would pass for a heading. */
    public static final String NO_PRICE = "n/a";

    private static final Field[] FIELDS = Field.values();

    private final Layout layout;
    private final Columns columns;
    private final PriceUse prices;
    private final int mapped;

    NonProducts(Layout layout, Columns columns, PriceUse prices) {
        this.layout = layout;
        this.columns = columns;
        this.prices = prices;
        mapped = layout.columns().size();
    }

    /** Why the row is skipped, or null if it is meant as a product. */
    @Nullable
    Problem reasonToSkip(RawRow row) {
        int first = columns.first();
        while (first < row.cells().size() - 1 && row.at(first).isBlank()) {
            first++;
        }
        String why = why(row, row.at(first).text());
        if (why == null) {
            return null;
        }
        String value = CleanText.excerpt(row.at(first).text());
        return new Problem(row.number(), Problem.Kind.SKIPPED, null, columns.name(first), value, Message.of(why));
    }

    private @Nullable String why(RawRow row, String firstText) {
        if (Spellings.isTotal(firstText)) {
            return "sheet.row.total";
        }
        int filled = filledFields(row);
        if (filled == 0) {
            return "sheet.row.no-fields";
        }
        if (repeatsHeader(row)) {
            return "sheet.row.repeated-header";
        }
        boolean lone = filled == 1 && mapped >= 3 && columns.overflow(row) == 0;
        return lone && !isLoneProduct(row) ? "sheet.row.note" : null;
    }

    private boolean isLoneProduct(RawRow row) {
        return !row.at(columns.of(Field.SKU)).isBlank()
                && (prices != PriceUse.SHEET
                        || row.at(columns.of(Field.PRICE)).text().equals(NO_PRICE));
    }

    private int filledFields(RawRow row) {
        int filled = 0;
        for (Field field : FIELDS) {
            Cell cell = row.at(columns.of(field));
            boolean blank = (field == Field.PRICE || field == Field.STOCK) ? cell.isBlankAsNumber() : cell.isBlank();
            filled += blank ? 0 : 1;
        }
        return filled;
    }

    private boolean repeatsHeader(RawRow row) {
        for (Field field : FIELDS) {
            int column = columns.of(field);
            if (column >= 0 && !isAlike(row.at(column).value(), layout.headers().get(column))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isAlike(String cell, String header) {
        if (cell.isEmpty() || header.isEmpty()) {
            return cell.equals(header);
        }
        // The first letter settles it for nearly every row, at no cost.
        return cell.regionMatches(true, 0, header, 0, 1)
                && (cell.equalsIgnoreCase(header) || (!hasDigit(cell) && hasSameKey(cell, header)));
    }

    private static boolean hasSameKey(String cell, String header) {
        String key = HeaderKey.of(cell);
        return !key.isEmpty() && key.equals(HeaderKey.of(header));
    }

    private static boolean hasDigit(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Digits.isDigit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }
}
