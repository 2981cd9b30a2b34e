package app.lote.model.sheet;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * How a table of a supplier's list gives its terms. Columns are indexes into its headers.
 *
 * @param columns of each term that the table states. With none, each row clears that term
 * @param included what its costs allow for already. An offer keeps such a term of another list's, for the costs that need it
 * @param moreStock the columns whose stock is added to that of the stock's own
 * @param currency the one that is named above the table
 */
public record TableTerms(
        Map<ListTerm, List<Integer>> columns,
        Set<CostPart> included,
        List<Integer> moreStock,
        @Nullable String currency,
        Words words,
        Findings findings) {

    /**
     * How words for stock are read.
     *
     * @param counts as {@link TermChoices#stockWords}
     * @param sold whether this stock goes on sale, so that an unknown word counts as 0
     */
    public record Words(Map<String, BigDecimal> counts, boolean sold) {}

    /**
     * What only the whole file has shown.
     *
     * @param fractions the columns that write 20% as 0.2
     * @param today the epoch day on which rows must be valid. It is stored so that a resume skips the same rows
     * @param startsLater whether a row is not valid yet
     * @param tiered whether a code stands on several rows, which quantities or dates may tell apart
     * @param newWords the words for stock that count as 0 because nobody has given them a count
     */
    public record Findings(
            List<Integer> fractions,
            DateOrder dates,
            long today,
            boolean startsLater,
            boolean tiered,
            List<String> newWords) {
        public static final Findings NONE = new Findings(List.of(), DateOrder.DMY, 0, false, false, List.of());
    }

    public TableTerms {
        columns = Collections.unmodifiableMap(new TreeMap<>(columns));
        included = Collections.unmodifiableSet(new TreeSet<>(included));
    }

    /** Empty if it has none. */
    public List<Integer> of(ListTerm term) {
        return columns.getOrDefault(term, List.of());
    }

    public TableTerms with(ListTerm term, List<Integer> others) {
        Map<ListTerm, List<Integer>> changed = new TreeMap<>(columns);
        changed.put(term, others);
        Set<CostPart> rest = new TreeSet<>(included);
        rest.removeIf(part -> term.changesCost() && part == CostPart.of(term));
        return new TableTerms(changed, rest, moreStock, currency, words, findings);
    }

    public TableTerms withMoreStock(List<Integer> others) {
        return new TableTerms(columns, included, others, currency, words, findings);
    }

    public TableTerms withCurrency(@Nullable String other) {
        return new TableTerms(columns, included, moreStock, other, words, findings);
    }

    public TableTerms with(Findings found) {
        return new TableTerms(columns, included, moreStock, currency, words, found);
    }
}
