package app.lote.model.shop;

import app.lote.model.change.Value;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import org.jspecify.annotations.Nullable;

/** The three values that both a pull and a publish go by: Lote's, the agreed one, and that of the shop's item. */
public record Comparison(ShopField field, @Nullable Value ours, Agreement agreement, ShopItem item, ShopFacts shop) {
    public @Nullable Value theirs() {
        return ShopValues.shown(field, item, shop.currency());
    }

    boolean oursIs(@Nullable Value other) {
        return ours == null ? other == null : ShopValues.matches(ours, other, shop.decimals());
    }

    boolean oursIsAsAgreed() {
        return agreement.reached() && oursIs(agreement.value());
    }

    boolean theirsIsAsAgreed() {
        return agreement.reached() && ShopValues.same(theirs(), agreement.value());
    }
}
