package app.lote.store.migration;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Derived;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.Supply;
import app.lote.model.change.Value;
import app.lote.model.supplier.Derivation;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.PriceGuard;
import app.lote.model.supplier.RuledSupplier;
import app.lote.store.catalog.CatalogCurrency;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.CatalogTable;
import app.lote.store.catalog.DryRunTables;
import app.lote.store.catalog.OfferTable;
import app.lote.store.catalog.ProductTable;
import app.lote.store.catalog.StoredProduct;
import app.lote.store.db.Sql;
import app.lote.store.supplier.SupplierStore;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Copies format 2's offers and products. A product that agrees with its offers is derived here. Any other keeps what it
 * shows, and its catalog is named for a review, which derives it.
 */
final class Format2Products {
    private static final int AT_ONCE = 1_000;

    private final Handle old;
    private final BulkWriter writer;
    private final Map<Integer, Integer> suppliedCatalogs;
    private final Map<Long, SupplyHistory> histories = new HashMap<>();
    private final Set<String> toReview = new TreeSet<>();

    /** What a catalog's products are derived from. */
    private record Pricing(
            CatalogRow catalog,
            Map<Integer, RuledSupplier> suppliers,
            @Nullable String currency) {}

    /** {@code suppliedCatalogs} gives each supplier's catalog. */
    Format2Products(Handle old, BulkWriter writer, Map<Integer, Integer> suppliedCatalogs) {
        this.old = old;
        this.writer = writer;
        this.suppliedCatalogs = suppliedCatalogs;
    }

    /** Returns an empty history for each product that has offers. The journal has to fill them before anything is copied. */
    Map<Long, SupplyHistory> findTies() throws SQLException {
        Sql.scan(old, "SELECT id, tied_to FROM offers WHERE tied_to IS NOT NULL ORDER BY id", row -> {
            long product = productOf(row.getLong(1), row.getInt(2));
            return product == Entity.NONE
                    || histories
                            .computeIfAbsent(product, first -> new SupplyHistory())
                            .offers()
                            .add(row.getLong(1));
        });
        return histories;
    }

    void copyOffers(CostHistories costs) throws SQLException {
        List<StoredProduct> batch = new ArrayList<>();
        Sql.scan(old, "SELECT * FROM offers ORDER BY id", row -> {
            StoredProduct offer = Format2Facts.stored(Format2Product.read(row, true));
            batch.add(StoredProduct.of(offer.entity(), offer.state(true), costs.originOf(offer.entity())));
            return batch.size() < AT_ONCE || insert(OfferTable.OFFERS, batch);
        });
        insert(OfferTable.OFFERS, batch);
    }

    /** Returns the names of the catalogs in which today's rules give another price or stock. */
    Set<String> copyProducts(Format2Holds holds) throws SQLException {
        for (int catalog : old.select("SELECT id FROM catalogs WHERE id < ? ORDER BY id", Entity.FIRST_OFFERS_CATALOG)
                .mapTo(int.class)
                .list()) {
            String currency = suppliedCatalogs.containsValue(catalog) ? currencyOf(catalog) : null;
            Pricing pricing = writer.alone(handle -> {
                CatalogCurrency.save(handle, catalog, currency);
                return new Pricing(
                        CatalogRow.withId(handle, catalog), SupplierStore.ruledIn(handle, catalog), currency);
            });
            List<StoredProduct> batch = new ArrayList<>();
            Sql.scan(
                    old,
                    "SELECT * FROM products WHERE id BETWEEN ? AND ? ORDER BY id",
                    row -> {
                        batch.add(Format2Facts.stored(Format2Product.read(row, false)));
                        return batch.size() < AT_ONCE || insertSupplied(batch, pricing, holds);
                    },
                    Entity.of(catalog, 0),
                    Entity.lastOf(catalog));
            insertSupplied(batch, pricing, holds);
        }
        return toReview;
    }

    /** What unfinished dry runs have gathered. Format 2 kept a dry run's products and offers in one table. */
    void copyDryRuns() throws SQLException {
        for (String table : old.select(
                        "SELECT table_name FROM information_schema.tables WHERE table_name LIKE 'TRIAL_%'")
                .mapTo(String.class)
                .list()) {
            long job = Long.parseLong(table.replaceAll("\\D", ""));
            writer.alone(handle -> DryRunTables.create(handle, job));
            Map<Long, List<Long>> ties = new HashMap<>();
            Sql.scan(old, "SELECT * FROM " + table + " ORDER BY id DESC", row -> {
                StoredProduct stored = inDryRun(Format2Product.read(row, true), ties);
                CatalogTable target =
                        CatalogTable.of(Entity.catalog(stored.entity())).inDryRun(job);
                return writer.add(stored.product().characters(), handle -> target.insert(handle, List.of(stored)));
            });
        }
    }

