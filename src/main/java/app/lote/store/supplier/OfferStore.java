package app.lote.store.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Entity;
import app.lote.model.change.Value;
import app.lote.model.naming.NamedOffer;
import app.lote.model.naming.NamedProduct;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.OfferState;
import app.lote.model.supplier.Quotation;
import app.lote.model.supplier.RuledSupplier;
import app.lote.model.supplier.Sourcing;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.catalog.OfferTable;
import app.lote.store.catalog.ProductTable;
import app.lote.store.catalog.SkuIndex;
import app.lote.store.catalog.StoredProduct;
import app.lote.store.db.Database;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.roaringbitmap.BatchIterator;
import org.roaringbitmap.RoaringBitmap;

/** Offers, for reading. A product names its own; any question about all of a supplier's reads their ties through. */
public final class OfferStore {
    private static final int READ_AT_ONCE = 20_000;

    private final Database database;

    public OfferStore(Database database) {
        this.database = database;
    }

    /** Takes the number of an offer's product or 0, and whether the offer is withdrawn. */
    @FunctionalInterface
    private interface Selector {
        boolean selects(int product, boolean withdrawn);
    }

    /** By SKU, for those of these products that have or had offers, which come in the order of their suppliers. */
    public Map<String, Sourcing> sourcing(String catalog, Collection<String> skus) {
        return database.read(handle -> {
            CatalogRow row = CatalogRow.named(handle, catalog);
            Map<Integer, RuledSupplier> suppliers = SupplierStore.ruledIn(handle, row.id());
            suppliers.values().removeIf(supplier -> supplier.rules().standing() == SupplierRules.Standing.REMOVED);
            Map<Integer, CatalogRow> owners = new HashMap<>();
            Map<String, Sourcing> found = new HashMap<>();
            for (String sku : skus) {
                StoredProduct stored =
                        ProductTable.CATALOGS.find(handle, Entity.of(row.id(), new SkuIndex(handle, row).find(sku)));
                if (stored == null) {
                    continue;
                }
                if (stored.supply() == null) {
                    if (stored.state(true).lacksSupplier()) {
                        found.put(sku, new Sourcing(stored.state(true), List.of(), null));
                    }
                    continue;
                }
                List<Offer> offers = new ArrayList<>();
                for (long entity : stored.supply().offers()) {
                    RuledSupplier supplier = suppliers.get(Entity.catalog(entity));
                    if (supplier != null
                            && owners.computeIfAbsent(supplier.id(), id -> CatalogRow.withId(handle, id))
                                    .has(entity)) {
                        offers.add(read(handle, supplier, entity));
                    }
                }
                Value.Price cost = stored.supply().derived().cost();
                List<Quotation> quoted = Quotation.of(offers, stored.product(), cost == null ? null : cost.currency());
                found.put(sku, new Sourcing(stored.state(true), offers, Quotation.best(quoted)));
            }
            return found;
        });
    }

    /** The numbers of the products that a supplier's offers are tied to, whether or not those still count. */
    public RoaringBitmap productsOf(int supplier) {
        return database.read(handle -> OfferTable.OFFERS.productsOf(handle, supplier, (offer, withdrawn) -> true));
    }

    /** The same, by the supplier's name; none if there is no such supplier. */
    public RoaringBitmap productsOf(String supplier) {
        return new SupplierStore(database)
                .find(supplier)
                .map(found -> productsOf(found.id()))
                .orElseGet(RoaringBitmap::new);
    }

    /** The same, for the offers with these numbers. */
    public RoaringBitmap productsOf(int supplier, RoaringBitmap offers) {
        return database.read(
                handle -> OfferTable.OFFERS.productsOf(handle, supplier, (offer, withdrawn) -> offers.contains(offer)));
    }

    /** The numbers of a catalog's products that have or had offers. */
    public RoaringBitmap suppliedIn(int catalog) {
        return database.read(handle -> {
            RoaringBitmap products = new RoaringBitmap();
            ProductTable.CATALOGS.scanColumns(handle, catalog, 0, "supply", row -> {
                if (row.getBytes(2) != null) {
                    products.add(Entity.number(row.getLong(1)));
                }
                return true;
            });
            return products;
        });
    }

    /**
     * The numbers of a supplier's offers that are not withdrawn, and that are tied to no product of the catalog: those
     * that a person has ignored, or the others.
     */
    public RoaringBitmap unmatched(Supplier supplier, boolean ofIgnored) {
        return requireNonNull(byState(supplier).get(ofIgnored ? OfferState.IGNORED : OfferState.UNMATCHED));
    }

    /** The numbers of a supplier's offers, for every state. */
    public Map<OfferState, RoaringBitmap> byState(Supplier supplier) {
        Map<OfferState, RoaringBitmap> numbers = new EnumMap<>(OfferState.class);
        Stream.of(OfferState.values()).forEach(state -> numbers.put(state, new RoaringBitmap()));
        return database.read(handle -> {
            RoaringBitmap gone =
                    CatalogRow.withId(handle, supplier.catalog().id()).deleted();
            RoaringBitmap absent = CatalogRow.withId(handle, supplier.id()).deleted();
            RoaringBitmap ignored = OfferTable.OFFERS.ignored(handle, supplier.id());
            OfferTable.OFFERS.scanTies(handle, supplier.id(), (offer, product, withdrawn) -> {
                OfferState free = ignored.contains(offer) ? OfferState.IGNORED : OfferState.UNMATCHED;
                OfferState listed = product == 0 || gone.contains(product) ? free : OfferState.TIED;
                requireNonNull(numbers.get(withdrawn ? OfferState.WITHDRAWN : listed))
                        .add(offer);
            });
            numbers.values().forEach(some -> some.andNot(absent));
            return numbers;
        });
    }

