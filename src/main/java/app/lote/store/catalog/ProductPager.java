package app.lote.store.catalog;

import app.lote.model.catalog.CostField;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.ProductMatcher;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.SortKey;
import app.lote.model.change.Entity;
import app.lote.store.db.KeyedRow;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * One page of the products that a query has selected. Only the SKU has an index, since every index slows every import.
 * Any other order goes through them once and keeps the best, which H2's own sort takes more than ten times as long to do.
 */
final class ProductPager {
    /** A page further in than this takes more than one reading. */
    private static final int MOST_HELD = 100_000;

    private final Handle handle;
    private final CatalogRow catalog;
    private final ProductQuery query;
    private final ProductSelection selection;
    private final Comparator<Place> order;

    /** A product's place in the order. Only one of the two keys is used, and a product with neither comes last. */
    private record Place(
            long id,
            String sku,
            @Nullable BigDecimal number,
            @Nullable String text) {}

    ProductPager(Handle handle, CatalogRow catalog, ProductQuery query, ProductSelection selection) {
        this.handle = handle;
        this.catalog = catalog;
        this.query = query;
        this.selection = selection;
        this.order = Comparator.comparing(Place::number, Comparator.nullsLast(this.<BigDecimal>direction()))
                .thenComparing(Place::text, Comparator.nullsLast(this.<String>direction()))
                .thenComparing(Place::sku);
    }

    long[] entities(int offset, int limit) throws SQLException {
        int size = Math.min(limit, selection.size() - offset);
        if (size <= 0) {
            return new long[0];
        }
        if (query.sort() != Field.SKU) {
            return sorted(offset, size);
        }
        List<Long> page = new ArrayList<>();
        AtomicInteger toSkip = new AtomicInteger(offset);
        new SkuIndex(handle, catalog).inOrder(query.descending(), entry -> {
            long entity = Entity.of(catalog.id(), entry.number());
            if (selection.has(entity) && toSkip.getAndDecrement() <= 0) {
                page.add(entity);
            }
            return page.size() < size;
        });
        return page.stream().mapToLong(entity -> entity).toArray();
    }

    private long[] sorted(int offset, int limit) throws SQLException {
        Place passed = null;
        int left = offset;
        for (; left > MOST_HELD; left -= MOST_HELD) {
            passed = best(MOST_HELD, passed).get(MOST_HELD - 1);
        }
        return best(left + limit, passed).stream()
                .skip(left)
                .mapToLong(Place::id)
                .toArray();
    }

    private List<Place> best(int count, @Nullable Place after) throws SQLException {
        PriorityQueue<Place> worstFirst = new PriorityQueue<>(order.reversed());
        forEachPlace(place -> {
            boolean fits = worstFirst.size() < count || order.compare(place, worstFirst.element()) < 0;
            if (fits && (after == null || order.compare(place, after) > 0)) {
                worstFirst.add(place);
            }
            if (worstFirst.size() > count) {
                worstFirst.remove();
            }
        });
        return worstFirst.stream().sorted(order).toList();
    }

    private void forEachPlace(Consumer<Place> consumer) throws SQLException {
        SortKey sort = query.sort();
        if (sort == CostField.MARGIN) {
            CatalogFigures figures = selection.figures();
            fromIndex(
                    number -> figures.marginOf(number) == CatalogFigures.NO_MARGIN
                            ? null
                            : BigDecimal.valueOf(figures.marginOf(number)),
                    consumer);
        } else if (sort == CostField.SALE_PRICE) {
            fromIndex(new ProductCosts(handle, catalog.id())::salePriceOf, consumer);
        } else if (sort == CostField.SUPPLIER) {
            ProductCosts costs = new ProductCosts(handle, catalog.id());
            fromTable(
                    "supply",
                    row -> {
                        byte[] supply = row.getBytes(3);
                        return byText(row, supply == null ? null : costs.supplierOf(SupplyCodec.readAlone(supply)));
                    },
                    consumer);
        } else if (sort instanceof Field field && !field.isNumber()) {
            fromTable(sort.key(), row -> byText(row, row.getString(3)), consumer);
        } else {
            fromTable(
                    sort.key(), row -> new Place(row.getLong(1), row.getText(2), row.getBigDecimal(3), null), consumer);
        }
    }

    /** For a key that is in memory. The index gives the SKUs far more quickly than the table would. */
    private void fromIndex(Function<Integer, @Nullable BigDecimal> key, Consumer<Place> consumer) throws SQLException {
        new SkuIndex(handle, catalog).inAnyOrder(entry -> {
            long entity = Entity.of(catalog.id(), entry.number());
            if (selection.has(entity)) {
                consumer.accept(new Place(entity, entry.sku(), key.apply(entry.number()), null));
            }
        });
    }

    private void fromTable(String column, Function<KeyedRow, Place> place, Consumer<Place> consumer)
            throws SQLException {
        ProductTable.CATALOGS.scanColumns(handle, catalog.id(), 0, "sku, " + column, row -> {
            if (selection.has(row.getLong(1))) {
                consumer.accept(place.apply(row));
            }
            return true;
        });
    }

    private static Place byText(KeyedRow row, @Nullable String text) {
        return new Place(row.getLong(1), row.getText(2), null, text == null ? null : ProductMatcher.plain(text));
    }

    private <T extends Comparable<T>> Comparator<T> direction() {
        return query.descending() ? Comparator.reverseOrder() : Comparator.naturalOrder();
    }
}