    /** The offers come first, and are noted in {@code ties} for their products. */
    private StoredProduct inDryRun(Format2Product old, Map<Long, List<Long>> ties) {
        StoredProduct stored = Format2Facts.stored(old);
        if (Entity.isOffer(old.entity())) {
            ties.computeIfAbsent(productOf(old.entity(), old.terms().tiedTo()), first -> new ArrayList<>())
                    .add(old.entity());
            return stored;
        }
        Set<Long> offers = new TreeSet<>(ties.getOrDefault(old.entity(), List.of()));
        offers.addAll(histories.getOrDefault(old.entity(), new SupplyHistory()).offers());
        ProductState state = stored.state(true);
        Supply supply = new Supply(List.copyOf(offers), state.price(), state.get(FieldKey.STOCK), Derived.NOTHING);
        return offers.isEmpty() ? stored : StoredProduct.of(old.entity(), state.with(supply), stored.origin());
    }

    /** None for an offer that has no tie, or whose supplier was removed. */
    private long productOf(long offer, @Nullable Integer tie) {
        Integer catalog = suppliedCatalogs.get(Entity.catalog(offer));
        return catalog == null || tie == null ? Entity.NONE : Entity.of(catalog, tie);
    }

    /** Format 2 took the one that most prices have, or none if most have none. */
    private @Nullable String currencyOf(int catalog) {
        return old.select("""
                        SELECT currency FROM products WHERE id BETWEEN ? AND ? AND price IS NOT NULL
                        GROUP BY currency ORDER BY COUNT(*) DESC, currency NULLS FIRST LIMIT 1""", Entity.of(catalog, 0), Entity.lastOf(catalog))
                .mapTo(String.class)
                .findOne()
                .orElse(null);
    }

    private boolean insertSupplied(List<StoredProduct> batch, Pricing pricing, Format2Holds holds) {
        writer.read(handle -> {
            for (int at = 0; at < batch.size(); at++) {
                StoredProduct plain = batch.get(at);
                SupplyHistory history = histories.get(plain.entity());
                if (history != null && pricing.catalog().id() != 0) {
                    ProductState state = supplied(handle, plain, history, pricing, holds);
                    batch.set(at, StoredProduct.of(plain.entity(), state, plain.origin()));
                }
            }
            return true;
        });
        return insert(ProductTable.CATALOGS, batch);
    }

    private ProductState supplied(
            Handle handle, StoredProduct plain, SupplyHistory history, Pricing pricing, Format2Holds holds)
            throws SQLException {
        List<Offer> offers = new ArrayList<>(1);
        for (long entity : history.offers()) {
            RuledSupplier supplier = requireNonNull(pricing.suppliers().get(Entity.catalog(entity)));
            offers.add(Offer.of(
                    entity,
                    supplier,
                    requireNonNull(OfferTable.OFFERS.find(handle, entity)).state(true)));
        }
        long entity = plain.entity();
        ProductState state = history.conclude(plain.state(pricing.catalog().has(entity)), holds.dismissedPrice(entity));
        state = keepingWhatNoOfferGives(state, derive(state, offers, pricing).product(), history);

        Derivation result = derive(state, offers, pricing);
        Value.Price held =
                result.held() == null ? null : result.product().derived().price();
        boolean waitsAlready = holds.settle(entity, held);
        boolean stockAgrees = !result.facts().given().contains(FieldKey.STOCK);
        if (stockAgrees && (held == null || waitsAlready)) {
            return result.product().showing(state.price(), state.get(FieldKey.STOCK));
        }
        toReview.add(pricing.catalog().name());
        return state;
    }

    /** With no markup, or with the shop's own stock, the product would otherwise fall back on an older value. */
    private static ProductState keepingWhatNoOfferGives(
            ProductState state, ProductState derived, SupplyHistory history) {
        List<FieldChange> kept = new ArrayList<>();
        if (derived.derived().price() == null) {
            kept.add(new FieldChange(FieldKey.PRICE, null, state.price()));
        }
        if (derived.derived().stock() == null && !history.isStockLeftBehind(state)) {
            kept.add(new FieldChange(FieldKey.STOCK, null, state.get(FieldKey.STOCK)));
            kept.add(new FieldChange(FieldKey.COUNTED, null, null));
        }
        return state.with(kept);
    }

    private static Derivation derive(ProductState state, List<Offer> offers, Pricing pricing) {
        return Derivation.of(
                state, FieldMerge.NOTHING, offers, pricing.currency(), PriceGuard.of(PriceGuard.Mode.HOLD_ALL));
    }

    /** Empties the batch. */
    private boolean insert(CatalogTable table, List<StoredProduct> batch) {
        List<StoredProduct> rows = List.copyOf(batch);
        batch.clear();
        writer.rowsDone(rows.size());
        int size =
                rows.stream().mapToInt(row -> row.product().characters() + 200).sum();
        return writer.add(size, handle -> table.insert(handle, rows));
    }
}
