package app.lote.model.sheet;

import app.lote.model.catalog.Field;
import app.lote.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One question that the user has to answer before a file can be imported.
 *
 * @param table the index in {@link Layout#tables} of the first table that it concerns
 * @param field null if it is not about a field's column
 * @param term null if it is not about a term's column
 * @param candidates the likeliest first
 */
public record Doubt(
        Kind kind,
        int table,
        @Nullable Field field,
        @Nullable ListTerm term,
        List<Candidate> candidates,
        Message message) {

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
        REPEATS,
        /**
         * Which columns of a supplier's list are its cost, its stock or a term. A candidate with no columns means none.
         * Unlike the others, the message only asks, and does not name the answers.
         */
        LIST_COLUMN,
        /** A supplier's list has words for stock that have no count. Each is the sample of a candidate. */
        STOCK_WORDS,
        /** Nothing in a supplier's list shows whether its dates start with the day or the month. */
        DATE_ORDER;

        /** Whether its answers are worked out with a supplier's rules. */
        public boolean isOfList() {
            return this == LIST_COLUMN || this == STOCK_WORDS || this == DATE_ORDER;
        }
    }

    /**
     * A column that could be the answer, or several that make a product code together.
     *
     * @param spare as {@link ColumnMap#spareCode}
     * @param sample one of its values
     * @param cost whether it is what the shop pays, which is never suggested as the price
     */
    public record Candidate(List<Integer> columns, List<Integer> spare, String sample, boolean cost) {
        /** No column: the term stays as another of the supplier's lists gave it. */
        public static final Candidate SAME = new Candidate(List.of(), List.of(), TermChoices.SAME, false);

        public Candidate(int column, String sample) {
            this(List.of(column), List.of(), sample, false);
        }

        /** The columns that it would bring into use: the spare ones, if it has any. */
        public List<Integer> offered() {
            return spare.isEmpty() ? columns : spare;
        }
    }

    public Doubt(Kind kind, int table, @Nullable Field field, List<Candidate> candidates, Message message) {
        this(kind, table, field, null, candidates, message);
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

    public Doubt with(Message other) {
        return new Doubt(kind, table, field, term, candidates, other);
    }
}
