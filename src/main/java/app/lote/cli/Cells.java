package app.lote.cli;

import app.lote.model.Field;
import app.lote.model.Product;
import app.lote.model.Texts;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A product's values as a table shows them. */
final class Cells {
    private static final int LONGEST = 40;

    private Cells() {}

    static @Nullable String whole(Product product, Field field, Texts texts) {
        Object value = product.get(field);
        if (value instanceof BigDecimal number) {
            return field == Field.PRICE ? texts.price(number) : texts.number(number);
        }
        return value == null ? null : value.toString();
    }

    static String brief(Product product, Field field, Texts texts) {
        return brief(whole(product, field, texts));
    }

    static String brief(@Nullable String text) {
        if (text == null) {
            return "–";
        }
        return text.length() <= LONGEST ? text : text.substring(0, LONGEST - 1) + "…";
    }
}
