package app.lote.service.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.catalog.GivenName;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.change.FieldKey;
import app.lote.model.importing.ImportOptions;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.RulesSpec;
import app.lote.model.shop.Shop;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierRules;
import app.lote.queue.Caller;
import app.lote.service.job.JobSubmitter;
import app.lote.service.job.Jobs;
import app.lote.service.job.OptionsCheck;
import app.lote.service.origin.OriginEditor;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.job.JobRequest;
import app.lote.store.job.JobStore;
import app.lote.store.shop.ShopStore;
import app.lote.store.supplier.RuleFacts;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds, changes and removes suppliers. Whatever can move a price or a stock is left to a job. */
public final class SupplierEditor {
    private final Database database;
    private final SupplierStore store;
    private final OptionsCheck optionsCheck;
    private final OriginEditor origins;
    private final Jobs jobs;
    private final JobSubmitter submitter;
    private final Banks banks;
    private final ChangeNotifier changes;

    /**
     * What saving has come to.
     *
     * @param supplier as it is once the job is done
     * @param job the one that applies its new rules; null if no rule that can move a price or a stock has changed
     */
    public record Saved(Supplier supplier, @Nullable JobStatus job) {}

    public SupplierEditor(
            Database database,
            OptionsCheck optionsCheck,
            OriginEditor origins,
            Jobs jobs,
            JobSubmitter submitter,
            Banks banks,
            ChangeNotifier changes) {
        this.database = database;
        this.store = new SupplierStore(database);
        this.optionsCheck = optionsCheck;
        this.origins = origins;
        this.jobs = jobs;
        this.submitter = submitter;
        this.banks = banks;
        this.changes = changes;
    }

    /** The supplier with the rules that it will have once its queued edits have run. An edit starts from these. */
    public Supplier asQueued(Supplier saved) {
        return asQueued(database, saved);
    }

    static Supplier asQueued(Database database, Supplier saved) {
        // Jobs are read first, so that one which ends meanwhile is in the rules that are read next.
        List<JobStatus> unfinished = new JobStore(database).unfinishedOf(saved.ref());
        Supplier now = new SupplierStore(database).get(saved.ref());
        Map<String, String> queued = new HashMap<>();
        unfinished.stream().sorted(Comparator.comparingLong(JobStatus::id)).forEach(job -> {
            if (job.undo() == null
                    && job.state() != JobState.FAILED
                    && job.job().spec() instanceof RulesSpec edit
                    && !edit.isDryRun()) {
                queued.putAll(edit.changes());
            }
        });
        return now.with(RuleFacts.changed(now.rules(), queued));
    }

    /** Adds a supplier whose id is 0, and otherwise changes it. */
    public synchronized Saved save(SupplierEdit edit, Caller caller) {
        Supplier draft = checked(edit.supplier());
        SupplierEdit.ListEdit list = edit.list();
        Supplier saved = store.save(
                new SupplierEdit(draft, list, edit.columns()), list == null ? null : origins.originOf(draft, list));
        if (list != null) {
            origins.saveLink(saved, list);
        }
        changes.signal();
        RulesSpec rules = changeOf(asQueued(saved), draft.rules(), false);
        return new Saved(saved.with(draft.rules()), rules.changes().isEmpty() ? null : submit(saved, rules, caller));
    }

    /** Queues a dry run of a saved supplier's new rules, and saves nothing. */
    public JobStatus tryRules(Supplier draft, Caller caller) {
        Supplier tried = checked(draft);
        Supplier saved = asQueued(tried);
        return submit(saved, changeOf(saved, tried.rules(), true), caller);
    }

    /** Queues the job that takes the supplier's offers out of prices and stock, and then hides it. It can be undone. */
    public JobStatus remove(Supplier supplier, Caller caller) {
        return submitter.submit(
                () -> {
                    giveUpJobsOf(supplier);
                    return JobRequest.of(
                            changeOf(supplier, supplier.rules().with(SupplierRules.Standing.REMOVED), false),
                            supplier.catalog().name());
                },
                caller);
    }

