package app.lote.model.supplier;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Product;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowPlace;
import app.lote.model.change.RowRule;
import app.lote.model.change.Value;
import app.lote.model.sheet.CurrencySign;
import app.lote.model.sheet.Preview;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A supplier's list held against the catalog, with nothing saved.
 *
 * @param costChoices the headers between which the user must choose the cost; otherwise empty
 * @param lacksTaxColumn whether the supplier's tax column is missing, so that the list would be refused
 * @param rows how many products were looked at: all, or the first {@link #MOST_ROWS}
 * @param whole whether that was all of the list
 * @param matchedByCode with those that are tied to a product already, as is {@code matchedByBarcode}
 * @param unlisted how many of the supplier's offers the list leaves out; 0 unless all of it was looked at
 * @param costCurrencies those that its costs name
 * @param sign one that stands with its costs, and names no one currency
 * @param signIsUnusual whether the catalog's currency is seldom written with that sign
 * @param samples some rows: those that match a product first, and of these the changed ones
 * @param currency the catalog's
 */
public record ListTrial(
        Preview preview,
        List<String> costChoices,
        boolean lacksTaxColumn,
        int rows,
        boolean whole,
        int matchedByCode,
        int matchedByBarcode,
        int unlisted,
        Set<String> costCurrencies,
        @Nullable CurrencySign sign,
        boolean signIsUnusual,
        List<Sample> samples,
        @Nullable String currency) {
    public static final int MOST_ROWS = 50_000;

    /** A product of the catalog, with the offers that it has now. */
    public record Target(ProductState state, List<Offer> offers) {}

    /** One row as what it says of an offer, with the product that its code finds and the one that its barcode finds. */
    public record Sample(
            String code,
            Map<FieldKey, @Nullable Value> values,
            @Nullable Target byCode,
            @Nullable Target byBarcode) {}

    /**
     * A product before and after a row.
     *
     * @param changed whether the row changes the offer. One that does not leaves its product alone, whatever the rules are now
     * @param before absent if the row matches no product
     * @param held the price that would wait for the user
     * @param best the offer that would set the price, which may be another supplier's
     */
    public record Forecast(
            Offer offer,
            boolean changed,
            ProductState before,
            ProductState after,
            Value.@Nullable Price held,
            @Nullable Offer best) {}

    public int matched(SupplierRules.Match match) {
        return match == SupplierRules.Match.SKU ? matchedByCode : matchedByBarcode;
    }

    /** What saving the row under these rules would do, by the rules that an import follows. */
    public Forecast forecast(Sample sample, Supplier draft) {
        Target target = requireNonNullElse(
                draft.rules().match() == SupplierRules.Match.SKU ? sample.byCode() : sample.byBarcode(),
                new Target(ProductState.absent(sample.code()), List.of()));
        ProductState earlier = ProductState.absent(sample.code());
        List<Offer> offers = new ArrayList<>();
        for (Offer offer : target.offers()) {
            if (offer.supplier().id() != draft.id()) {
                offers.add(offer);
            } else if (offer.code().equals(sample.code())) {
                earlier = offer.state();
            } else {
                offers.add(new Offer(draft, offer.state()));
            }
        }
        List<FieldChange> changes = FieldMerge.saving(earlier, sample.values(), FieldMerge.LaterJobs.NONE)
                .changes();
        Offer own = new Offer(draft, earlier.with(changes));
        offers.add(own);
        ProductState before = target.state();
        if (changes.isEmpty()) {
            return new Forecast(own, false, before, before, null, null);
        }
        Product row = OfferRule.rowFor(before.product(), offers, own.state().product(), currency);
        RowRule.Result result = new RowRule(draft.maxChange(), null)
                .apply(new RowPlace(0, 0), row, null, before, FieldMerge.LaterJobs.NONE);
        ProductState after = before.with(result.merge().changes());
        Offer best = OfferRule.cheapest(offers, after.product(), currency)
                .map(OfferRule.Quotation::offer)
                .orElse(null);
        return new Forecast(own, true, before, after, result.held(), best);
    }

    /** Why these rules would reject rows for their currency, if they would. */
    public Optional<Message> currencyFault(PriceFormula formula) {
        String meant = formula.currency() != null ? formula.currency() : currency;
        if (sign != null
                && meant != null
                && (!sign.codes().contains(meant) || (formula.currency() == null && signIsUnusual))) {
            return Optional.of(Message.of("supplierui.fault.sign", sign.text(), meant));
        }
        return Stream.concat(Stream.ofNullable(formula.currency()), costCurrencies.stream())
                .filter(code -> formula.rate(new Value.Price(BigDecimal.ONE, code), currency) == null)
                .findFirst()
                .map(code -> Message.of("supplierui.fault.rate", code, requireNonNull(currency)));
    }
}
