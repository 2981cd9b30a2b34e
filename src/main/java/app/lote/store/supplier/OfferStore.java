package app.lote.store.supplier;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.change.Entity;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Supplier;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.ProductTable;
import app.lote.store.catalog.SkuIndex;
import app.lote.store.catalog.StoredProduct;
import app.lote.store.db.Database;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Offers, for reading. Nothing indexes them by product, so each question reads one column of a catalog's offers through. */
public final class OfferStore {
    private final Database database;

    public OfferStore(Database database) {
        this.database = database;
    }

    /** By SKU, for those of these products that have any, in the order in which their suppliers were added. */
    public Map<String, List<Offer>> of(String catalog, Collection<String> skus) {
        return database.read(handle -> {
            CatalogRow row = CatalogRow.named(handle, catalog);
            List<Supplier> suppliers = SupplierStore.where(handle, "s.catalog = ?", row.id());
            Map<Integer, String> wanted = new HashMap<>();
            for (String sku : suppliers.isEmpty() ? List.<String>of() : skus) {
                wanted.put(new SkuIndex(handle, row).find(sku), sku);
            }
            wanted.remove(0);
            Map<String, List<Offer>> offers = new HashMap<>();
            for (Supplier supplier : suppliers) {
                ProductTable.OFFERS.scanColumns(handle, supplier.id(), 0, "tied_to", found -> {
                    String sku = wanted.get(found.getInt(2));
                    if (sku != null) {
                        StoredProduct offer = requireNonNull(ProductTable.OFFERS.find(handle, found.getLong(1)));
                        offers.computeIfAbsent(sku, key -> new ArrayList<>())
                                .add(new Offer(supplier, offer.state(true)));
                    }
                    return true;
                });
            }
            return offers;
        });
    }

    /** The numbers of the products that a supplier has offers for, withdrawn ones included. */
    public RoaringBitmap productsOf(int supplier) {
        return productsOf(supplier, offer -> true);
    }

    /** The same, by the supplier's name; none if there is no such supplier. */
    public RoaringBitmap productsOf(String supplier) {
        return new SupplierStore(database)
                .find(supplier)
                .map(found -> productsOf(found.id()))
                .orElseGet(RoaringBitmap::new);
    }

    /** The same, for those of its offers whose numbers count. */
    public RoaringBitmap productsOf(int supplier, IntPredicate counts) {
        return database.read(handle -> {
            RoaringBitmap products = new RoaringBitmap();
            ProductTable.OFFERS.scanColumns(handle, supplier, 0, "tied_to", row -> {
                if (counts.test(Entity.number(row.getLong(1)))) {
                    products.add(row.getInt(2));
                }
                return true;
            });
            products.remove(0); // what an offer with no product is tied to
            return products;
        });
    }

    /** The numbers of a supplier's offers that are not withdrawn, and that are tied to no product of the catalog. */
    public RoaringBitmap unmatched(Supplier supplier) {
        return database.read(handle -> {
            CatalogRow products = CatalogRow.withId(handle, supplier.catalog().id());
            return standing(
                    handle, supplier.id(), tie -> tie == 0 || products.deleted().contains(tie));
        });
    }

    /** The numbers of a supplier's offers for the products with these numbers. */
    public RoaringBitmap offersTiedTo(int supplier, RoaringBitmap products) {
        return database.read(handle -> {
            RoaringBitmap offers = new RoaringBitmap();
            ProductTable.OFFERS.scanColumns(handle, supplier, 0, "tied_to", row -> {
                if (products.contains(row.getInt(2))) {
                    offers.add(Entity.number(row.getLong(1)));
                }
                return true;
            });
            return offers;
        });
    }

    /** The numbers of a supplier's offers that are not withdrawn. */
    public RoaringBitmap standing(int supplier) {
        return database.read(handle -> standing(handle, supplier, tie -> true));
    }

    /** A page of those offers, in the order in which they were first listed. */
    public List<Offer> page(Supplier supplier, RoaringBitmap numbers, int offset, int limit) {
        return database.read(handle -> {
            List<Offer> offers = new ArrayList<>();
            for (int number : numbers.stream().skip(offset).limit(limit).toArray()) {
                offers.add(new Offer(
                        supplier,
                        requireNonNull(ProductTable.OFFERS.find(handle, Entity.of(supplier.id(), number)))
                                .state(true)));
            }
            return offers;
        });
    }

    /** The currency of a catalog: the one that most of its prices have, which after a pull is its shop's; null if most have none. */
    public @Nullable String currencyOf(String catalog) {
        Map<String, Integer> counts = new TreeMap<>();
        database.read(handle -> {
            ProductTable.CATALOGS.scanColumns(
                    handle, CatalogRow.named(handle, catalog).id(), 0, "currency, price", row -> {
                        if (row.getBigDecimal(3) != null) {
                            counts.merge(requireNonNullElse(row.getString(2), ""), 1, Integer::sum);
                        }
                        return true;
                    });
            return true;
        });
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .filter(code -> !code.isEmpty())
                .orElse(null);
    }

    private static RoaringBitmap standing(Handle handle, int supplier, IntPredicate ties) throws SQLException {
        RoaringBitmap numbers = new RoaringBitmap();
        ProductTable.OFFERS.scanColumns(handle, supplier, 0, "tied_to, withdrawn", row -> {
            if (!row.getBoolean(3) && ties.test(row.getInt(2))) {
                numbers.add(Entity.number(row.getLong(1)));
            }
            return true;
        });
        numbers.andNot(CatalogRow.withId(handle, supplier).deleted());
        return numbers;
    }

    /** Hands over the SKU and the barcode of each of a catalog's products, with its entity. */
    public void forEachCode(String catalog, CodeVisitor visitor) {
        database.read(handle -> {
            CatalogRow row = CatalogRow.named(handle, catalog);
            ProductTable.CATALOGS.scanColumns(handle, row.id(), 0, "sku, barcode", found -> {
                if (row.has(found.getLong(1))) {
                    visitor.visit(found.getLong(1), found.getText(2), found.getString(3));
                }
                return true;
            });
            return true;
        });
    }

    @FunctionalInterface
    public interface CodeVisitor {
        void visit(long entity, String sku, @Nullable String barcode);
    }

    /** What a list is compared with. {@code product} is the entity that it is tied to, unless that was deleted. */
    public record Brief(
            String code,
            @Nullable BigDecimal cost,
            @Nullable BigDecimal stock,
            long product,
            boolean withdrawn) {}

    public void forEachOffer(Supplier supplier, Consumer<Brief> visitor) {
        database.read(handle -> {
            CatalogRow own = CatalogRow.withId(handle, supplier.id());
            CatalogRow products = CatalogRow.withId(handle, supplier.catalog().id());
            ProductTable.OFFERS.scanColumns(handle, supplier.id(), 0, "sku, price, stock, tied_to, withdrawn", row -> {
                long product = Entity.of(products.id(), row.getInt(5));
                if (own.has(row.getLong(1))) {
                    visitor.accept(new Brief(
                            row.getText(2),
                            row.getBigDecimal(3),
                            row.getBigDecimal(4),
                            row.getInt(5) != 0 && products.has(product) ? product : Entity.NONE,
                            row.getBoolean(6)));
                }
                return true;
            });
            return true;
        });
    }
}
