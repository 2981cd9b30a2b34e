package app.lote.sheet.column;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.Header;
import app.lote.sheet.layout.LaterHeader;
import app.lote.sheet.layout.Spellings;
import java.util.List;
import java.util.OptionalInt;

/** Recognises rows that hold an order's totals or a workbook's settings, which have amounts but are no products. */
public final class SummaryRows {
    private static final int MOST_ROWS_OF_TOTALS = 12;
    /** More rows of bare numbers than this may be products with numeric codes. */
    private static final int MOST_ROWS_OF_SUMS = 2;

    private SummaryRows() {}

    /**
     * The number of the first row after a block of totals, which ends at the next header or product. Empty if the header
     * starts anything else.
     *
     * @param next the rows that follow the header
     * @param above the columns of the table above it
     * @param products that table's first rows
     */
    public static OptionalInt endOfTotals(Header header, List<RawRow> next, ColumnMap above, TableProfile products) {
        LaterHeader later = new LaterHeader(above);
        List<RawRow> rows = next.stream()
                .filter(row -> row.number() >= header.body())
                .takeWhile(row -> !later.isHeader(row) && (hasSummaryLabel(row) || !products.isLike(row, above)))
                .toList();
        List<RawRow> unlabelled = rows.stream()
                .filter(row -> row.filled() > 1 && !row.hasLabel() && !hasSummaryLabel(row))
                .toList();
        boolean namesTotal = header.names().stream().anyMatch(Spellings.Word.TOTAL::isIn);
        boolean totals = !header.names(Field.SKU)
                && !rows.isEmpty()
                && rows.size() <= MOST_ROWS_OF_TOTALS
                && (namesTotal || rows.stream().anyMatch(SummaryRows::hasSummaryLabel))
                && unlabelled.size() <= (namesTotal ? MOST_ROWS_OF_SUMS : 0)
                && unlabelled.stream().allMatch(SummaryRows::holdsOnlyAmounts);
        return totals ? OptionalInt.of(rows.get(rows.size() - 1).number() + 1) : OptionalInt.empty();
    }

    /** Whether a tab lists rates and options, as its name, its first header or most of its labels show. */
    public static boolean areSettings(String tab, Header header, List<RawRow> rows) {
        List<RawRow> body = rows.stream()
                .filter(row -> row.number() >= header.body() && row.filled() > 1)
                .toList();
        String first = header.names().stream()
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
        boolean namedSo = Spellings.Role.SETTINGS.matches(tab) || Spellings.Role.SETTINGS.matches(first);
        return (namedSo && !header.names(Field.SKU))
                || body.stream().filter(SummaryRows::hasSummaryLabel).count() * 2 > body.size();
    }

    /** Whether its first cell is one such as "VAT 21%", "Valor do frete" or "Exchange rate". */
    private static boolean hasSummaryLabel(RawRow row) {
        String label = row.cells().stream()
                .filter(cell -> !cell.isBlank())
                .findFirst()
                .orElse(Cell.BLANK)
                .value();
        return Spellings.Word.SUMMARY.makesUp(label);
    }

    private static boolean holdsOnlyAmounts(RawRow row) {
        return row.cells().stream().allMatch(cell -> cell.isBlankAsNumber() || cell.numeral() != null);
    }
}
