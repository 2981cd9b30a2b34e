package app.lote.store.catalog;

import app.lote.model.catalog.ProductFilter;
import app.lote.model.change.Entity;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.store.db.KeyedRow;
import app.lote.store.db.Sql;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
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
        for (ProductFilter.State state : new TreeSet<>(filter.states())) {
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
        return OfferTable.OFFERS.productsOf(
                handle,
                supplier,
                (offer, withdrawn) -> !withdrawn && !offers.deleted().contains(offer));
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
        return switch (state) {
            case SOLD_OUT -> where("stock", row -> isSoldOut(row.getBigDecimal(2)));
            case ON_SALE -> where("stock", row -> !isSoldOut(row.getBigDecimal(2)));
            case LOCKED -> where("locked", row -> row.getBoolean(2));
            case HELD -> held();
            case BELOW_COST -> belowCost();
            case NO_SUPPLIER ->
                confirmed(
                        where("supply", row -> row.getBytes(2) != null), (number, product) -> product.lacksSupplier());
        };
    }

    static boolean isSoldOut(@Nullable BigDecimal stock) {
        return stock != null && stock.signum() <= 0;
    }

    private RoaringBitmap belowCost() throws SQLException {
        Map<Integer, BigDecimal> sales = SalePrices.running(handle, catalog.id());
        RoaringBitmap suspects = where("cost, margin", row -> {
            BigDecimal margin = row.getBigDecimal(3);
            return row.getBigDecimal(2) != null
                    && (margin == null || margin.signum() <= 0 || sales.containsKey(Entity.number(row.getLong(1))));
        });
        return confirmed(suspects, (number, product) -> product.isBelowCost(sales.get(number)));
    }

    /** Reads only these columns, which follow the id. */
    private RoaringBitmap where(String columns, Predicate<KeyedRow> condition) throws SQLException {
        RoaringBitmap found = new RoaringBitmap();
        if (!numbers.isEmpty()) {
            ProductTable.CATALOGS.scanColumns(handle, catalog.id(), 0, columns, row -> {
                if (condition.test(row)) {
                    found.add(Entity.number(row.getLong(1)));
                }
                return true;
            });
        }
        return found;
    }

    /** Reads these products in full. */
    private RoaringBitmap confirmed(RoaringBitmap suspects, BiPredicate<Integer, ProductState> condition)
            throws SQLException {
        RoaringBitmap found = new RoaringBitmap();
        long[] entities = suspects.stream()
                .mapToLong(number -> Entity.of(catalog.id(), number))
                .toArray();
        ProductTable.CATALOGS.visit(handle, entities, stored -> {
            if (condition.test(Entity.number(stored.entity()), stored.state(true))) {
                found.add(Entity.number(stored.entity()));
            }
            return true;
        });
        return found;
    }

    private RoaringBitmap held() throws SQLException {
        RoaringBitmap found = new RoaringBitmap();
        Sql.scan(
                handle,
                "SELECT entity FROM held_changes WHERE entity BETWEEN ? AND ? AND closed_by IS NULL",
                row -> {
                    found.add(Entity.number(row.getLong(1)));
                    return true;
                },
                Entity.of(catalog.id(), 1),
                Entity.lastOf(catalog.id()));
        // A held tie stands under its offer.
        Sql.scan(
                handle,
                "SELECT proposed FROM held_changes WHERE target = 'TIE' AND closed_by IS NULL AND entity / 4294967296 IN (SELECT id FROM suppliers WHERE catalog = ?)",
                row -> {
                    Value.Tie.productsOf(ValueCodec.fromBytes(row.getBytes(1))).forEach(found::add);
                    return true;
                },
                catalog.id());
        return found;
    }
}
