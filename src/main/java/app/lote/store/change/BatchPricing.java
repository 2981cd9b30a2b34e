package app.lote.store.change;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.job.Job;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Quotation;
import app.lote.model.supplier.RuledSupplier;
import app.lote.model.supplier.Sourcing;
import app.lote.store.catalog.CatalogCurrency;
import app.lote.store.supplier.RuleFacts;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What prices are derived from, as one batch sees it. */
public final class BatchPricing {
    private final OpenBatch batch;
    private final Deriver deriver;
    private final Job job;

    BatchPricing(OpenBatch batch, Deriver deriver, Job job) {
        this.batch = batch;
        this.deriver = deriver;
        this.job = job;
    }

    /** Refuses one that has been removed. */
    public RuledSupplier supplier(SupplierRef ref) {
        RuledSupplier supplier = deriver.supplier(batch.handle(), ref.id());
        if (supplier == null) {
            throw Failure.of(Reason.NOT_FOUND, "supplier.not-found", ref.name());
        }
        return supplier;
    }

    /** Only for an offer whose supplier has not been removed. */
    public RuledSupplier supplierOf(long offer) {
        return requireNonNull(deriver.supplier(batch.handle(), Entity.catalog(offer)));
    }

    public CatalogCurrency currency() {
        return deriver.currency(batch.handle());
    }

    /** Stores it as the catalog's. A dry run only goes on as if it had. */
    public void stateCurrency(String code) {
        if (job.spec().isDryRun()) {
            deriver.assume(code);
        } else {
            state(job.catalog().id(), Map.of(FieldKey.CURRENCY.name(), code), FieldMerge.LaterJobs.NONE);
        }
    }

    /** Changes those of a supplier's rules, given as in {@link RulesSpec#changes}. A dry run only goes on as if it had. */
    public void stateRules(SupplierRef ref, Map<String, String> changes, FieldMerge.LaterJobs later) {
        RuledSupplier saved = supplier(ref);
        if (job.spec().isDryRun()) {
            assume(new RuledSupplier(ref.id(), ref.name(), RuleFacts.changed(saved.rules(), changes)));
        } else {
            state(ref.id(), changes, later);
        }
    }

    /** For a dry run. The supplier need not be saved. */
    public void assume(RuledSupplier supplier) {
        deriver.assume(supplier);
    }

    /** Whether the rules may differ from those that the stored prices follow, as in a dry run. */
    public boolean assumesRules() {
        return deriver.assumesRules();
    }

    /** Reads these products and all their offers with few queries. */
    public void readAhead(long[] products) {
        deriver.readAhead(batch, products);
    }

    public Sourcing sourcingOf(long product) {
        ProductState state = batch.catalog().state(product);
        List<Offer> offers = deriver.offersOf(batch, state);
        return new Sourcing(
                state,
                offers,
                Quotation.best(Quotation.of(offers, state.product(), currency().code())));
    }

    private void state(int owner, Map<String, String> facts, FieldMerge.LaterJobs later) {
        long entity = Entity.of(owner, 0);
        Map<FieldKey, @Nullable Value> proposed = new LinkedHashMap<>();
        facts.forEach((name, text) -> proposed.put(FieldKey.named(name), text.isEmpty() ? null : new Value.Text(text)));
        batch.state(
                RowPlace.NONE, entity, FieldMerge.amending(batch.catalog(owner).state(entity), proposed, later), false);
    }
}
