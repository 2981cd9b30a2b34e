package app.lote.store.catalog;

import app.lote.model.catalog.CostedProduct;
import app.lote.model.catalog.NumberRange;
import app.lote.model.catalog.ProductSummary;
import app.lote.model.change.Entity;
import app.lote.store.db.KeyedRow;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.IntConsumer;
import org.roaringbitmap.RoaringBitmap;

/**
 * Each product's margin, and whether it is sold out, locked or discounted, from one reading of a catalog. It takes about
 * four bytes a product, so it can be kept while the user filters and sorts. It never changes once it is read.
 */
final class CatalogFigures {
    /** Margins are kept in hundredths of a percent, as they are stored. This sorts after all of them. */
    static final int NO_MARGIN = Integer.MAX_VALUE;

    /** Also that of a product that has a cost and is given away. */
    private static final int WORST_MARGIN = -Integer.MAX_VALUE;

    private static final int MOST_CATEGORIES = 1_000;

    final RoaringBitmap soldOut = new RoaringBitmap();
    final RoaringBitmap locked = new RoaringBitmap();
    final RoaringBitmap discounted = new RoaringBitmap();
    final RoaringBitmap costed = new RoaringBitmap();

    private final int[] margins;
    private final TreeSet<String> categories = new TreeSet<>();

    CatalogFigures(Handle handle, CatalogRow catalog) throws SQLException {
        margins = new int[ProductTable.CATALOGS.lastNumber(handle, catalog.id()) + 1];
        Arrays.fill(margins, NO_MARGIN);
        ProductCosts costs = new ProductCosts(handle, catalog.id());
        // The stored margin is that of the regular price, and there is none at a price of 0.
        RoaringBitmap toWorkOut = new RoaringBitmap();
        ProductTable.CATALOGS.scanColumns(handle, catalog.id(), 0, "stock, locked, category, cost, margin", row -> {
            int number = Entity.number(row.getLong(1));
            if (catalog.has(row.getLong(1))) {
                boolean onSale = costs.salePriceOf(number) != null;
                note(number, row, onSale);
                if (row.getBigDecimal(5) != null && (onSale || margins[number] == NO_MARGIN)) {
                    toWorkOut.add(number);
                }
            }
            return true;
        });
        long[] entities = toWorkOut.stream()
                .mapToLong(number -> Entity.of(catalog.id(), number))
                .toArray();
        ProductTable.CATALOGS.visit(handle, entities, stored -> {
            CostedProduct product = costs.of(stored);
            margins[Entity.number(stored.entity())] =
                    product.margin() == null && product.belowCost() ? WORST_MARGIN : hundredths(product.margin());
            return true;
        });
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
                count, IntStream.of(bands).boxed().toList(), List.copyOf(categories), !discounted.isEmpty());
    }

    private void note(int number, KeyedRow row, boolean onSale) {
        if (ProductSelection.isSoldOut(row.getBigDecimal(2))) {
            soldOut.add(number);
        }
        if (row.getBoolean(3)) {
            locked.add(number);
        }
        if (onSale) {
            discounted.add(number);
        }
        if (row.getBigDecimal(5) != null) {
            costed.add(number);
        }
        String category = row.getString(4);
        if (category != null && categories.add(category) && categories.size() > MOST_CATEGORIES) {
            categories.pollLast();
        }
        margins[number] = hundredths(row.getBigDecimal(6));
    }

    /** No margin is over 100%, so a higher limit is as good as 101. */
    private static int limit(BigDecimal percent) {
        return hundredths(percent.min(BigDecimal.valueOf(101)).setScale(2, RoundingMode.CEILING));
    }

    private static int hundredths(@Nullable BigDecimal percent) {
        return percent == null ? NO_MARGIN : (int) Math.max(WORST_MARGIN, Math.round(percent.doubleValue() * 100));
    }
}
