package app.lote.store.catalog;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.ProductMatcher;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.change.Entity;
import app.lote.store.db.KeyedRow;
import app.lote.store.db.KeyedTable;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * One page of a product query. Only the SKU has an index, since every index slows every import. Any other order reads
 * the catalog once and keeps the best rows, which H2's own sort takes more than ten times as long to do.
 */
final class ProductPager {
    /** How far a search looks along the SKU index, in the hope of filling its page, before it reads everything. */
    private static final int HOPEFUL_ROWS = 5_000;
    /** A page further in than this takes more than one reading. */
    private static final int MOST_HELD = 100_000;

    private static final String SEARCHED = "sku, name, barcode, category";

    private final Handle handle;
    private final CatalogRow catalog;
    private final ProductQuery query;
    private final ProductMatcher matcher;
    private final ProductSelection selection;
    private final Comparator<Place> order;

    /** A product's place in the order. Only one of the two keys is used. */
    private record Place(
            long id,
            String sku,
            @Nullable BigDecimal number,
            @Nullable String text) {}

    ProductPager(Handle handle, ProductQuery query) throws SQLException {
        this.handle = handle;
        this.catalog = CatalogRow.named(handle, query.catalog());
        this.query = query;
        this.matcher = new ProductMatcher(query);
        this.selection = new ProductSelection(handle, catalog, query.filter());
        this.order = Comparator.comparing(Place::number, Comparator.nullsLast(this.<BigDecimal>direction()))
                .thenComparing(Place::text, Comparator.nullsLast(this.<String>direction()))
                .thenComparing(Place::sku, query.sort() == Field.SKU ? direction() : Comparator.naturalOrder());
    }

    int count() throws SQLException {
        if (matcher.takesAll()) {
            return selection.size();
        }
        AtomicInteger count = new AtomicInteger();
        scan(SEARCHED, row -> {
            count.addAndGet(matches(row) ? 1 : 0);
            return true;
        });
        return count.get();
    }

    long[] entities(int offset, int limit) throws SQLException {
        if (query.sort() != Field.SKU) {
            return sorted(offset, limit);
        }
        List<Long> page = new ArrayList<>();
        AtomicInteger toSkip = new AtomicInteger(offset);
        AtomicInteger toTry = new AtomicInteger(HOPEFUL_ROWS);
        new SkuIndex(handle, catalog).inOrder(query.descending(), entry -> {
            long entity = Entity.of(catalog.id(), entry.number());
            if (selection.has(entity) && isWanted(entity) && toSkip.getAndDecrement() <= 0) {
                page.add(entity);
            }
            return page.size() < limit && (matcher.takesAll() || toTry.decrementAndGet() > 0);
        });
        return toTry.get() > 0 ? page.stream().mapToLong(entity -> entity).toArray() : sorted(offset, limit);
    }

    private boolean isWanted(long entity) throws SQLException {
        return matcher.takesAll()
                || matcher.matches(requireNonNull(ProductTable.CATALOGS.find(handle, entity))
                        .product());
    }

    private void scan(String columns, KeyedTable.Visitor visitor) throws SQLException {
        ProductTable.CATALOGS.scanColumns(handle, catalog.id(), 0, columns, visitor);
    }

    private long[] sorted(int offset, int limit) throws SQLException {
        Place passed = null;
        int left = offset;
        for (; left > MOST_HELD; left -= MOST_HELD) {
            List<Place> skipped = best(MOST_HELD, passed);
            if (skipped.size() < MOST_HELD) {
                return new long[0];
            }
            passed = skipped.get(MOST_HELD - 1);
        }
        return best(left + limit, passed).stream()
                .skip(left)
                .mapToLong(Place::id)
                .toArray();
    }

    private List<Place> best(int count, @Nullable Place after) throws SQLException {
        PriorityQueue<Place> worstFirst = new PriorityQueue<>(order.reversed());
        scan(SEARCHED + (query.sort() == Field.SKU ? "" : ", " + query.sort().key()), row -> {
            if (matches(row)) {
                Place place = place(row);
                boolean fits = worstFirst.size() < count || order.compare(place, worstFirst.element()) < 0;
                if (fits && (after == null || order.compare(place, after) > 0)) {
                    worstFirst.add(place);
                }
                if (worstFirst.size() > count) {
                    worstFirst.remove();
                }
            }
            return true;
        });
        return worstFirst.stream().sorted(order).toList();
    }

    private Place place(KeyedRow row) {
        Field sort = query.sort();
        String text = sort == Field.SKU || sort.isNumber() ? null : row.getString(6);
        return new Place(
                row.getLong(1),
                row.getText(2),
                sort.isNumber() ? row.getBigDecimal(6) : null,
                text == null ? null : ProductMatcher.plain(text));
    }

    private boolean matches(KeyedRow row) {
        return selection.has(row.getLong(1))
                && matcher.matches(row.getText(2), row.getString(3), row.getString(4), row.getString(5));
    }

    private <T extends Comparable<T>> Comparator<T> direction() {
        return query.descending() ? Comparator.reverseOrder() : Comparator.naturalOrder();
    }
}
