package app.lote.service.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.job.supplier.ListForecaster;
import app.lote.job.supplier.UnlistedOffers;
import app.lote.model.catalog.GivenName;
import app.lote.model.catalog.Product;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.ListSource;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.JobSpec;
import app.lote.model.job.spec.OffersSpec;
import app.lote.model.job.spec.RulesSpec;
import app.lote.model.run.Callbacks;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Quotation;
import app.lote.model.supplier.RuleRemarks;
import app.lote.model.supplier.Sourcing;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierFit;
import app.lote.model.supplier.Units;
import app.lote.queue.Caller;
import app.lote.service.job.JobSubmitter;
import app.lote.service.job.ListSources;
import app.lote.service.job.Report;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.job.JobRequest;
import app.lote.store.job.JobStore;
import app.lote.store.supplier.OfferStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** The user's suppliers and their offers. {@code Imports} takes their lists in, and {@link ListSchedule} fetches them. */
public final class Suppliers {
    private final Database database;
    private final SupplierStore store;
    private final OfferStore offers;
    private final Costs costs;
    private final ListSources lists;
    private final SupplierEditor editor;
    private final JobSubmitter submitter;
    private final Clock clock;

    /** A page of offers, and how many there are in all. */
    public record OfferPage(List<Offer> offers, int total) {}

    public Suppliers(Database database, ListSources lists, SupplierEditor editor, JobSubmitter submitter, Clock clock) {
        this.clock = clock;
        this.database = database;
        this.store = new SupplierStore(database);
        this.offers = new OfferStore(database);
        this.costs = new Costs(database);
        this.lists = lists;
        this.editor = editor;
        this.submitter = submitter;
    }

    public SupplierEditor editor() {
        return editor;
    }

    /** In the order in which they were added. */
    public List<Supplier> all() {
        return store.all();
    }

    public Optional<Supplier> find(String name) {
        return store.find(GivenName.normalized(name));
    }

    public Optional<Supplier> withId(int id) {
        return all().stream().filter(supplier -> supplier.id() == id).findFirst();
    }

