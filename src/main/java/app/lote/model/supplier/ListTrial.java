package app.lote.model.supplier;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Product;
import app.lote.model.change.ProductState;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.ReadOptions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A supplier's list held against the catalog, with nothing saved.
 *
 * @param reading the options with the cost column chosen, if Lote can tell which it is
 * @param costChoices the headers between which the user must choose the cost; otherwise empty
 * @param rows how many products were looked at: all, or the first {@link #MOST_ROWS}
 * @param samples a few rows with a cost, those that match a product first
 * @param currency the catalog's
 */
public record ListTrial(
        Preview preview,
        ReadOptions reading,
        List<String> costChoices,
        int rows,
        int matchedByCode,
        int matchedByBarcode,
        List<Sample> samples,
        @Nullable String currency) {
    public static final int MOST_ROWS = 50_000;

    /** One row as an offer, with the product that has its code and the one that has its barcode. */
    public record Sample(
            ProductState offer,
            @Nullable Product byCode,
            @Nullable Product byBarcode) {
        public @Nullable Product product(SupplierRules.Match match) {
            return match == SupplierRules.Match.SKU ? byCode : byBarcode;
        }
    }

    /** What these rules would make of the row's cost; null with no markup, or no rate for its currency. */
    public OfferRule.@Nullable Quotation quote(Sample sample, Supplier draft) {
        return OfferRule.quote(
                new Offer(draft, sample.offer()),
                requireNonNullElse(
                        sample.product(draft.rules().match()), sample.offer().product()),
                currency);
    }
}
