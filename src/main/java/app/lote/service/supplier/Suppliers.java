package app.lote.service.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.job.supplier.ListTrials;
import app.lote.job.supplier.UnlistedOffers;
import app.lote.model.catalog.GivenName;
import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.importing.ImportOptions;
import app.lote.model.job.Job;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.Callbacks;
import app.lote.model.job.spec.JobSpec;
import app.lote.model.job.spec.OffersSpec;
import app.lote.model.job.spec.RepriceSpec;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.shop.Shop;
import app.lote.model.supplier.LinkPlan;
import app.lote.model.supplier.ListTrial;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Sourcing;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierFit;
import app.lote.model.supplier.SupplierRef;
import app.lote.model.supplier.SupplierRules;
import app.lote.queue.Caller;
import app.lote.remote.link.Link;
import app.lote.service.Imports;
import app.lote.service.JobSubmitter;
import app.lote.service.Report;
import app.lote.service.shop.Shops;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.job.CatalogRemover;
import app.lote.store.job.JobRequest;
import app.lote.store.job.JobStore;
import app.lote.store.supplier.OfferStore;
import app.lote.store.supplier.OriginFile;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** The user's suppliers and their offers. {@code Imports} takes their lists in, and {@link LinkSchedule} fetches them. */
public final class Suppliers {

    private final Database database;
    private final SupplierStore store;
    private final OfferStore offers;
    private final OriginFile links;
    private final ListSources lists;
    private final Imports imports;
    private final JobSubmitter submitter;
    private final CatalogRemover remover;
    private final Shops shops;
    private final ChangeNotifier changes;

    /** A page of offers, and how many there are in all. */
    public record OfferPage(List<Offer> offers, int total) {}

    public Suppliers(
            Database database,
            ListSources lists,
            Imports imports,
            JobSubmitter submitter,
            CatalogRemover remover,
            Shops shops,
            ChangeNotifier changes) {
        this.database = database;
        this.store = new SupplierStore(database);
        this.offers = new OfferStore(database);
        this.links = new OriginFile(database.folder());
        this.lists = lists;
        this.imports = imports;
        this.submitter = submitter;
        this.remover = remover;
        this.shops = shops;
        this.changes = changes;
    }

    /** In the order in which they were added. */
    public List<Supplier> all() {
        return store.all();
    }

    public Optional<Supplier> find(String name) {
        return store.find(GivenName.normalized(name));
    }

