package app.lote.sheet.row;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.value.CellWords;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.Digits;
import app.lote.sheet.value.HeaderKey;
import app.lote.text.Message;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Recognises the rows of a printed list that are no products: repeated headers, totals, headings and notes. */
public final class NonProductRows {

    /** An export writes it as the price of a product that has nothing but its code, which would pass for a heading. */
    public static final String NO_PRICE = "n/a";

    static final String NOT_READ = "sheet.row.not-read";

    private static final int SHORTEST_NUMERIC_CODE = 5;
    private static final Pattern SENTENCE = Pattern.compile("(?:[^ ]++ ){3}");
    private static final int LONGEST_NAME_IN_A_HEADER = 60;

    private final Columns columns;
    private final PriceUse prices;
    private final int[] fieldColumns;
    private final int sku;
    private final int price;
    private final int stock;

    NonProductRows(Columns columns, PriceUse prices) {
        this.columns = columns;
        this.prices = prices;
        sku = columns.of(Field.SKU);
        price = columns.of(Field.PRICE);
        stock = columns.of(Field.STOCK);
        Set<Integer> used = new TreeSet<>(columns.table().map().columns().values());
        used.addAll(columns.table().map().joinedCode());
        fieldColumns = new int[used.size()];
        int index = 0;
        for (int column : used) {
            fieldColumns[index++] = column;
        }
    }

    /** Why the row is skipped, or null if it is meant as a product. */
    @Nullable
    Problem reasonToSkip(FilledRow filled, Cell code) {
        RawRow own = filled.own();
        if (NOT_READ.equals(filled.notProduct())) {
            String line = own.at(0).text();
            return new Problem(
                    columns.table().part(),
                    own.number(),
                    Problem.Kind.SKIPPED,
                    null,
                    null,
                    line,
                    Message.of(NOT_READ, line));
        }
        int first = columns.first();
        while (first < own.cells().size() - 1 && own.at(first).isBlank()) {
            first++;
        }
        String why = filled.notProduct() != null ? filled.notProduct() : why(filled, code, first);
        if (why == null) {
            return null;
        }
        String shown = filled.notProduct() == null
                        || code.isBlank()
                        || own.number() < columns.table().rows().body()
                ? null
                : CleanText.excerpt(code.value());
        String value = CleanText.excerpt(own.at(first).text());
        return new Problem(
                columns.table().part(),
                own.number(),
                Problem.Kind.SKIPPED,
                shown,
                columns.name(first),
                value,
                Message.of(why));
    }

    private @Nullable String why(FilledRow filled, Cell code, int first) {
        RawRow row = filled.row();
        if (isTotal(filled, code, first)) {
            return "sheet.row.total";
        }
        int fields = filledFields(code.isBlank() ? filled.own() : row, code.isBlank());
        if (fields == 0 && code.isBlank()) {
            return isDisplaced(filled.own()) ? null : "sheet.row.no-fields";
        }
        return isOnlyAPicture(filled.own(), code) ? "sheet.row.no-fields" : whyDespiteFields(filled, code, fields);
    }

    private @Nullable String whyDespiteFields(FilledRow filled, Cell code, int fields) {
        RawRow row = filled.row();
        if (!isNumeric(row.at(price)) && repeatsHeader(filled.own())) {
            return "sheet.row.repeated-header";
        }
        if (isFootnote(row)) {
            return "sheet.row.footnote";
        }
        if (fields > 1 || columns.overflow(row) > 0 || (fields == 1 && isTooNarrowForHeadings())) {
            return null;
        }
        boolean product = code.isBlank() ? lacksOnlyItsCode(filled) : isProductByItsCode(row, code);
        return product ? null : "sheet.row.note";
    }

    /** The commas of a footnote may spread it over several columns, but it has no amounts. */
    private boolean isFootnote(RawRow row) {
        String text = row.at(sku).text();
        // This settles it for nearly every row, without a pattern.
        boolean plainCode =
                text.isEmpty() || (Character.isLetterOrDigit(text.charAt(text.length() - 1)) && text.indexOf(' ') < 0);
        if (plainCode || columns.isExport()) {
            return false;
        }
        boolean sentence = columns.table().traits().digitsInCodes()
                && !isNamedByItsCode()
                && SENTENCE.matcher(text).lookingAt();
        return (sentence || CellWords.startsFootnote(text))
                && IntStream.range(0, row.cells().size())
                        .noneMatch(column -> column != sku && row.at(column).numeral() != null);
    }

    /** A shop's export gives each further picture a row with its product's handle, which must not pass for a code. */
    private boolean isOnlyAPicture(RawRow own, Cell code) {
        List<Integer> parts = columns.handleCode(own);
        return !parts.isEmpty()
                && code.value().equals(own.at(parts.get(0)).value())
                && own.at(columns.of(Field.NAME)).isBlank()
                && own.at(price).isBlank()
                && own.at(stock).isBlank();
    }

    /** As full as a product, but beside the fields' columns, as on a page that a PDF converter has moved. */
    private boolean isDisplaced(RawRow own) {
        List<String> headers = columns.table().map().headers();
        int cells = otherCells(own);
        return cells > 2
                && cells * 2 > headers.size() - Collections.frequency(headers, "")
                && own.cells().stream().anyMatch(NonProductRows::isNumeric)
                && !own.hasLabel()
                && Spellings.Role.HANDLE.indexIn(headers) < 0;
    }

