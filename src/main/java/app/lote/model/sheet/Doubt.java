package app.lote.model.sheet;

import app.lote.model.catalog.Field;
import app.lote.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One question that the user has to answer before a file can be imported.
 *
 * @param table the index in {@link Layout#tables} of the first table that it concerns
 * @param field null if it is not about a column
 * @param candidates the likeliest first
 */
public record Doubt(Kind kind, int table, @Nullable Field field, List<Candidate> candidates, Message message) {

    public enum Kind {
        /** Reading stopped at a fault, which another separator or encoding may cure. */
        UNREADABLE,
        /** The detector is not sure of the encoding. */
        ENCODING,
        /** More than one tab holds products. */
        SHEETS,
        /** A chosen column is not in the file. */
        UNKNOWN_COLUMN,
        /** No column is the product code, or the one that is stays mostly empty. */
        NO_SKU,
        /** Several columns fit one field equally. The layout has the first. */
        RIVAL_COLUMNS,
        /** No column is the price, yet some hold amounts. */
        NO_PRICE,
        /** Nothing read so far shows what {@code 3.000} means. Unless the preview is exact, later rows may. */
        DECIMAL_MARK,
        /** Many codes stand on several rows, with different prices or stock. */
        REPEATS
    }

    /**
     * A column that could be the answer, or several that make a product code together.
     *
     * @param spare as {@link ColumnMap#spareCode}
     * @param sample one of its values
     * @param cost whether it is what the shop pays, which is never suggested as the price
     */
    public record Candidate(List<Integer> columns, List<Integer> spare, String sample, boolean cost) {
        public Candidate(int column, String sample) {
            this(List.of(column), List.of(), sample, false);
        }

        /** The columns that it would bring into use: the spare ones, if it has any. */
        public List<Integer> offered() {
            return spare.isEmpty() ? columns : spare;
        }
    }

    /** About the whole file. */
    public Doubt(Kind kind, Message message) {
        this(kind, 0, null, List.of(), message);
    }

    /** Every column of every candidate. */
    public List<Integer> columns() {
        return candidates.stream()
                .flatMap(candidate -> candidate.columns().stream())
                .distinct()
                .toList();
    }
}
