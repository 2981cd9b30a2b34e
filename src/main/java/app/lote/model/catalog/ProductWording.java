package app.lote.model.catalog;

import app.lote.text.Texts;
import java.math.BigDecimal;
import java.util.Objects;

/** A product's values as text in the user's language. */
public record ProductWording(Product product, Texts texts) {
    /** Empty if the product has no such value. */
    public String of(Field field) {
        Object value = product.get(field);
        if (value instanceof BigDecimal number) {
            return field == Field.PRICE ? texts.price(number) : texts.number(number);
        }
        return Objects.toString(value, "");
    }

    public String priceWithCurrency() {
        return product.price() == null ? "" : texts.money(product.price(), product.currency());
    }
}
