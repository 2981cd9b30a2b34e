package app.lote.model.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Product;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowPlace;
import app.lote.model.change.RowRule;
import app.lote.model.change.Value;
import app.lote.model.sheet.CurrencySign;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.ReadOptions;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A supplier's list held against the catalog, with nothing saved.
 *
 * @param reading the options with the cost column chosen, if Lote can tell which it is
 * @param costChoices the headers between which the user must choose the cost; otherwise empty
 * @param lacksTaxColumn whether the supplier's tax column is missing, so that the list would be refused
 * @param rows how many products were looked at: all, or the first {@link #MOST_ROWS}
 * @param whole whether that was all of the list
 * @param matchedByCode with those that are tied to a product already, as is {@code matchedByBarcode}
 * @param unlisted how many of the supplier's offers the list leaves out; 0 unless all of it was looked at
 * @param costCurrencies those that its costs name
 * @param sign one that stands with its costs, and names no one currency
 * @param samples some rows: those that match a product first, and of these the changed ones
 * @param currency the catalog's
 */
public record ListTrial(
        Preview preview,
        ReadOptions reading,
        List<String> costChoices,
        boolean lacksTaxColumn,
        int rows,
        boolean whole,
        int matchedByCode,
        int matchedByBarcode,
        int unlisted,
        Set<String> costCurrencies,
        @Nullable CurrencySign sign,
        List<Sample> samples,
        @Nullable String currency) {
    public static final int MOST_ROWS = 50_000;

    /** A product of the catalog, with the offers that it has now. */
    public record Target(ProductState state, List<Offer> offers) {}

    /** One row as an offer, with the product that its code finds and the one that its barcode finds. */
    public record Sample(
            ProductState offer,
            @Nullable Target byCode,
            @Nullable Target byBarcode) {
        @Nullable
        Target target(SupplierRules.Match match) {
            return match == SupplierRules.Match.SKU ? byCode : byBarcode;
        }

        /** Its product's offers, once the row has taken the place of the supplier's earlier one. */
        List<Offer> offersUnder(Supplier draft) {
            Target target = target(draft.rules().match());
            Offer own = new Offer(draft, offer);
            Stream<Offer> others = (target == null ? List.<Offer>of() : target.offers())
                    .stream()
                            .map(other -> other.supplier().id() == draft.id() ? new Offer(draft, other.state()) : other)
                            .filter(other -> other.supplier().id() != draft.id()
                                    || !other.code().equals(own.code()));
            return Stream.concat(others, Stream.of(own)).toList();
        }
    }

    /**
     * A product before and after a row.
     *
     * @param before absent if the row matches no product
     * @param held the price that would wait for the user
     * @param best the offer that would set the price, which may be another supplier's
     */
    public record Forecast(
            Offer offer,
            ProductState before,
            ProductState after,
            Value.@Nullable Price held,
            @Nullable Offer best) {}

    public int matched(SupplierRules.Match match) {
        return match == SupplierRules.Match.SKU ? matchedByCode : matchedByBarcode;
    }

    /** What saving the row under these rules would do, by the rules that an import follows. */
    public Forecast forecast(Sample sample, Supplier draft) {
        Target target = sample.target(draft.rules().match());
        Offer own = new Offer(draft, sample.offer());
        ProductState before = target == null ? ProductState.absent(own.code()) : target.state();
        List<Offer> offers = sample.offersUnder(draft);
        Product row = OfferRule.rowFor(before.product(), offers, sample.offer().product(), currency);
        RowRule.Result result = new RowRule(draft.maxChange(), null)
                .apply(new RowPlace(0, 0), row, null, before, FieldMerge.LaterJobs.NONE);
        ProductState after = before.with(result.merge().changes());
        Offer best = OfferRule.cheapest(offers, after.product(), currency)
                .map(OfferRule.Quotation::offer)
                .orElse(null);
        return new Forecast(own, before, after, result.held(), best);
    }

    /** Why these rules would reject rows for their currency, if they would. */
    public Optional<Message> currencyFault(PriceFormula formula) {
        String meant = formula.currency() != null ? formula.currency() : currency;
        if (sign != null && meant != null && !sign.codes().contains(meant)) {
            return Optional.of(Message.of("supplierui.fault.sign", sign.text(), meant));
        }
        return Stream.concat(Stream.ofNullable(formula.currency()), costCurrencies.stream())
                .filter(code -> formula.rate(new Value.Price(BigDecimal.ONE, code), currency) == null)
                .findFirst()
                .map(code -> Message.of("supplierui.fault.rate", code, requireNonNull(currency)));
    }
}
