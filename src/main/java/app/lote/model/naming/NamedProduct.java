package app.lote.model.naming;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import org.jspecify.annotations.Nullable;

/**
 * As much of a product as it takes to suggest it. A whole catalog of these is in memory.
 *
 * @param name its SKU if it has none
 * @param taken whether it has an offer of this supplier already
 * @param parent whether it is a parent of variants
 */
public record NamedProduct(
        String sku,
        String name,
        @Nullable String brand,
        @Nullable String barcode,
        Value.@Nullable Price price,
        boolean taken,
        boolean parent) {

    public static NamedProduct of(ProductState state, boolean taken) {
        Product product = state.product();
        return new NamedProduct(
                product.sku(),
                requireNonNullElse(product.name(), product.sku()),
                product.brand(),
                product.barcode(),
                state.price(),
                taken,
                state.get(FieldKey.VARIANTS) != null);
    }
}
