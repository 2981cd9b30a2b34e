package app.lote.model.supplier;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.Value;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a product's offers make of its price and its stock. */
public final class OfferRule {
    private OfferRule() {}

    /**
     * The offer that sets a price, and how it gets there.
     *
     * @param fullCost with exchange, tax and freight
     * @param markup in percent
     */
    public record Quotation(Offer offer, BigDecimal fullCost, BigDecimal markup, Value.Price price) {

        /** Such as "Alfa: cost 10.51 + 80% = 19.90". */
        public Message explanation() {
            return Message.of(
                    "supplier.why",
                    offer.supplier().name(),
                    new Value.Price(requireNonNull(offer.cost()).amount(), offer.currency()).message(),
                    new Value.Price(fullCost.setScale(4, RoundingMode.HALF_UP), price.currency()).message(),
                    markup,
                    price.message());
        }
    }

    /**
     * Of the offers that have a cost and a markup, and are neither withdrawn nor sold out, the one with the lowest full
     * cost. Of equal ones, the first.
     *
     * @param currency the catalog's; if it has none, the first offer that counts gives the price its own
     */
    public static Optional<Quotation> cheapest(List<Offer> offers, Product product, @Nullable String currency) {
        Quotation best = null;
        String target = currency;
        for (Offer offer : offers) {
            Quotation next = offer.isWithdrawn() || offer.isSoldOut() ? null : quote(offer, product, target);
            if (next != null && (best == null || next.fullCost().compareTo(best.fullCost()) < 0)) {
                best = next;
                target = next.price().currency();
            }
        }
        return Optional.ofNullable(best);
    }

    /** The price that this one offer would give, whatever its stock; null if it has no cost, rate or markup. */
    public static @Nullable Quotation quote(Offer offer, Product product, @Nullable String currency) {
        PriceFormula formula = offer.supplier().rules().formula();
        BigDecimal full = offer.fullCost(currency);
        BigDecimal markup = full == null ? null : formula.markupFor(product, full);
        if (full == null || markup == null) {
            return null;
        }
        String own = offer.currency();
        String priced = currency != null || own == null || formula.exchange().containsKey(own) ? currency : own;
        return new Quotation(offer, full, markup, new Value.Price(formula.price(full, markup, priced), priced));
    }

    /** The sum over the suppliers whose stock the shop sells; empty unless one of them states a stock. */
    public static Optional<BigDecimal> stock(List<Offer> offers) {
        BigDecimal sum = null;
        for (Offer offer : offers) {
            BigDecimal stock = offer.stock();
            if (stock != null && offer.supplier().rules().stock() == SupplierRules.StockOwner.SUPPLIER) {
                sum = requireNonNullElse(sum, BigDecimal.ZERO)
                        .add(offer.isWithdrawn() || offer.isSoldOut() ? BigDecimal.ZERO : stock);
            }
        }
        return Optional.ofNullable(sum);
    }

    /**
     * The row that the offers propose for their product: price and stock by the rules above, and from {@code filler}
     * whatever else the product lacks. A supplier never renames a product.
     */
    public static Product rowFor(
            Product product, List<Offer> offers, @Nullable Product filler, @Nullable String currency) {
        Product.Builder row = Product.builder(product.sku());
        Product.Builder filled = product.toBuilder();
        if (filler != null) {
            for (Field field : Field.ALL) {
                boolean derived = field == Field.PRICE || field == Field.CURRENCY || field == Field.STOCK;
                if (!derived && product.get(field) == null && filler.get(field) != null) {
                    row.set(field, filler.get(field));
                    filled.set(field, filler.get(field));
                }
            }
        }
        // A bare price stays bare: with the supplier's currency on it, the catalog would pass for being in that one.
        boolean bare = currency == null && product.price() != null && product.currency() == null;
        cheapest(offers, filled.build(), currency)
                .ifPresent(best -> row.set(Field.PRICE, best.price().amount())
                        .set(Field.CURRENCY, bare ? null : best.price().currency()));
        return row.set(Field.STOCK, stock(offers).orElse(null)).build();
    }

    /** A barcode as it is compared: without spaces, hyphens and leading zeros. Empty if nothing is left of it. */
    public static String barcodeKey(@Nullable String barcode) {
        StringBuilder key = new StringBuilder();
        boolean hasDigit = false;
        for (int i = 0; barcode != null && i < barcode.length(); i++) {
            char letter = barcode.charAt(i);
            if (letter != ' ' && letter != '-' && (letter != '0' || !key.isEmpty())) {
                key.append(letter);
                hasDigit |= Character.isDigit(letter);
            }
        }
        // Words such as "SEM GTIN" stand where there is no barcode, and must match nothing.
        return hasDigit ? key.toString() : "";
    }
}
