package app.lote.model.catalog;

import org.jspecify.annotations.Nullable;

/**
 * Which products of a catalog, and in what order.
 *
 * @param search part of a SKU, name or barcode, in any case; empty for all
 */
public record ProductQuery(
        String catalog, String search, @Nullable String category, Field sort, boolean descending) {

    public static ProductQuery all(String catalog) {
        return new ProductQuery(catalog, "", null, Field.SKU, false);
    }
}
