package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.job.EntityQueue;
import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.job.Recency;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.HeldChange;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Counts;
import app.lote.model.job.Progress;
import app.lote.model.job.spec.RulesSpec;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.PriceGuard;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.change.Journal;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Database;
import app.lote.store.supplier.OfferStore;
import app.lote.store.supplier.RuleFacts;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Saves rules, and derives every product that they reach. The checkpoint's position is the number of the last that is done. */
public final class RulesHandler implements JobHandler {
    private final Database database;

    public RulesHandler(Database database) {
        this.database = database;
    }

    @Override
    public void run(JobContext context) {
        RulesSpec spec = (RulesSpec) context.job().spec();
        int catalog = context.job().catalog().id();
        OfferStore offers = new OfferStore(database);
        RoaringBitmap products = spec.supplier() == null
                ? offers.suppliedIn(catalog)
                : offers.productsOf(spec.supplier().id());
        products.andNot(new CatalogStore(database).deletedIn(catalog));
        products.remove(0L, context.checkpoint().position() + 1);
        Recency recency = new Recency(new Journal(database), context);
        context.commit(batch -> {
            Checkpoint from = context.checkpoint();
            // A dry run stores no rule, so each of its runs has to assume them anew.
            if (from.phase() == Checkpoint.Phase.PREPARE || spec.isDryRun()) {
                state(batch, spec, recency);
            }
            return from.withTotal(from.counts().cursor() + products.getCardinality())
                    .at(Checkpoint.Phase.ROWS, from.position());
        });
        context.meter().begin(Progress.Activity.SAVING, context.checkpoint());
        PriceGuard guard = guardFor(spec);
        new EntityQueue(catalog, products)
                .deriveEach(
                        context,
                        (batch, product) -> derive(batch, spec, product, guard),
                        last -> context.checkpoint().at(Checkpoint.Phase.ROWS, last));
        if (spec.move() != null) {
            FollowingPublish.queue(database, context, requireNonNull(spec.supplier()), spec.callbacks());
        }
    }

    private static void state(OpenBatch batch, RulesSpec spec, Recency recency) {
        SupplierRef supplier = spec.supplier();
        if (supplier == null) {
            Optional.ofNullable(spec.changes().get(FieldKey.CURRENCY.name())).ifPresent(batch.pricing()::stateCurrency);
            return;
        }
        batch.pricing().stateRules(supplier, spec.changes(), recency.of(Entity.of(supplier.id(), 0)));
        if (spec.action() == RulesSpec.Action.REMOVE) {
            Stream.of(HeldChange.Target.LIST, HeldChange.Target.WITHDRAWAL, HeldChange.Target.TIE)
                    .forEach(target -> batch.holds().overtake(supplier.id(), target, any -> true));
        }
    }

    private static PriceGuard guardFor(RulesSpec spec) {
        if (spec.action() == RulesSpec.Action.REVIEW) {
            return PriceGuard.of(PriceGuard.Mode.HOLD_ALL);
        }
        boolean afresh =
                spec.action() == RulesSpec.Action.REPRICE || spec.changes().containsKey(RuleFacts.MAX_CHANGE);
        return afresh ? PriceGuard.of(PriceGuard.Mode.AFRESH) : PriceGuard.USUAL;
    }

    private static void derive(OpenBatch batch, RulesSpec spec, long product, PriceGuard guard) {
        RowPlace place = new RowPlace(0, Entity.number(product));
        ProductState stored = batch.catalog().state(product);
        Map<FieldKey, @Nullable Value> givenBack = new LinkedHashMap<>();
        if (spec.action() == RulesSpec.Action.REPRICE) {
            Stream.of(FieldKey.CHOSEN, FieldKey.DISMISSED)
                    .filter(fact -> stored.get(fact) != null)
                    .forEach(fact -> givenBack.put(fact, null));
        }
        JournalEntry entry =
                batch.derive(place, product, FieldMerge.amending(stored, givenBack, FieldMerge.LaterJobs.NONE), guard);
        batch.count(Counts.Outcome.of(entry.kind(), false));
        FieldChange kept = spec.action() == RulesSpec.Action.REVIEW ? entry.changeOf(FieldKey.COUNTED) : null;
        if (kept != null && kept.after() instanceof Value.Quantity offered) {
            Message why = Message.of(
                    "supplier.held.stock",
                    offered.number(),
                    requireNonNullElse(stored.product().stock(), BigDecimal.ZERO));
            batch.holds()
                    .hold(
                            Problem.about(place, Problem.Kind.HELD, entry.sku(), why),
                            HeldChange.Target.RULES_STOCK,
                            product,
                            FieldKey.STOCK,
                            offered);
        }
    }
}
