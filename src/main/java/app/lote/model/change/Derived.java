package app.lote.model.change;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * What a product's offers and their rules last gave. It is never undone, only derived again.
 *
 * @param offers how many count: those that exist, from suppliers that have not been removed
 * @param listed whether any of them is not withdrawn
 * @param best the entity of the offer that sets the price or, if none does, of the cheapest; or {@link Entity#NONE}
 * @param cost that offer's full cost
 * @param vat the percentage that the price includes, by that offer's supplier
 * @param price the rules' price, which the product may not show: it can be held, locked or overruled by a person
 * @param waits whether the guard has held that price
 * @param stock the sum that the shop may sell; null if no offer gives it any
 * @param counted whether a supplier stated any part of that sum, and it is not 0 merely for offers being withdrawn
 * @param own the shop's own stock, where that is sold beside the sum; otherwise null
 */
public record Derived(
        int offers,
        boolean listed,
        long best,
        Value.@Nullable Price cost,
        @Nullable BigDecimal vat,
        Value.@Nullable Price price,
        boolean waits,
        @Nullable BigDecimal stock,
        boolean counted,
        @Nullable BigDecimal own) {
    public static final Derived NOTHING =
            new Derived(0, false, Entity.NONE, null, null, null, false, null, false, null);

    public static BigDecimal withVat(BigDecimal cost, @Nullable BigDecimal vat) {
        return vat == null ? cost : cost.add(cost.multiply(vat).movePointLeft(2));
    }

    /** The price that neither gains nor loses: the cost, with VAT. */
    public Value.@Nullable Price breakEven() {
        return cost == null || vat == null ? cost : new Value.Price(withVat(cost.amount(), vat), cost.currency());
    }

    /** Whether that price is under the cost, net of VAT. */
    public boolean losesAt(@Nullable Value sold) {
        Value.Price even = breakEven();
        return even != null
                && sold instanceof Value.Price price
                && price.isComparableWith(even)
                && price.amount().compareTo(even.amount()) < 0;
    }

    /**
     * The share of that price, net of VAT, which is left after the cost, in percent. It is rounded down, so that it is under
     * a limit just when the exact one is: the smallest loss is below 0.
     */
    public @Nullable BigDecimal marginAt(Value.@Nullable Price sold) {
        return cost == null || sold == null || sold.amount().signum() <= 0 || !cost.isComparableWith(sold)
                ? null
                : sold.amount()
                        .subtract(withVat(cost.amount(), vat))
                        .movePointRight(2)
                        .divide(sold.amount(), 2, RoundingMode.FLOOR);
    }
}
