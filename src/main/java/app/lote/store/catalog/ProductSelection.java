package app.lote.store.catalog;

import app.lote.model.catalog.ProductFilter;
import app.lote.model.change.Entity;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.roaringbitmap.RoaringBitmap;

/** The products that a filter leaves, by their numbers. Its category is left to {@link ProductMatcher}. */
final class ProductSelection {
    private final Handle handle;
    private final CatalogRow catalog;
    private final RoaringBitmap numbers = new RoaringBitmap();

    ProductSelection(Handle handle, CatalogRow catalog, ProductFilter filter) throws SQLException {
        this.handle = handle;
        this.catalog = catalog;
        numbers.add(1L, ProductTable.CATALOGS.lastNumber(handle, catalog.id()) + 1L);
        numbers.andNot(catalog.deleted());
        if (filter.supplier() != null) {
            numbers.and(offeredBy(filter.supplier().id()));
        }
        if (filter.skus() != null) {
            numbers.and(named(filter.skus()));
        }
        for (ProductFilter.State state : filter.states()) {
            numbers.and(in(state));
        }
    }

    boolean has(long entity) {
        return numbers.contains(Entity.number(entity));
    }

    int size() {
        return numbers.getCardinality();
    }

    private RoaringBitmap offeredBy(int supplier) throws SQLException {
        CatalogRow offers = CatalogRow.withId(handle, supplier);
        RoaringBitmap offered = new RoaringBitmap();
        ProductTable.OFFERS.scanColumns(handle, supplier, 0, "tied_to, withdrawn", row -> {
            if (offers.has(row.getLong(1)) && !row.getBoolean(3)) {
                offered.add(row.getInt(2));
            }
            return true;
        });
        return offered;
    }

    private RoaringBitmap named(Set<String> skus) throws SQLException {
        SkuIndex index = new SkuIndex(handle, catalog);
        RoaringBitmap named = new RoaringBitmap();
        for (String sku : skus) {
            named.add(index.find(sku));
        }
        return named;
    }

    private RoaringBitmap in(ProductFilter.State state) throws SQLException {
        String query = switch (state) {
            case SOLD_OUT -> "SELECT id FROM products WHERE id BETWEEN ? AND ? AND stock <= 0";
            case LOCKED -> "SELECT id FROM products WHERE id BETWEEN ? AND ? AND locked";
            case HELD -> "SELECT entity FROM held_changes WHERE entity BETWEEN ? AND ? AND closed_by IS NULL";
        };
        RoaringBitmap found = new RoaringBitmap();
        Sql.scan(
                handle,
                query,
                row -> {
                    found.add(Entity.number(row.getLong(1)));
                    return true;
                },
                Entity.of(catalog.id(), 1),
                Entity.lastOf(catalog.id()));
        return found;
    }
}
