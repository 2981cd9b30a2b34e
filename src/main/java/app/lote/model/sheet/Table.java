package app.lote.model.sheet;

import app.lote.model.catalog.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One run of rows under one header. It ends where the next table of its part starts.
 *
 * @param part as in {@link SheetRow}
 * @param sheet null for a file that has no tabs
 * @param decimal how a price such as {@code 3.000} is read
 * @param stockDecimal the same for the stock, whose column may show otherwise
 * @param traits what its product rows look like, which tells them from section headings
 * @param terms null unless the file is a supplier's list
 */
public record Table(
        int part,
        @Nullable String sheet,
        Rows rows,
        Block block,
        ColumnMap map,
        DecimalMark decimal,
        DecimalMark stockDecimal,
        RowTraits traits,
        @Nullable TableTerms terms) {

    /**
     * What holds for a table's products.
     *
     * @param namesOnly they fill no field but the code and the name, so a name alone is no heading
     * @param digitsInCodes nearly all their codes have a digit, so a word in that column is a heading
     */
    public record RowTraits(boolean namesOnly, boolean digitsInCodes) {
        public static final RowTraits UNKNOWN = new RowTraits(false, false);
    }

    /**
     * Where a table starts, in the row numbers that a spreadsheet program shows.
     *
     * @param first the first row that counts. It lies above the header if products stand there
     * @param header 0 if there is none. The rows before {@code body} are then the totals of the table above
     * @param body the first row under the header, which may be two rows high
     * @param readsAbove whether the rows above the header are read by it, or only listed as skipped
     */
    public record Rows(int first, int header, int body, boolean readsAbove) {}

    /**
     * The columns of the sheet that a table takes up, where several stand side by side. The table counts its own
     * columns from {@code first}.
     *
     * @param end the column after its last
     */
    public record Block(int first, int end) {
        public static final Block WHOLE = new Block(0, Integer.MAX_VALUE);

        public boolean isWhole() {
            return first == 0 && end == Integer.MAX_VALUE;
        }
    }

    /** The letter that a spreadsheet program shows over one of this table's columns. */
    public String letter(int column) {
        return Layout.letter(block.first() + column);
    }

    /** The columns of a term; empty if it has none. */
    public List<Integer> columnsOf(ListTerm term) {
        return terms == null ? List.of() : terms.of(term);
    }

    /** The columns that feed a field: none, one, or several that make a code or a stock together. */
    public List<Integer> columnsOf(Field field) {
        if (field == Field.SKU || map.of(field) < 0) {
            return field == Field.SKU ? map.code() : List.of();
        }
        List<Integer> columns = new ArrayList<>(List.of(map.of(field)));
        if (field == Field.STOCK && terms != null) {
            columns.addAll(terms.moreStock());
        }
        return columns;
    }

    /** Each field and term that has columns, by the name that {@code --map} gives it. */
    public Map<String, List<Integer>> columnsByName() {
        Map<String, List<Integer>> named = new LinkedHashMap<>();
        Field.ALL.forEach(
                field -> named.put(terms == null ? field.key() : TypedChoices.nameInList(field), columnsOf(field)));
        ListTerm.ALL.forEach(term -> named.put(term.key(), columnsOf(term)));
        named.values().removeIf(List::isEmpty);
        return named;
    }

    /** With {@code +} between them. */
    public String headersOf(List<Integer> columns) {
        return columns.stream()
                .map(column -> column < map.headers().size() ? map.headers().get(column) : "")
                .collect(Collectors.joining("+"));
    }

    public Table with(ColumnMap otherMap, @Nullable TableTerms otherTerms) {
        return new Table(part, sheet, rows, block, otherMap, decimal, stockDecimal, traits, otherTerms);
    }

    /** Whether a status stands in for a count in each row, and not only where it means none. */
    public boolean hasStatusAsStock() {
        return terms != null
                && terms.words().sold()
                && !terms.of(ListTerm.AVAILABILITY).isEmpty();
    }
}
