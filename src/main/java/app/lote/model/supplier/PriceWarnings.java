package app.lote.model.supplier;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.change.ProductState;
import app.lote.model.change.RowRule;
import app.lote.model.change.Value;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is worth a look in a product whose price has just been derived. Each is said once, when it becomes so. */
public final class PriceWarnings {
    private PriceWarnings() {}

    /** The sale price is the one that runs in a shop. */
    public static List<Message> of(ProductState before, ProductState after, @Nullable BigDecimal salePrice) {
        List<Message> warnings = new ArrayList<>(0);
        Value.Price ruled = after.derived().price();
        Value.Price price = after.price();
        if (ruled != null && !ruled.isSameAs(before.derived().price())) {
            if (after.locked() && !ruled.isSameAs(price)) {
                warnings.add(Message.of("core.row.price-locked", ruled.message()));
            } else if (ruled.isSameAs(price)) {
                Optional.ofNullable(RowRule.whyWarn(before.price(), ruled)).ifPresent(warnings::add);
            }
        }
        if (sellsAtALoss(after, salePrice) && !sellsAtALoss(before, salePrice)) {
            Value.Price sold = requireNonNull(price);
            Value.Price cost = requireNonNull(after.derived().breakEven());
            warnings.add(Message.of(
                    after.derived().vat() == null ? "supplier.row.below-cost" : "supplier.row.below-cost-with-vat",
                    new Value.Price(sold.amount().min(requireNonNullElse(salePrice, sold.amount())), sold.currency())
                            .message(),
                    new Value.Price(cost.amount().setScale(4, RoundingMode.HALF_UP), cost.currency()).message()));
        }
        return warnings;
    }

    private static boolean sellsAtALoss(ProductState product, @Nullable BigDecimal salePrice) {
        return product.isOnSale() && product.isBelowCost(salePrice);
    }
}
