package app.lote.cli;

import app.lote.model.Field;
import app.lote.model.Product;
import app.lote.model.ProductWording;
import app.lote.model.Texts;
import org.jspecify.annotations.Nullable;

/** A product's values, cut to fit a table. */
final class Cells {
    private static final int LONGEST = 40;

    private Cells() {}

    static String brief(Product product, Field field, Texts texts) {
        return brief(product.get(field) == null ? null : new ProductWording(product, texts).of(field));
    }

    static String brief(@Nullable String text) {
        if (text == null) {
            return "–";
        }
        return text.length() <= LONGEST ? text : text.substring(0, LONGEST - 1) + "…";
    }
}
