package app.lote.model.catalog;

import app.lote.text.Texts;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;

/** What a product costs and earns, as text in the user's language. */
public record MarginWording(CostedProduct costed, Texts texts) {
    /** With one decimal, rounded down like the margin itself, so that 9.97% never shows as 10% among those under 10%. */
    public static String margin(BigDecimal percent, Texts texts) {
        BigDecimal rounded = percent.setScale(1, RoundingMode.FLOOR);
        return texts.get("product.percent", rounded).replace('-', '−');
    }

    /** Empty if the product has no such value. An amount names its currency only if that is not the price's. */
    public String of(CostField field) {
        return switch (field) {
            case COST -> cost();
            case MARGIN ->
                costed.margin() != null
                        ? margin(costed.margin(), texts)
                        : costed.belowCost() ? texts.get("product.loss") : "";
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
