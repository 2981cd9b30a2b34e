package app.lote.service.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.ProductMatcher;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.change.Entity;
import app.lote.model.cost.CostTally;
import app.lote.model.cost.OfferMove;
import app.lote.model.cost.TiedOffer;
import app.lote.model.job.JobStatus;
import app.lote.model.supplier.OfferState;
import app.lote.model.supplier.Quotation;
import app.lote.model.supplier.Supplier;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.job.JobStore;
import app.lote.store.supplier.CostStore;
import app.lote.store.supplier.OfferStore;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** A supplier's lists and offers, as its page shows them. */
public final class SupplierPages {
    /** How many tied offers are tried for one that gives a price. */
    private static final int TRIED_FOR_EXAMPLE = 200;

    /** More take too much memory to be read beside an import, unless the owner asks. */
    private static final int MOST_READ_AHEAD = 100_000;

    private final Database database;
    private final Costs costs;
    private final CostStore store;
    private final OfferStore offers;
    private final JobStore jobs;

    /**
     * A supplier at a glance.
     *
     * @param lastList the latest that has come, whatever became of it; null if none has
     * @param moved by its last list with costs
     */
    public record Summary(
            Supplier supplier,
            @Nullable JobStatus lastList,
            Map<OfferState, Integer> offers,
            CostTally moved,
            boolean firstList) {
        public int count(OfferState state) {
            return offers.getOrDefault(state, 0);
        }

        /** The offers that it lists now. */
        public int listed() {
            return count(OfferState.TIED) + count(OfferState.UNMATCHED) + count(OfferState.IGNORED);
        }
    }

    /** A list that has come. Its tally is null unless it stands. */
    public record ArrivedList(JobStatus job, @Nullable CostTally tally) {
        public int count(OfferMove.Kind kind) {
            return tally == null ? 0 : tally.count(kind);
        }
    }

    SupplierPages(Database database, Costs costs) {
        this.costs = costs;
        this.database = database;
        this.store = new CostStore(database);
        this.offers = new OfferStore(database);
        this.jobs = new JobStore(database);
    }

    public Summary summaryOf(Supplier supplier) {
        List<Long> lists = store.listJobs(supplier.id());
        Map<OfferState, Integer> counts = new EnumMap<>(OfferState.class);
        offers.byState(supplier).forEach((state, numbers) -> counts.put(state, numbers.getCardinality()));
        Costs.LastList last = costs.lastList(supplier);
        return new Summary(
                supplier, lists.isEmpty() ? null : jobs.status(lists.get(0)), counts, last.moved(), last.isFirst());
    }

    /** Works out what the overview and the supplier's page will ask for, so that they need not wait for it. */
    public void readAhead(Supplier supplier) {
        if (offers.lastNumber(supplier.id()) <= MOST_READ_AHEAD) {
            costs.lastList(supplier);
            costs.history(supplier, false);
        }
    }

    public int listCount(Supplier supplier) {
        return store.listJobs(supplier.id()).size();
    }

    /** Latest first. */
    public List<ArrivedList> lists(Supplier supplier, int offset, int limit) {
        Map<Long, @Nullable CostTally> tallies = new HashMap<>();
        costs.history(supplier, false).forEach(list -> tallies.put(list.job(), list.tally()));
        List<Long> page =
                store.listJobs(supplier.id()).stream().skip(offset).limit(limit).toList();
        return jobs.withNumbers(page).stream()
                .map(job -> new ArrivedList(job, tallies.get(job.id())))
                .toList();
    }

    /** For each state, the numbers of the offers whose code, name or barcode has these words. */
    public Map<OfferState, RoaringBitmap> find(Supplier supplier, String words) {
        Map<OfferState, RoaringBitmap> byState = offers.byState(supplier);
        ProductMatcher matcher = new ProductMatcher(ProductQuery.all("").searching(words));
        if (!matcher.takesAll()) {
            RoaringBitmap matching = new RoaringBitmap();
            offers.forEach(supplier.ruled(), RoaringBitmap.or(byState.values().iterator()), offer -> {
                if (matcher.matches(offer.listed())) {
                    matching.add(Entity.number(offer.entity()));
                }
            });
            byState.values().forEach(numbers -> numbers.and(matching));
        }
        return byState;
    }

    /** The offers with these numbers, in this order. */
    public List<TiedOffer> offers(Supplier supplier, int[] numbers) {
        return store.withProducts(supplier, numbers);
    }

    /** One of its offers with every step from its cost to a price, if one of the first that are tied gives a price. */
    public Optional<Quotation> example(Supplier supplier) {
        int[] first = requireNonNull(offers.byState(supplier).get(OfferState.TIED))
                .limit(TRIED_FOR_EXAMPLE)
                .toArray();
        String currency =
                new CatalogStore(database).currencyOf(supplier.catalog().name()).code();
        return store.withProducts(supplier, first).stream()
                .flatMap(tied -> tied.product() == null
                        ? Stream.empty()
                        : Quotation.of(List.of(tied.offer()), tied.product().product(), currency).stream())
                .filter(quoted -> quoted.price() != null)
                .findFirst();
    }
}
