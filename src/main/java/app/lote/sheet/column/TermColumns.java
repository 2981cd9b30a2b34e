package app.lote.sheet.column;

import app.lote.model.sheet.ListTerm;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The columns of a supplier's list that feed its terms, under one set of headers.
 *
 * @param given the terms that the user has decided. One with no columns has none, and one that {@code columns} lacks
 *     stays as another list gave it
 * @param moreStock as {@link TableTerms#moreStock}
 */
public record TermColumns(Map<ListTerm, List<Integer>> columns, Set<ListTerm> given, List<Integer> moreStock) {
    static final TermColumns NONE = new TermColumns(Map.of(), Set.of(), List.of());

    public List<Integer> of(ListTerm term) {
        return columns.getOrDefault(term, List.of());
    }

    boolean uses(int column) {
        for (List<Integer> ofTerm : columns.values()) {
            if (ofTerm.contains(column)) {
                return true;
            }
        }
        return moreStock.contains(column);
    }

    /** Without what Lote has guessed. */
    TermColumns onlyGiven() {
        Map<ListTerm, List<Integer>> kept = new HashMap<>(columns);
        kept.keySet().retainAll(given);
        return new TermColumns(kept, given, moreStock);
    }
}
