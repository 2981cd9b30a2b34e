package app.lote.store.catalog;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.NumberRange;
import app.lote.model.catalog.ProductSummary;
import app.lote.model.change.Entity;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.store.db.KeyedRow;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.IntConsumer;
import org.roaringbitmap.RoaringBitmap;

/**
 * Each product's margin and category, and whether it is sold out, locked or discounted. It takes about six bytes a
 * product that is not below cost, so it is kept for as long as Lote runs. It never changes: a commit leads to a new one.
 */
final class CatalogFigures {
    /** Margins are kept in hundredths of a percent, as they are stored. This sorts after all of them. */
    static final int NO_MARGIN = Integer.MAX_VALUE;

    /** Also that of a product that has a cost and is given away. */
    private static final int WORST_MARGIN = -Integer.MAX_VALUE;

    private static final String COLUMNS = "stock, locked, category, cost, margin, sku, price, currency, supply";
    private static final int MOST_CATEGORIES_KEPT = 20_000;
    private static final int MOST_CATEGORIES_LISTED = 1_000;

    final RoaringBitmap soldOut = new RoaringBitmap();
    final RoaringBitmap locked = new RoaringBitmap();
    final RoaringBitmap discounted = new RoaringBitmap();
    final RoaringBitmap costed = new RoaringBitmap();

    private final int[] margins;
    private final ProductCosts costs;

    /** The first ones in order, each with all of its products. */
    private final TreeMap<String, RoaringBitmap> categories = new TreeMap<>();

    /** The SKUs of the products that are below cost, by number. */
    final Map<Integer, String> losing = new HashMap<>();

    private CatalogFigures(Handle handle, CatalogRow catalog) throws SQLException {
        margins = new int[ProductTable.CATALOGS.lastNumber(handle, catalog.id()) + 1];
        Arrays.fill(margins, NO_MARGIN);
        costs = new ProductCosts(handle, catalog.id());
    }

    static CatalogFigures read(Handle handle, CatalogRow catalog) throws SQLException {
        CatalogFigures figures = new CatalogFigures(handle, catalog);
        ProductTable.CATALOGS.scanColumns(handle, catalog.id(), 0, COLUMNS, row -> figures.note(catalog, row));
        return figures;
    }

    /** Reads only the products that have been written, and those whose sale price is another now. */
    CatalogFigures updated(Handle handle, CatalogRow catalog, RoaringBitmap written) throws SQLException {
        if (categories.size() == MOST_CATEGORIES_KEPT) {
            return read(handle, catalog); // one that was left out may now be among the first
        }
        CatalogFigures next = new CatalogFigures(handle, catalog);
        RoaringBitmap stale = RoaringBitmap.or(written, costs.withOtherSalePriceIn(next.costs));
        System.arraycopy(margins, 0, next.margins, 0, Math.min(margins.length, next.margins.length));
        next.soldOut.or(RoaringBitmap.andNot(soldOut, stale));
        next.locked.or(RoaringBitmap.andNot(locked, stale));
        next.discounted.or(RoaringBitmap.andNot(discounted, stale));
        next.costed.or(RoaringBitmap.andNot(costed, stale));
        next.losing.putAll(losing);
        next.losing.keySet().removeIf(stale::contains);
        categories.forEach((name, products) -> next.categories.put(name, RoaringBitmap.andNot(products, stale)));
        next.categories.values().removeIf(RoaringBitmap::isEmpty);
        ProductTable.CATALOGS.visitColumns(handle, catalog.id(), stale, COLUMNS, row -> next.note(catalog, row));
        return next;
    }

    /** Null for one that no product has, or that is not kept. */
    @Nullable
    RoaringBitmap inCategory(String category) {
        return categories.get(category);
    }

    int marginOf(int number) {
        return margins[number];
    }

    RoaringBitmap withMargin(NumberRange range) {
        int from = range.from() == null ? WORST_MARGIN : limit(range.from());
        int under = range.under() == null ? NO_MARGIN : limit(range.under());
        RoaringBitmap found = new RoaringBitmap();
        for (int number = 1; number < margins.length; number++) {
            if (margins[number] >= from && margins[number] < under) {
                found.add(number);
            }
        }
        return found;
    }

    ProductSummary summarize(int count, RoaringBitmap charted) {
        int[] bands = new int[ProductSummary.MARGIN_BANDS.size()];
        charted.forEach((IntConsumer) number -> {
            int margin = margins[number];
            if (margin != NO_MARGIN) {
                bands[margin < 0 ? 0 : Math.min(bands.length - 1, 1 + margin / (100 * ProductSummary.BAND_WIDTH))]++;
            }
        });
        return new ProductSummary(
                count,
                IntStream.of(bands).boxed().toList(),
                categories.keySet().stream().limit(MOST_CATEGORIES_LISTED).toList(),
                !discounted.isEmpty());
    }

    private boolean note(CatalogRow catalog, KeyedRow row) {
        int number = Entity.number(row.getLong(1));
        if (!catalog.has(row.getLong(1))) {
            margins[number] = NO_MARGIN;
            return true;
        }
        margins[number] = hundredths(row.getBigDecimal(6));
        BigDecimal stock = row.getBigDecimal(2);
        if (stock != null && stock.signum() <= 0) {
            soldOut.add(number);
        }
        if (row.getBoolean(3)) {
            locked.add(number);
        }
        BigDecimal salePrice = costs.salePriceOf(number);
        if (salePrice != null) {
            discounted.add(number);
        }
        if (row.getBigDecimal(5) != null) {
            costed.add(number);
            // The stored margin is that of the regular price, and there is none at a price of 0.
            if (salePrice != null || margins[number] == NO_MARGIN) {
                margins[number] = marginAt(row, salePrice);
            }
            if (margins[number] < 0) {
                losing.put(number, row.getText(7));
            }
        }
        String category = row.getString(4);
        if (category != null) {
            categories.computeIfAbsent(category, first -> new RoaringBitmap()).add(number);
            if (categories.size() > MOST_CATEGORIES_KEPT) {
                categories.pollLastEntry();
            }
        }
        return true;
    }

    private static int marginAt(KeyedRow row, @Nullable BigDecimal salePrice) {
        BigDecimal price = row.getBigDecimal(8);
        ProductState product = SupplyCodec.readAlone(requireNonNull(row.getBytes(10)))
                .showing(price == null ? null : new Value.Price(price, row.getString(9)), null);
        BigDecimal margin = product.margin(salePrice);
        return margin == null && product.isBelowCost(salePrice) ? WORST_MARGIN : hundredths(margin);
    }

    /** No margin is over 100%, so a higher limit is as good as 101. */
    private static int limit(BigDecimal percent) {
        return hundredths(percent.min(BigDecimal.valueOf(101)).setScale(2, RoundingMode.CEILING));
    }

    private static int hundredths(@Nullable BigDecimal percent) {
        return percent == null ? NO_MARGIN : (int) Math.max(WORST_MARGIN, Math.round(percent.doubleValue() * 100));
    }
}
