package app.lote.store.catalog;

import app.lote.model.catalog.NumberRange;
import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductMatcher;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.ProductSummary;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.store.db.KeyedRow;
import app.lote.store.db.Sql;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;
import org.roaringbitmap.RoaringBitmap;

/** The products that a search and a filter leave, by their numbers. */
final class ProductSelection {
    /** For more SKUs than this, reading the whole index is quicker than looking each one up. */
    private static final int MOST_LOOKED_UP = 100;

    private final Handle handle;
    private final CatalogRow catalog;
    private final SearchCache cache;
    private final RoaringBitmap atAnyMargin = new RoaringBitmap();
    private final RoaringBitmap numbers;

    ProductSelection(Handle handle, CatalogRow catalog, ProductQuery query, SearchCache cache) throws SQLException {
        this.handle = handle;
        this.catalog = catalog;
        this.cache = cache;
        atAnyMargin.add(1L, ProductTable.CATALOGS.lastNumber(handle, catalog.id()) + 1L);
        atAnyMargin.andNot(catalog.deleted());
        ProductFilter filter = query.filter().withMargin(NumberRange.ANY);
        if (!filter.equals(ProductFilter.NONE)) {
            atAnyMargin.and(cache.filter.get(handle, List.of(catalog.id(), filter), () -> passing(filter)));
        }
        String search = query.search();
        if (!search.isBlank()) {
            atAnyMargin.and(
                    cache.words.get(handle, List.of(catalog.id(), search), () -> matching(new ProductMatcher(query))));
        }
        NumberRange margin = query.filter().margin();
        numbers = margin.isAny()
                ? atAnyMargin
                : RoaringBitmap.and(atAnyMargin, figures().withMargin(margin));
    }

    boolean has(long entity) {
        return numbers.contains(Entity.number(entity));
    }

    int size() {
        return numbers.getCardinality();
    }

    RoaringBitmap numbers() {
        return numbers;
    }

    ProductSummary summary() throws SQLException {
        return figures().summarize(size(), atAnyMargin);
    }

    CatalogFigures figures() throws SQLException {
        return cache.figures(handle, catalog);
    }

    private RoaringBitmap passing(ProductFilter filter) throws SQLException {
        RoaringBitmap left = atAnyMargin.clone();
        if (filter.supplier() != null) {
            left.and(tiedTo(filter.supplier().id(), (offer, withdrawn) -> !withdrawn));
        }
        if (filter.picked() != null) {
            left.and(named(filter.picked().skus()));
        }
        for (ProductFilter.State state : new TreeSet<>(filter.states())) {
            left.and(in(state));
        }
        String category = filter.category();
        if (category != null) {
            RoaringBitmap kept = figures().inCategory(category);
            left.and(kept != null ? kept : where("category", row -> category.equals(row.getString(2))));
        }
        if (!filter.cost().isAny()) {
            left.and(where("cost", row -> {
                BigDecimal cost = row.getBigDecimal(2);
                return cost != null && filter.cost().contains(cost);
            }));
        }
        return left;
    }

    private RoaringBitmap matching(ProductMatcher matcher) throws SQLException {
        cache.texts.turnTo(catalog.id());
        RoaringBitmap found = cache.texts.matching(handle, catalog.id(), matcher::matchesPlain);
        for (int supplier : ProductCosts.suppliersOf(handle, catalog.id()).keySet()) {
            RoaringBitmap offers = cache.texts.matching(handle, supplier, matcher::matchesSuppliersCode);
            if (!offers.isEmpty()) {
                found.or(tiedTo(supplier, (offer, withdrawn) -> offers.contains(offer)));
            }
        }
        return found;
    }

    private RoaringBitmap tiedTo(int supplier, OfferTable.OfferFilter chosen) throws SQLException {
        RoaringBitmap deleted = CatalogRow.withId(handle, supplier).deleted();
        return OfferTable.OFFERS.productsOf(
                handle, supplier, (offer, withdrawn) -> chosen.test(offer, withdrawn) && !deleted.contains(offer));
    }

    private RoaringBitmap named(Set<String> skus) throws SQLException {
        SkuIndex index = new SkuIndex(handle, catalog);
        RoaringBitmap named = new RoaringBitmap();
        if (skus.size() > MOST_LOOKED_UP) {
            index.inAnyOrder(entry -> {
                if (skus.contains(entry.sku())) {
                    named.add(entry.number());
                }
            });
            return named;
        }
        for (String sku : skus) {
            named.add(index.find(sku));
        }
        return named;
    }

    private RoaringBitmap in(ProductFilter.State state) throws SQLException {
        return switch (state) {
            case SOLD_OUT -> figures().soldOut;
            case ON_SALE -> RoaringBitmap.andNot(atAnyMargin, figures().soldOut);
            case LOCKED -> figures().locked;
            case DISCOUNTED -> figures().discounted;
            case NO_COST -> RoaringBitmap.andNot(atAnyMargin, figures().costed);
            case BELOW_COST -> figures().withMargin(new NumberRange(null, BigDecimal.ZERO));
            case HELD -> held();
            case NO_SUPPLIER -> whereSupplied(ProductState::lacksSupplier);
            case CHOSEN ->
                whereSupplied(
                        product -> product.get(FieldKey.CHOSEN) != null || product.get(FieldKey.DISMISSED) != null);
        };
    }

    /** The condition sees only a product's hidden facts and its supply. */
    private RoaringBitmap whereSupplied(Predicate<ProductState> condition) throws SQLException {
        return where("supply", row -> {
            byte[] supply = row.getBytes(2);
            return supply != null && condition.test(SupplyCodec.readAlone(supply));
        });
    }

    /** Reads only these columns, which follow the id. */
    private RoaringBitmap where(String columns, Predicate<KeyedRow> condition) throws SQLException {
        RoaringBitmap found = new RoaringBitmap();
        ProductTable.CATALOGS.scanColumns(handle, catalog.id(), 0, columns, row -> {
            if (condition.test(row)) {
                found.add(Entity.number(row.getLong(1)));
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
