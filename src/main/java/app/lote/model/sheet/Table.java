package app.lote.model.sheet;

import org.jspecify.annotations.Nullable;

/**
 * One run of rows under one header. It ends where the next table of its part starts.
 *
 * @param part as in {@link SheetRow}
 * @param sheet null for a file that has no tabs
 * @param decimal how a price such as {@code 3.000} is read
 * @param stockDecimal the same for the stock, whose column may show otherwise
 * @param traits what its product rows look like, which tells them from section headings
 */
public record Table(
        int part,
        @Nullable String sheet,
        Rows rows,
        Block block,
        ColumnMap map,
        DecimalMark decimal,
        DecimalMark stockDecimal,
        RowTraits traits) {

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
}