    public Supplier get(String name) {
        return find(name).orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "supplier.not-found", name));
    }

    /** What is odd about the rules of a supplier, which need not be saved. A markup rule makes it read the whole catalog. */
    public List<Message> remarksOn(Supplier supplier) {
        CatalogStore catalogs = new CatalogStore(database);
        return RuleRemarks.on(
                supplier, all(), field -> catalogs.valuesOf(supplier.catalog().name(), field, Integer.MAX_VALUE));
    }

    /** Those with which its list is imported, with these callbacks where it has none. */
    public ImportOptions optionsOf(Supplier supplier, Callbacks otherwise) {
        return lists.optionsOf(supplier, otherwise);
    }

    /** Whose list a file may be. It reads only the file's start. */
    public SupplierFit fit(Path file, ReadOptions reading) {
        return lists.fit(file, reading);
    }

    /** Whether to ask whose a file is, although its headers are no supplier's: nobody has imported such a file yet. */
    public boolean isStranger(Path file, ImportOptions options) {
        return lists.isStranger(file, options);
    }

    /**
     * What a supplier, which need not be saved, would make of a file's first rows.
     *
     * @param reading what the user has chosen for this file, over what Lote remembers
     * @param fetch the link that the file came from; null for none
     */
    public ListForecast forecast(
            Path file,
            Supplier draft,
            ReadOptions reading,
            ListSource.Answers answers,
            ListSource.@Nullable Fetch fetch,
            boolean wholeFile) {
        try {
            return new ListForecaster(database, draft, file, reading, answers, fetch)
                    .forecast(clock.instant(), wholeFile);
        } catch (UncheckedIOException e) {
            throw Disk.cannotRead(file, requireNonNull(e.getCause()));
        }
    }

    /** Gives the supplier's products whose price a person has chosen back to the rules. A locked price stays. */
    public JobStatus reprice(String name, boolean dryRun, Caller caller) {
        Supplier supplier = get(name);
        return submit(supplier, new RulesSpec(supplier.ref(), RulesSpec.Action.REPRICE, Map.of(), dryRun), caller);
    }

    /** By SKU, for those of these products that have or had offers. */
    public Map<String, Sourcing> sourcing(String catalog, List<Product> products) {
        return offers.sourcing(catalog, products.stream().map(Product::sku).toList());
    }

    public Sourcing sourcing(String catalog, Product product) {
        return sourcing(catalog, List.of(product)).getOrDefault(product.sku(), Sourcing.none(product));
    }

    /** How the rules come to a product's price, if they give that one. The price is as a held change has it. */
    public Optional<Message> workingOf(String catalog, String sku, String price) {
        return Optional.ofNullable(offers.sourcing(catalog, List.of(sku)).get(sku))
                .map(Sourcing::best)
                .filter(best -> best.price() != null
                        && best.price().amount().toPlainString().equals(price))
                .map(Quotation::working);
    }

    /** The supplier's offers that are tied to no product of the catalog: those that a person has ignored, or the others. */
    public OfferPage unmatched(Supplier supplier, boolean ofIgnored, int offset, int limit) {
        RoaringBitmap numbers = offers.unmatched(supplier, ofIgnored);
        return new OfferPage(offers.page(supplier, numbers, offset, limit), numbers.getCardinality());
    }

    public TieSuggestions suggestions() {
        return new TieSuggestions(database);
    }

    public Costs costs() {
        return costs;
    }

    public SupplierPages pages() {
        return new SupplierPages(database, costs);
    }

    public TieFiles tieFiles() {
        return new TieFiles(database);
    }

    /** Adds offers as products, under the supplier's codes. */
    public JobStatus addAsProducts(Supplier supplier, List<String> codes, Caller caller) {
        return submit(supplier, OffersSpec.of(supplier.ref(), OffersSpec.Action.ADD, codes), caller);
    }

    /** The product is so many of the offer's units, or with null just one. */
    public JobStatus tie(Supplier supplier, String code, String sku, @Nullable Units units, Caller caller) {
        return tie(supplier, Map.of(code, sku), units == null ? "1" : units.asTyped(), caller);
    }

    /** As one job. An offer that is tied to that product already keeps its units. */
    public JobStatus tieAll(Supplier supplier, Map<String, String> skusByCode, Caller caller) {
        return tie(supplier, skusByCode, null, caller);
    }

    /** Frees an offer from its product. Matching then leaves it alone, until it is tied by hand. */
    public JobStatus untie(Supplier supplier, String code, Caller caller) {
        return submit(supplier, OffersSpec.of(supplier.ref(), OffersSpec.Action.UNTIE, List.of(code)), caller);
    }

    /** Takes offers that have no product out of the {@link #unmatched} ones. */
    public JobStatus ignore(Supplier supplier, List<String> codes, Caller caller) {
        return submit(supplier, OffersSpec.of(supplier.ref(), OffersSpec.Action.IGNORE, codes), caller);
    }

    public JobStatus unignore(Supplier supplier, List<String> codes, Caller caller) {
        return submit(supplier, OffersSpec.of(supplier.ref(), OffersSpec.Action.UNIGNORE, codes), caller);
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
        OffersSpec spec = OffersSpec.of(requireNonNull(job.supplier()), OffersSpec.Action.WITHDRAW, List.of());
        return submitter.submit(() -> JobRequest.childOf(job.job(), spec, false), caller);
    }

    private static boolean isWholeList(JobStatus job) {
        return job.supplier() != null
                && Report.coversWholeSheet(job)
                && job.whyNoUndo().isEmpty();
    }

    private JobStatus tie(Supplier supplier, Map<String, String> skusByCode, @Nullable String units, Caller caller) {
        List<String> codes = List.copyOf(skusByCode.keySet());
        List<String> skus = codes.stream().map(skusByCode::get).toList();
        return submit(supplier, new OffersSpec(supplier.ref(), OffersSpec.Action.TIE, codes, skus, units), caller);
    }

    private JobStatus submit(Supplier supplier, JobSpec spec, Caller caller) {
        return submitter.submit(() -> JobRequest.of(spec, supplier.catalog().name()), caller);
    }
}