    public Supplier get(String name) {
        return find(name).orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "supplier.not-found", name));
    }

    /**
     * Adds a supplier whose id is 0, and otherwise replaces its rules. A price follows them once its offer changes, or on a reprice.
     *
     * @param link null leaves its link as it is, and empty text removes it. The supplier's own {@link LinkPlan#host} is not used
     */
    public synchronized Supplier save(Supplier draft, @Nullable String link) {
        String name = GivenName.require(GivenName.normalized(draft.name()), "supplier.bad-name");
        Supplier old = draft.id() == 0 ? null : store.get(draft.ref());
        if (old == null && find(name).isPresent()) {
            throw Failure.of(Reason.CONFLICT, "supplier.name-taken", name);
        }
        if (old != null && !old.catalog().name().equals(draft.options().catalog())) {
            throw Failure.of(
                    Reason.CONFLICT,
                    "supplier.other-catalog",
                    name,
                    old.catalog().name());
        }
        requireForeignRates(draft, old);
        imports.complete(draft.options(), Duration.ZERO);
        LinkPlan plan = new LinkPlan(
                link == null
                        ? hostOf(old)
                        : link.isBlank() ? null : Link.of(link).host(),
                draft.link().everyHours(),
                draft.link().publishTo());
        requireWorkable(plan, draft.options().catalog());
        Supplier saved = store.save(new Supplier(
                draft.id(),
                name,
                new Job.Catalog(draft.catalog().id(), draft.options().catalog()),
                draft.rules(),
                draft.options(),
                plan));
        if (link != null) {
            links.save(OriginFile.keyOf(saved.ref()), link.isBlank() ? null : link.strip());
            store.saveLastLinkJob(saved.id(), null);
        }
        changes.signal();
        return saved;
    }

    /** How many products have some of this supplier's stock in their own. Reads all of its offers. */
    public int productsStockedBy(Supplier supplier) {
        boolean sold = supplier.rules().stock() == SupplierRules.StockOwner.SUPPLIER;
        RoaringBitmap stocked = new RoaringBitmap();
        offers.forEachOffer(supplier, offer -> {
            boolean inStock =
                    !offer.withdrawn() && offer.stock() != null && offer.stock().signum() > 0;
            if (sold && inStock && offer.product() != Entity.NONE) {
                stocked.add(Entity.number(offer.product()));
            }
        });
        return stocked.getCardinality();
    }

    /** Forgets the supplier and its offers. Its products keep the prices and stock that they have. */
    public void remove(String name) {
        SupplierRef supplier = get(name).ref();
        remover.removeSupplier(supplier);
        links.save(OriginFile.keyOf(supplier), null);
    }

    /** Those with which its list is imported, with these callbacks where it has none. */
    public ImportOptions optionsOf(Supplier supplier, Callbacks otherwise) {
        return lists.optionsOf(supplier, otherwise);
    }

    /** Whose list a file may be. It reads only the file's start. */
    public SupplierFit fit(Path file, ReadOptions reading) {
        return lists.fit(file, reading);
    }

    /** What a supplier, which need not be saved, would make of a file. It reads both the file and the catalog. */
    public ListTrial trial(Path file, Supplier draft) {
        try {
            return new ListTrials(database).of(file, draft);
        } catch (UncheckedIOException e) {
            throw Disk.cannotRead(file, requireNonNull(e.getCause()));
        }
    }

    /** Works the supplier's products out again, by the rules as they are now. */
    public JobStatus reprice(String name, boolean dryRun, Caller caller) {
        Supplier supplier = get(name);
        return submit(supplier, new RepriceSpec(supplier.ref(), dryRun, null), caller);
    }

    /** By SKU, for those of these products that have any. It reads all of the catalog's offers, so ask for a page at once. */
    public Map<String, Sourcing> sourcing(String catalog, List<Product> products) {
        Map<String, List<Offer>> found =
                offers.of(catalog, products.stream().map(Product::sku).toList());
        String currency = found.isEmpty() ? null : offers.currencyOf(catalog);
        Map<String, Sourcing> sourcing = new HashMap<>();
        for (Product product : products) {
            Optional.ofNullable(found.get(product.sku()))
                    .ifPresent(its -> sourcing.put(product.sku(), Sourcing.of(product, its, currency)));
        }
        return sourcing;
    }

    public Sourcing sourcing(String catalog, Product product) {
        return sourcing(catalog, List.of(product)).getOrDefault(product.sku(), Sourcing.NONE);
    }

    /** The supplier's offers that are tied to no product of the catalog. */
    public OfferPage unmatched(Supplier supplier, int offset, int limit) {
        RoaringBitmap numbers = offers.unmatched(supplier);
        return new OfferPage(offers.page(supplier, numbers, offset, limit), numbers.getCardinality());
    }

    /** Adds offers as products, under the supplier's codes. */
    public JobStatus addAsProducts(Supplier supplier, List<String> codes, Caller caller) {
        return submit(
                supplier,
                new OffersSpec(
                        supplier.ref(),
                        OffersSpec.Action.ADD,
                        codes.stream().distinct().toList(),
                        null),
                caller);
    }

    public JobStatus tie(Supplier supplier, String code, String sku, Caller caller) {
        return submit(supplier, new OffersSpec(supplier.ref(), OffersSpec.Action.TIE, List.of(code), sku), caller);
    }

    /** How many of the offers that a list left out could still be withdrawn. */
    public int withdrawable(JobStatus list) {
        return isWholeList(list)
                ? new UnlistedOffers(database, list.job()).standing().getCardinality()
                : 0;
    }

    /** Withdraws the offers that a list left out, however many they are. */
    public JobStatus withdrawUnlisted(long list, Caller caller) {
        JobStatus job = new JobStore(database).status(list);
        Failure.refuseIf(job.whyNoUndo());
        if (!isWholeList(job)) {
            throw Failure.of(Reason.INVALID, "supplier.no-whole-list", Long.toString(list));
        }
        OffersSpec spec = new OffersSpec(requireNonNull(job.supplier()), OffersSpec.Action.WITHDRAW, List.of(), null);
        return submitter.submit(() -> JobRequest.childOf(job.job(), spec, false), caller);
    }

    private static boolean isWholeList(JobStatus job) {
        return job.supplier() != null
                && Report.coversWholeSheet(job)
                && job.whyNoUndo().isEmpty();
    }

    private JobStatus submit(Supplier supplier, JobSpec spec, Caller caller) {
        return submitter.submit(() -> JobRequest.of(spec, supplier.catalog().name()), caller);
    }

    /** A new rate for the catalog's own currency would never be used. */
    private void requireForeignRates(Supplier draft, @Nullable Supplier old) {
        Map<String, BigDecimal> rates = draft.rules().formula().exchange();
        if (old == null || rates.equals(old.rules().formula().exchange())) {
            return;
        }
        String own = offers.currencyOf(old.catalog().name());
        if (own != null && rates.getOrDefault(own, BigDecimal.ONE).compareTo(BigDecimal.ONE) != 0) {
            throw Failure.of(Reason.INVALID, "supplier.rate-for-own", own);
        }
    }

    private void requireWorkable(LinkPlan plan, String catalog) {
        if (plan.everyHours() != null && plan.host() == null) {
            throw Failure.of(Reason.INVALID, "supplier.link.needed");
        }
        Shop shop = plan.publishTo() == null ? null : shops.get(plan.publishTo());
        if (shop != null && !shop.catalog().name().equals(catalog)) {
            throw Failure.of(
                    Reason.INVALID,
                    "supplier.shop-elsewhere",
                    shop.name(),
                    shop.catalog().name(),
                    catalog);
        }
    }

    private static @Nullable String hostOf(@Nullable Supplier supplier) {
        return supplier == null ? null : supplier.link().host();
    }
}
