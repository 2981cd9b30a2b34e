package app.lote.model.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Product;
import app.lote.model.change.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

/**
 * From an offer's cost to a product's price. All of it is exact until the one rounding at the end.
 *
 * <pre>
 * full cost = cost × (1 − each discount) ÷ pack × units × exchange × (1 + tax) + freight
 * price     = the highest of:  full cost × (1 + markup) × (1 + VAT), or rrp × (1 − rrp-off)
 *                              full cost ÷ (1 − min-margin) × (1 + VAT)
 *                              min-price
 * </pre>
 *
 * @param fullCost in the catalog's currency, as are the other amounts
 * @param markup in percent; null unless the price starts from the cost
 * @param aim what the markup or the suggested price gives; null if there is neither, and so no price
 * @param floor the higher of the two floors, if there is any
 */
record PriceCalculation(
        BigDecimal fullCost,
        @Nullable BigDecimal markup,
        @Nullable Fraction aim,
        @Nullable Floor floor,
        @Nullable BigDecimal price) {
    /**
     * An amount that the price may not be under.
     *
     * @param supplier the one whose minimum price it is; null for the least margin's
     */
    record Floor(Fraction amount, @Nullable RuledSupplier supplier) {
        /** Null if the offer states no minimum price, or one that has no rate. */
        static @Nullable Floor of(Offer offer, @Nullable String currency) {
            Fraction least = forProduct(offer.terms().minPrice(), offer, currency);
            return least == null ? null : new Floor(least, offer.supplier());
        }

        /** Of equal ones, the first. */
        static @Nullable Floor higher(@Nullable Floor one, @Nullable Floor other) {
            return one == null || (other != null && other.amount.isAbove(one.amount)) ? other : one;
        }
    }

    /**
     * Null if the offer has no cost above 0, or no rate for its cost or its minimum price.
     *
     * @param ofOthers the highest minimum price of the product's other offers
     * @param currency the catalog's
     */
    static @Nullable PriceCalculation of(
            Offer offer, Product product, @Nullable Floor ofOthers, @Nullable String currency) {
        Fraction cost = fullCost(offer, currency);
        if (cost == null || offer.lacksRate(currency)) {
            return null;
        }
        PriceFormula formula = offer.formula();
        RetailRules retail = formula.retail();
        BigDecimal fullCost = cost.nearly();
        Fraction suggested = retail.priceFrom() == RetailRules.PriceFrom.RRP
                ? forProduct(offer.terms().rrp(), offer, currency)
                : null;
        BigDecimal markup = suggested == null ? formula.markupFor(product, fullCost) : null;
        if (suggested == null && markup == null) {
            return new PriceCalculation(fullCost, null, null, null, null);
        }
        Fraction withVat = cost.plusPercent(retail.vat());
        Fraction aim = suggested != null ? suggested.lessPercent(retail.rrpOff()) : withVat.plusPercent(markup);
        Floor floor = Floor.higher(Floor.of(offer, currency), ofOthers);
        if (retail.minMargin() != null) {
            BigDecimal costsShare = BigDecimal.ONE.subtract(retail.minMargin().movePointLeft(2));
            floor = Floor.higher(floor, new Floor(withVat.dividedBy(costsShare), null));
        }
        return new PriceCalculation(fullCost, markup, aim, floor, rounded(aim, floor, formula.ending(), currency));
    }

    /** Whether a floor, and not the aim, has decided the price. */
    boolean isRaised() {
        return floor != null && floor.amount.isAbove(requireNonNull(aim));
    }

    private static @Nullable Fraction fullCost(Offer offer, @Nullable String currency) {
        Fraction cost = forProduct(offer.cost(), offer, currency);
        if (cost == null) {
            return null;
        }
        Offer.Terms terms = offer.terms();
        cost = terms.ofOneUnit(cost);
        for (BigDecimal discount : offer.rulesDiscounts()) {
            cost = cost.lessPercent(discount);
        }
        return cost.plusPercent(terms.tax()).plus(offer.freight());
    }

    /** An amount of the list's, times the product's units and in the catalog's currency. Null for 0, and with no rate. */
    static @Nullable Fraction forProduct(Value.@Nullable Price listed, Offer offer, @Nullable String currency) {
        BigDecimal rate = listed == null ? null : offer.formula().rate(listed.currency(), currency);
        if (listed == null || rate == null || listed.amount().signum() <= 0) {
            return null;
        }
        Fraction amount = Fraction.of(listed.amount().multiply(rate));
        Units units = offer.terms().units();
        return units == null ? amount : amount.times(units.times()).dividedBy(units.parts());
    }

    /**
     * Up to the next amount with the ending or, with none, half up to the currency's decimals. It goes up, too, where half
     * up would end under the floor or at 0.
     */
    private static BigDecimal rounded(
            Fraction aim, @Nullable Floor floor, @Nullable BigDecimal ending, @Nullable String currency) {
        Fraction exact = floor != null && floor.amount.isAbove(aim) ? floor.amount : aim;
        if (ending != null) {
            int wholeDigits = ending.compareTo(BigDecimal.ONE) < 0 ? 0 : ending.precision() - ending.scale();
            return exact.plus(ending.negate())
                    .rounded(-wholeDigits, RoundingMode.CEILING)
                    .setScale(0)
                    .add(ending);
        }
        BigDecimal nearest = exact.rounded(decimalsOf(currency), RoundingMode.HALF_UP);
        boolean tooLow = nearest.signum() == 0 || (floor != null && floor.amount.isAbove(Fraction.of(nearest)));
        return tooLow ? exact.rounded(nearest.scale(), RoundingMode.CEILING) : nearest;
    }

    private static int decimalsOf(@Nullable String currency) {
        try {
            return currency == null
                    ? 2
                    : Math.max(0, Currency.getInstance(currency).getDefaultFractionDigits());
        } catch (IllegalArgumentException e) {
            return 2; // a sheet may give any text as its currency
        }
    }
}
