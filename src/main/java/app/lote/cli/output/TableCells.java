package app.lote.cli.output;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductWording;
import app.lote.text.Texts;
import org.jspecify.annotations.Nullable;

/** A product's values, cut to fit a table. */
public final class TableCells {
    private static final int LONGEST = 40;

    private TableCells() {}

    public static String brief(Product product, Field field, Texts texts) {
        return brief(product.get(field) == null ? null : new ProductWording(product, texts).of(field));
    }

    public static String brief(@Nullable String text) {
        if (text == null) {
            return "–";
        }
        return text.length() <= LONGEST ? text : text.substring(0, LONGEST - 1) + "…";
    }
}
