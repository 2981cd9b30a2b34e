package app.lote.model.importing;

import app.lote.model.sheet.ReadOptions;
import org.jspecify.annotations.Nullable;

/**
 * What a supplier's file is taken for. It is settled with the layout, so that a resume and a retry do the same.
 *
 * @param list the number of the supplier's list that it is a file of; 0 if it is the first of a new one
 * @param reading what to remember for its headers, which leaves out a cost column that Lote has chosen by itself
 * @param currency the supplier's then, for costs that name none: empty for the catalog's, and null if an earlier version read it
 * @param news false for the very file that this list was last time
 * @param accepted whether the user has accepted it after it was held as a whole
 */
public record ListPlan(
        int list,
        boolean partial,
        ReadOptions reading,
        @Nullable String currency,
        boolean news,
        boolean accepted) {

    public ListPlan asAccepted() {
        return new ListPlan(list, partial, reading, currency, news, true);
    }
}
