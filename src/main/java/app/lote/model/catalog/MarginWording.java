package app.lote.model.catalog;

import app.lote.text.Texts;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a product costs and earns, as text in the user's language. */
public record MarginWording(CostedProduct costed, Texts texts) {
    /** Empty for none. */
    public static String margin(@Nullable BigDecimal percent, Texts texts) {
        return percent == null
                ? ""
                : texts.get("product.percent", rounded(percent)).replace('-', '−');
    }

    /** To one decimal, but never up to a whole number: a loss must not show as 0%, nor 9.97% as 10% among those under 10%. */
    public static BigDecimal rounded(BigDecimal percent) {
        BigDecimal nearest = percent.setScale(1, RoundingMode.HALF_UP);
        return nearest.stripTrailingZeros().scale() <= 0 && nearest.compareTo(percent) > 0
                ? percent.setScale(1, RoundingMode.FLOOR)
                : nearest;
    }

    /** Empty if the product has no such value. An amount names its currency only if that is not the price's. */
    public String of(CostField field) {
        return switch (field) {
            case COST -> cost();
            case MARGIN ->
                costed.margin() == null && costed.belowCost()
                        ? texts.get("product.loss")
                        : margin(costed.margin(), texts);
            case SUPPLIER -> Objects.toString(costed.supplier(), "");
            case SALE_PRICE -> costed.salePrice() == null ? "" : texts.price(costed.salePrice());
        };
    }

    private String cost() {
        if (costed.cost() == null) {
            return "";
        }
        boolean same = Objects.equals(costed.costCurrency(), costed.product().currency());
        return texts.money(costed.cost().setScale(2, RoundingMode.HALF_UP), same ? null : costed.costCurrency());
    }
}
