package app.lote.model.sheet;

import java.time.LocalDate;
import java.util.Set;

/**
 * What reading a supplier's list depends on, beside the file and the user's choices.
 *
 * @param asksWords whether an unknown word for stock is asked about. Otherwise it counts as 0
 * @param cleared the terms that each row is to clear, in a table that has costs and no column for them
 * @param fromOtherLists the terms that the supplier's other lists have columns for
 * @param newHeaders those that the list did not have last time, and that its remembered choices therefore do not cover
 * @param answered the names in {@code --map} that the user has chosen a column for with this very file
 */
public record ListContext(
        StockUse stock,
        boolean asksWords,
        Set<ListTerm> cleared,
        Set<ListTerm> fromOtherLists,
        Set<String> newHeaders,
        Set<String> answered,
        LocalDate today) {
    /** What the shop does with the supplier's stock. */
    public enum StockUse {
        UNSOLD,
        /** It is sold, and another of the supplier's lists gives it. */
        FROM_ANOTHER_LIST,
        /** It is sold, and no other list gives it. */
        NEEDED
    }
}
