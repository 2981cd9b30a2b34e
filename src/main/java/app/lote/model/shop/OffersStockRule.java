package app.lote.model.shop;

import app.lote.model.change.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The count that a shop gets when the offers' sum has changed although no list has stated a stock, as after a new rule, a
 * tie or an undo. The offers then still include the units that the shop has sold since their list, so the sum itself
 * would put those on sale again.
 */
final class OffersStockRule {
    private OffersStockRule() {}

    /**
     * What the shop is to show, and what is agreed once it does.
     *
     * @param count may be the shop's present one
     */
    record Result(Value count, Agreement agreement) {}

    /** Null unless the rule applies. A fall only ever lowers the shop's count. A rise leaves out what was sold. */
    static @Nullable Result apply(Comparison values) {
        Value ours = values.ours();
        Value theirs = values.theirs();
        Agreement before = values.agreement();
        Value agreedValue = before.value();
        if (values.field() != ShopField.STOCK
                || !isDecidedByOffers(values.own(), before)
                || values.isRestock()
                || ours == null
                || theirs == null
                || agreedValue == null) {
            return null;
        }
        if (values.oursIsAsAgreed()) {
            return new Result(theirs, before);
        }
        Value sum = ShopValues.rounded(ours, 0);
        BigDecimal offered = ShopField.amountOf(sum);
        BigDecimal agreed = ShopField.amountOf(agreedValue);
        BigDecimal shown = ShopField.amountOf(theirs);
        BigDecimal sold = before.sold().add(agreed).subtract(shown).max(BigDecimal.ZERO);
        BigDecimal unsold = offered.subtract(sold).setScale(0, RoundingMode.FLOOR);
        BigDecimal count =
                offered.compareTo(agreed) < 0 ? offered.min(shown) : unsold.signum() > 0 ? unsold.max(shown) : shown;
        BigDecimal hiddenSales = sold.subtract(offered.subtract(count)).max(BigDecimal.ZERO);
        Value next = new Value.Quantity(count);
        return new Result(
                next,
                new Agreement(
                        true,
                        sum,
                        hiddenSales,
                        values.own().cutCount(),
                        next.equals(theirs) ? before.withheld() : List.of()));
    }

    /** The offers also decide while they cut a person's count down, and when they let that same count come back. */
    private static boolean isDecidedByOffers(OwnValues own, Agreement agreed) {
        return own.suppliersStock()
                || own.cutCount() != null
                || (own.count() != null && own.count().equals(agreed.cutCount()));
    }
}