    /** Those of a supplier's offers that have these numbers, as they are matched by name. */
    public List<NamedOffer> namedOffers(Supplier supplier, RoaringBitmap numbers) {
        String currency =
                new CatalogStore(database).currencyOf(supplier.catalog().name()).code();
        RuledSupplier ruled = supplier.ruled();
        List<NamedOffer> offers = new ArrayList<>();
        forEachStored(
                supplier.id(),
                numbers,
                stored -> offers.add(NamedOffer.of(stored.entity(), ruled, stored.state(true), currency)));
        return offers;
    }

    /** The products of a supplier's catalog, likewise. None if there are more than so many. */
    public Optional<List<NamedProduct>> namedProducts(Supplier supplier, int most) {
        RoaringBitmap taken = takenBy(supplier);
        return database.read(handle -> {
            CatalogRow catalog = CatalogRow.withId(handle, supplier.catalog().id());
            List<NamedProduct> products = new ArrayList<>();
            ProductTable.CATALOGS.scan(handle, catalog.id(), 0, stored -> {
                if (catalog.has(stored.entity())) {
                    products.add(named(stored, taken));
                }
                return products.size() <= most;
            });
            return products.size() <= most ? Optional.of(products) : Optional.empty();
        });
    }

    /** Those with these SKUs, in that order. */
    public List<NamedProduct> namedProducts(Supplier supplier, List<String> skus) {
        RoaringBitmap taken = takenBy(supplier);
        return database.read(handle -> {
            CatalogRow catalog = CatalogRow.withId(handle, supplier.catalog().id());
            List<NamedProduct> products = new ArrayList<>();
            for (String sku : skus) {
                StoredProduct stored = ProductTable.CATALOGS.find(
                        handle, Entity.of(catalog.id(), new SkuIndex(handle, catalog).find(sku)));
                if (stored != null) {
                    products.add(named(stored, taken));
                }
            }
            return products;
        });
    }

    /** The numbers of a supplier's offers for the products with these numbers. */
    public RoaringBitmap offersTiedTo(int supplier, RoaringBitmap products) {
        return existing(supplier, (product, withdrawn) -> products.contains(product));
    }

    /** The numbers of a supplier's offers that are not withdrawn. */
    public RoaringBitmap standing(int supplier) {
        return existing(supplier, (product, withdrawn) -> !withdrawn);
    }

    /** A page of those offers, in the order in which they were first listed. */
    public List<Offer> page(Supplier supplier, RoaringBitmap numbers, int offset, int limit) {
        return database.read(handle -> {
            List<Offer> offers = new ArrayList<>();
            for (int number : numbers.stream().skip(offset).limit(limit).toArray()) {
                offers.add(read(handle, supplier.ruled(), Entity.of(supplier.id(), number)));
            }
            return offers;
        });
    }

    /** Hands over those of a supplier's offers that have these numbers, a few read at a time. */
    public void forEach(RuledSupplier supplier, RoaringBitmap numbers, Consumer<Offer> consumer) {
        forEachStored(
                supplier.id(),
                numbers,
                stored -> consumer.accept(Offer.of(stored.entity(), supplier, stored.state(true))));
    }

    /** How many offers a supplier has ever had. */
    public int lastNumber(int supplier) {
        return database.read(handle -> OfferTable.OFFERS.lastNumber(handle, supplier));
    }

    /** Whether a supplier has, or had, an offer with that code. */
    public boolean hasCode(int supplier, String code) {
        return database.read(handle -> {
            AtomicBoolean found = new AtomicBoolean();
            OfferTable.OFFERS.scanCodes(handle, supplier, 0, entry -> {
                found.set(entry.sku().equals(code));
                return !found.get();
            });
            return found.get();
        });
    }

    /** All of a supplier's offers, deleted ones included. */
    public void forEachBrief(int supplier, OfferTable.BriefVisitor visitor) {
        database.read(handle -> {
            OfferTable.OFFERS.scanBriefs(handle, supplier, visitor);
            return true;
        });
    }

    private void forEachStored(int supplier, RoaringBitmap numbers, Consumer<StoredProduct> consumer) {
        BatchIterator parts = numbers.getBatchIterator();
        int[] part = new int[READ_AT_ONCE];
        while (parts.hasNext()) {
            long[] entities = Arrays.stream(part, 0, parts.nextBatch(part))
                    .mapToLong(number -> Entity.of(supplier, number))
                    .toArray();
            database.read(handle -> {
                OfferTable.OFFERS.visit(handle, entities, stored -> {
                    consumer.accept(stored);
                    return true;
                });
                return true;
            });
        }
    }

    /** The numbers of the products for which the supplier lists an offer now. */
    private RoaringBitmap takenBy(Supplier supplier) {
        return productsOf(supplier.id(), standing(supplier.id()));
    }

    private static NamedProduct named(StoredProduct stored, RoaringBitmap taken) {
        return NamedProduct.of(stored.state(true), taken.contains(Entity.number(stored.entity())));
    }

    private static Offer read(Handle handle, RuledSupplier supplier, long entity) throws SQLException {
        return Offer.of(
                entity,
                supplier,
                requireNonNull(OfferTable.OFFERS.find(handle, entity)).state(true));
    }

    private RoaringBitmap existing(int supplier, Selector selector) {
        RoaringBitmap numbers = new RoaringBitmap();
        database.read(handle -> {
            OfferTable.OFFERS.scanTies(handle, supplier, (offer, product, withdrawn) -> {
                if (selector.selects(product, withdrawn)) {
                    numbers.add(offer);
                }
            });
            return true;
        });
        numbers.andNot(new CatalogStore(database).deletedIn(supplier));
        return numbers;
    }
}
