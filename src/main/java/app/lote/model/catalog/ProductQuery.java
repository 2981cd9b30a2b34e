package app.lote.model.catalog;

/**
 * Which products of a catalog, and in what order.
 *
 * @param search part of a SKU, name or barcode, in any case; empty for all
 */
public record ProductQuery(String catalog, String search, ProductFilter filter, Field sort, boolean descending) {
    public static ProductQuery all(String catalog) {
        return new ProductQuery(catalog, "", ProductFilter.NONE, Field.SKU, false);
    }

    public boolean isNarrowed() {
        return !search.isBlank() || !filter.equals(ProductFilter.NONE);
    }

    public ProductQuery searching(String text) {
        return new ProductQuery(catalog, text.strip(), filter, sort, descending);
    }

    public ProductQuery with(ProductFilter other) {
        return new ProductQuery(catalog, search, other, sort, descending);
    }

    public ProductQuery sortedBy(Field field, boolean downwards) {
        return new ProductQuery(catalog, search, filter, field, downwards);
    }
}