    /** Queues the job that makes it the currency of a catalog's prices. No price is converted. */
    public JobStatus setCurrency(String catalog, String code, Caller caller) {
        RulesSpec spec = new RulesSpec(
                null,
                RulesSpec.Action.CURRENCY,
                Map.of(FieldKey.CURRENCY.name(), PriceFormula.currencyCode(code)),
                false);
        return submitter.submit(() -> JobRequest.of(spec, catalog), caller);
    }

    private void giveUpJobsOf(Supplier supplier) {
        List<JobStatus> unfinished = new JobStore(database).unfinishedOf(supplier.ref());
        for (JobStatus job : unfinished) {
            if (job.state() != JobState.FAILED || !job.canCancel()) {
                throw Failure.of(Reason.CONFLICT, "supplier.busy", supplier.name(), Long.toString(job.id()));
            }
        }
        unfinished.forEach(job -> jobs.cancel(job.id()));
    }

    private static RulesSpec changeOf(Supplier saved, SupplierRules rules, boolean dryRun) {
        Map<String, String> changed = RuleFacts.changesFrom(saved.rules(), rules);
        RulesSpec.Action action = RulesSpec.Action.EDIT;
        if (changed.size() == 1 && rules.standing() != saved.rules().standing()) {
            action = switch (rules.standing()) {
                case ACTIVE -> RulesSpec.Action.ACTIVATE;
                case PAUSED -> RulesSpec.Action.PAUSE;
                case REMOVED -> RulesSpec.Action.REMOVE;
            };
        }
        return new RulesSpec(saved.ref(), action, changed, dryRun);
    }

    private JobStatus submit(Supplier supplier, RulesSpec spec, Caller caller) {
        return submitter.submit(() -> JobRequest.of(spec, supplier.catalog().name()), caller);
    }

    /** With its name as that is stored, and with the rates of the banks that it follows. */
    private Supplier checked(Supplier draft) {
        String name = GivenName.require(GivenName.normalized(draft.name()), "supplier.bad-name");
        String catalog = draft.options().catalog();
        Supplier old = draft.id() == 0 ? null : store.get(draft.ref());
        store.requireFreeName(new SupplierRef(draft.id(), name));
        if (old != null && !old.catalog().name().equals(catalog)) {
            throw Failure.of(
                    Reason.CONFLICT,
                    "supplier.other-catalog",
                    name,
                    old.catalog().name());
        }
        if (old != null
                && !draft.rules()
                        .formula()
                        .exchange()
                        .equals(old.rules().formula().exchange())) {
            requireForeignRates(draft.rules().formula().exchange(), catalog);
        }
        ImportOptions options = optionsCheck.asGiven(draft.options(), Duration.ZERO);
        requireShopOn(catalog, draft.defaults().publishTo());
        PriceFormula before =
                old == null ? PriceFormula.NONE : asQueued(old).rules().formula();
        return new Supplier(
                draft.id(),
                name,
                new CatalogRef(draft.catalog().id(), catalog),
                draft.rules().with(banks.completed(draft.rules().formula(), before, catalog)),
                new Supplier.Defaults(options, draft.defaults().publishTo()),
                old == null ? List.of() : old.lists());
    }

    /** A new rate for the catalog's own currency would never be used. */
    private void requireForeignRates(Map<String, BigDecimal> rates, String catalog) {
        String own = new CatalogStore(database).currencyOf(catalog).code();
        if (own != null && rates.getOrDefault(own, BigDecimal.ONE).compareTo(BigDecimal.ONE) != 0) {
            throw Failure.of(Reason.INVALID, "supplier.rate-for-own", own);
        }
    }

    private void requireShopOn(String catalog, Supplier.@Nullable Destination destination) {
        for (Shop shop : destination == null ? List.<Shop>of() : new ShopStore(database).all()) {
            if (shop.id() == requireNonNull(destination).shop()
                    && !shop.catalog().name().equals(catalog)) {
                throw Failure.of(
                        Reason.INVALID,
                        "supplier.shop-elsewhere",
                        shop.name(),
                        shop.catalog().name(),
                        catalog);
            }
        }
    }
}