    /** With two fields, a row that fills one is as likely a product that lacks the other. */
    private boolean isTooNarrowForHeadings() {
        return fieldColumns.length < 3 && !isNamedByItsCode();
    }

    /** Whether the name column is also the code, so that a section heading seems to have a code. */
    private boolean isNamedByItsCode() {
        return fieldColumns.length > 1 && columns.table().map().code().contains(columns.of(Field.NAME));
    }

    /** The word stands first in the row or, where the code's column comes after the sums, in place of a code. */
    private boolean isTotal(FilledRow filled, Cell code, int first) {
        if (CellWords.isTotal(filled.own().at(first).text())) {
            return !isProductBesideTotal(filled.row(), code, first);
        }
        return first != sku
                && CellWords.isTotal(code.text())
                && filled.row().at(columns.of(Field.NAME)).isBlank();
    }

    /** "Total" is also a brand, so a row with that word is a product if it has a code and a name. A real total may have a count in the code's column, but no name. */
    private boolean isProductBesideTotal(RawRow row, Cell code, int total) {
        int name = columns.of(Field.NAME);
        if (code.isBlank() || columns.table().map().code().contains(total)) {
            return false;
        }
        if (name >= 0 && name != total) {
            return !row.at(name).isBlank();
        }
        return code.text().indexOf(' ') < 0
                && (code.numeral() == null
                        || (Digits.only(code.text(), 0) && code.text().length() >= SHORTEST_NUMERIC_CODE));
    }

    /** For a row that fills no field but the code. */
    private boolean isProductByItsCode(RawRow row, Cell code) {
        if (row.at(price).text().equals(NO_PRICE) || (prices != PriceUse.SHEET && !isNamedByItsCode())) {
            return true;
        }
        // "Página 1/2" and "Emitido em:" stand in the code's column too, often with a date beside them.
        boolean label =
                code.text().endsWith(":") || (!isNamedByItsCode() && code.text().indexOf(' ') >= 0 && row.filled() < 3);
        boolean heading = columns.table().traits().digitsInCodes() && !Digits.anyIn(code.text());
        return !label && !heading && otherCells(row) > 0;
    }

    /** For a row that fills one field, and has no code. */
    private boolean lacksOnlyItsCode(FilledRow filled) {
        RawRow own = filled.own();
        Cell name = own.at(columns.of(Field.NAME));
        if (name.isBlank()) {
            boolean numbered =
                    !own.at(price).isBlankAsNumber() || !own.at(stock).isBlankAsNumber();
            return numbered
                    && (!filled.row().at(columns.of(Field.NAME)).isBlank() || (otherCells(own) > 1 && hasWords(own)));
        }
        return !name.text().endsWith(":")
                && (otherCells(own) > 0 || columns.table().traits().namesOnly());
    }

    /** False for a row of numbers alone, which is taken for a subtotal. */
    private static boolean hasWords(RawRow row) {
        return row.cells().stream().anyMatch(cell -> !cell.isBlankAsNumber() && cell.numeral() == null);
    }

    /** The filled cells that feed no field, but for dashes. */
    private int otherCells(RawRow row) {
        int count = 0;
        for (int column = columns.first(); column < row.cells().size(); column++) {
            count += Arrays.binarySearch(fieldColumns, column) >= 0
                            || row.at(column).isBlankAsNumber()
                    ? 0
                    : 1;
        }
        return count;
    }

    /** In a row with no code, dashes are only a rule across the page. */
    private int filledFields(RawRow row, boolean uncoded) {
        int filled = 0;
        for (int column : fieldColumns) {
            Cell cell = row.at(column);
            boolean blank = (column == price || column == stock) ? cell.isBlankAsNumber() : cell.isBlank();
            filled += blank || (uncoded && CellWords.isOnlyMarks(cell.text())) ? 0 : 1;
        }
        return filled;
    }

    /** A repeated header may leave names out, and a heading may stand in place of one. */
    private boolean repeatsHeader(RawRow row) {
        int alike = 0;
        int different = 0;
        for (int column : fieldColumns) {
            String cell = row.at(column).value();
            if (!cell.isEmpty()) {
                boolean same = isAlike(cell, columns.header(column));
                if (!same && (column == price || column == stock || ++different > 1)) {
                    return false;
                }
                alike += same ? 1 : 0;
            }
        }
        return different == 0
                ? alike > 1 || alike == fieldColumns.length
                : alike > 1 && isAlike(row.at(price).value(), columns.header(price));
    }

    private static boolean isAlike(String cell, String header) {
        if (cell.isEmpty() || header.isEmpty()) {
            return false;
        }
        // The first letter settles it for nearly every row, at no cost.
        return cell.regionMatches(true, 0, header, 0, 1)
                && (cell.equalsIgnoreCase(header)
                        || (cell.length() <= LONGEST_NAME_IN_A_HEADER
                                && !Digits.anyIn(cell)
                                && hasSameKey(cell, header)));
    }

    private static boolean hasSameKey(String cell, String header) {
        String key = HeaderKey.of(cell);
        return !key.isEmpty() && key.equals(HeaderKey.of(header));
    }

    private static boolean isNumeric(Cell cell) {
        return !cell.isBlank()
                && Digits.isDigit(cell.text().charAt(0))
                && Digits.isDigit(cell.text().charAt(cell.text().length() - 1));
    }
}
