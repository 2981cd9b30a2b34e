package app.lote.model.supplier;

import app.lote.model.change.ProductState;
import app.lote.model.importing.ListPlan;
import app.lote.model.sheet.CurrencySign;
import app.lote.model.sheet.Preview;
import app.lote.text.Message;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A dry run of the first rows of a supplier's list, with nothing stored.
 *
 * @param costChoices the headers between which the user must choose the cost; otherwise empty
 * @param fault what would keep the list from being imported, other than the preview's doubts
 * @param rows how many codes were tried
 * @param whole whether that was all of the list
 * @param matchedByCode with those that are tied to a product already, as is {@code matchedByBarcode}
 * @param unlisted how many of the supplier's offers the list leaves out; 0 unless all of it was tried
 * @param costCurrencies those that its costs name
 * @param sign one that stands with its costs, and names no one currency
 * @param currency the catalog's
 * @param lines some rows: those that match a product first, and of these the changed ones
 */
public record ListForecast(
        Preview preview,
        ListPlan plan,
        List<String> costChoices,
        @Nullable Message fault,
        int rows,
        boolean whole,
        int matchedByCode,
        int matchedByBarcode,
        int unlisted,
        Set<String> costCurrencies,
        @Nullable CurrencySign sign,
        @Nullable String currency,
        List<Line> lines) {
    public static final int MOST_ROWS = 5_000;

    /**
     * What one row would do.
     *
     * @param before the product as it is now; absent if the row matches none
     * @param after with the offers that it would have. It is absent too, unless the row would be added
     */
    public record Line(Offer offer, ProductState before, Sourcing after) {}

    public int matched(SupplierRules.Match match) {
        return match == SupplierRules.Match.SKU ? matchedByCode : matchedByBarcode;
    }
}
