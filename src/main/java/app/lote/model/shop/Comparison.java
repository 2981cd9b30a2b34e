package app.lote.model.shop;

import app.lote.model.change.Value;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import org.jspecify.annotations.Nullable;

/**
 * The three values that both a pull and a publish go by: Lote's, the agreed one, and that of the shop's item.
 *
 * @param restated whether a supplier's list has stated the product's stock since Lote last sent or took it
 */
public record Comparison(
        ShopField field, OwnValues own, boolean restated, Agreement agreement, ShopItem item, ShopFacts shop) {
    public @Nullable Value ours() {
        return own.sourceOf(field);
    }

    public @Nullable Value theirs() {
        return ShopValues.shown(field, item, shop.currency());
    }

    /** Whether it is a stock that a list has just stated, and that no person has counted since. */
    boolean isRestock() {
        return field.source() == ShopField.STOCK && own.suppliersStock() && restated;
    }

    boolean oursIs(@Nullable Value other) {
        Value ours = ours();
        return ours == null ? other == null : ShopValues.matches(ours, other, shop.decimals());
    }

    boolean oursIsAsAgreed() {
        return agreement.reached() && oursIs(agreement.value());
    }

    boolean theirsIsAsAgreed() {
        return agreement.reached() && ShopValues.same(theirs(), agreement.value());
    }
}
