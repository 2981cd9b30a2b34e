package app.lote.model.catalog;

/**
 * Which products of a catalog, and in what order.
 *
 * @param search part of a SKU, name, barcode or supplier's code, in any case; empty for all
 */
public record ProductQuery(String catalog, String search, ProductFilter filter, SortKey sort, boolean descending) {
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

    public ProductQuery sortedBy(SortKey key, boolean downwards) {
        return new ProductQuery(catalog, search, filter, key, downwards);
    }
}
