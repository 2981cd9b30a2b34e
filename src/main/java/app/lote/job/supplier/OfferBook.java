package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobContext;
import app.lote.job.Recency;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowPlace;
import app.lote.model.change.RowRule;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Counts;
import app.lote.model.job.Job;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.OfferRule;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRef;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Database;
import app.lote.store.job.JobStore;
import app.lote.store.supplier.OfferStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ObjLongConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** All the offers for a catalog's products, as one run needs them to work products out again. */
final class OfferBook {
    private static final long[] NO_OFFERS = {};

    private final Database database;
    private final Recency recency;
    private final Job job;
    private final Map<Integer, Supplier> suppliers = new HashMap<>();
    private final @Nullable String currency;

    /** By product number, the offers that are or were tied to it. Each is looked at again before it counts. */
    private final Map<Integer, long[]> ties = new HashMap<>();

    private Set<Long> supplierJobs = Set.of();
    private int version = -1;

    /** What working a product out again may do. */
    enum Reach {
        /** One of its offers has changed. */
        CHANGE,
        /** None has, so the job only confirms the values that its offers would give anyway. */
        CONFIRM
    }

    OfferBook(Database database, Job job, Recency recency) {
        this.database = database;
        this.job = job;
        this.recency = recency;
        new SupplierStore(database).of(job.catalog().id()).forEach(supplier -> suppliers.put(supplier.id(), supplier));
        this.currency = new OfferStore(database).currencyOf(job.catalog().name());
    }

    Supplier supplier(SupplierRef ref) {
        Supplier supplier = suppliers.get(ref.id());
        if (supplier == null) {
            throw Failure.of(Reason.NOT_FOUND, "supplier.not-found", ref.name());
        }
        return supplier;
    }

    @Nullable
    String currency() {
        return currency;
    }

    /** Call it at the start of each batch. Returns whether other jobs have changed the catalog since the last. */
    boolean catchUp(OpenBatch batch) {
        recency.catchUp(batch);
        if (version == recency.version()) {
            return false;
        }
        version = recency.version();
        supplierJobs = new JobStore(database).idsOfSupplierJobs(job.catalog().id());
        ties.clear();
        for (int supplier : suppliers.keySet()) {
            batch.catalog(supplier).scan("tied_to", (offer, tie) -> tied(offer, Integer.parseInt(tie)));
        }
        return true;
    }

    /** Returns whether the same supplier has, or had, another offer for that product. */
    boolean tied(long offer, int product) {
        long[] known = ties.getOrDefault(product, NO_OFFERS);
        int at = Arrays.binarySearch(known, offer);
        if (at < 0) {
            long[] more = Arrays.copyOf(known, known.length + 1);
            more[known.length] = offer;
            Arrays.sort(more);
            ties.put(product, more);
        }
        return known.length > (at < 0 ? 0 : 1)
                && Arrays.stream(known)
                        .anyMatch(other -> other != offer && Entity.catalog(other) == Entity.catalog(offer));
    }

    /** The product that an offer is tied to; {@link Entity#NONE} if there is none, or it has been deleted. */
    long productOf(OpenBatch batch, ProductState offer) {
        long product = Entity.of(job.catalog().id(), Offer.tieOf(offer));
        return Offer.tieOf(offer) != 0 && batch.catalog().state(product).exists() ? product : Entity.NONE;
    }

    /**
     * Commits the work on each of these products, and empties the bitmap.
     *
     * @param checkpoint gives the one for a batch that has ended with that product's number
     */
    void inBatches(
            JobContext context,
            RoaringBitmap products,
            IntFunction<Checkpoint> checkpoint,
            ObjLongConsumer<OpenBatch> work) {
        NumberQueue queue = new NumberQueue(job.catalog().id(), products);
        while (!products.isEmpty()) {
            context.commit(batch -> {
                catchUp(batch);
                return checkpoint.apply(
                        queue.workOff(batch, next -> readAhead(batch, next), product -> work.accept(batch, product)));
            });
        }
    }

    /** Reads these products and all their offers with few queries. */
    void readAhead(OpenBatch batch, long[] products) {
        batch.catalog().readAhead(products);
        Arrays.stream(products)
                .flatMap(product -> Arrays.stream(ties.getOrDefault(Entity.number(product), NO_OFFERS)))
                .boxed()
                .collect(Collectors.groupingBy(Entity::catalog))
                .forEach((supplier, offers) -> batch.catalog(supplier)
                        .readAhead(offers.stream().mapToLong(offer -> offer).toArray()));
    }

    /**
     * Works a product out again from its offers, and reports what stands in the way. It counts no row.
     *
     * @param filler gives the product whatever else it lacks
     */
    Counts.Outcome rework(
            OpenBatch batch,
            RowPlace place,
            long entity,
            @Nullable Product filler,
            Reach reach,
            @Nullable BigDecimal maxChange) {
        ProductState stored = batch.catalog().state(entity);
        Product row = OfferRule.rowFor(stored.product(), offersOf(batch, entity), filler, currency);
        if (row.price() == null) { // no offer is left to give the price that may be waiting
            batch.overtakeSuppliers(entity, FieldKey.PRICE);
        }
        if (reach == Reach.CONFIRM) {
            row = onlyAgreeing(row, stored.product());
        }
        RowRule.Result result = new RowRule(maxChange, null).apply(place, row, null, stored, laterThan(entity));
        batch.apply(place, entity, row.sku(), result.merge(), false);
        batch.report(result, entity);
        return result.merge().outcome();
    }

    /** Whether the latest job to give that field, of those later than the recency's own, took it from offers. */
    boolean wasLastReworked(long entity, FieldKey field) {
        return recency.of(entity).giving(field).stream()
                .findFirst()
                .filter(supplierJobs::contains)
                .isPresent();
    }

    /** A price that comes of all the offers as they are now is not older than what another supplier's job made of them. */
    FieldMerge.LaterJobs laterThan(long entity) {
        return recency.of(entity, other -> !supplierJobs.contains(other));
    }

    List<Offer> offersOf(OpenBatch batch, long product) {
        List<Offer> offers = new ArrayList<>(1);
        for (long entity : ties.getOrDefault(Entity.number(product), NO_OFFERS)) {
            ProductState offer = batch.catalog(Entity.catalog(entity)).state(entity);
            if (offer.exists() && Offer.tieOf(offer) == Entity.number(product)) {
                offers.add(new Offer(requireNonNull(suppliers.get(Entity.catalog(entity))), offer));
            }
        }
        return offers;
    }

    private static Product onlyAgreeing(Product row, Product stored) {
        Product.Builder agreeing = row.toBuilder();
        if (!Objects.equals(row.get(Field.PRICE), stored.get(Field.PRICE))) {
            agreeing.set(Field.PRICE, null);
        }
        if (!Objects.equals(row.get(Field.STOCK), stored.get(Field.STOCK))) {
            agreeing.set(Field.STOCK, null);
        }
        return agreeing.build();
    }
}
