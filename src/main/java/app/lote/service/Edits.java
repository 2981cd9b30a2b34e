package app.lote.service;

import static java.util.Objects.requireNonNull;

import app.lote.job.edit.BulkPlanner;
import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.CatalogRef;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.change.ProductEdit;
import app.lote.model.job.BulkPlan;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.BulkEdit;
import app.lote.model.job.spec.EditSpec;
import app.lote.model.settings.Settings;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.RowMend;
import app.lote.model.sheet.RowPlace;
import app.lote.queue.Caller;
import app.lote.queue.JobRunner;
import app.lote.service.job.JobSubmitter;
import app.lote.service.settings.Preferences;
import app.lote.sheet.row.RowMends;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.files.FileCopies;
import app.lote.store.job.JobRequest;
import app.lote.store.job.JobStore;
import app.lote.store.removal.CatalogRemover;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Changes made by hand. Each is a job with a number, which can be undone. It runs on the caller's thread and does not wait
 * for a running import; each call returns its status when it has ended.
 */
public final class Edits {
    private static final int MOST_CHANGED_AT_ONCE = 2_000;

    private final Database database;
    private final Catalogs catalogs;
    private final JobStore jobs;
    private final JobRunner runner;
    private final JobSubmitter submitter;
    private final CatalogRemover remover;
    private final Preferences preferences;

    public Edits(
            Database database,
            Catalogs catalogs,
            JobRunner runner,
            JobSubmitter submitter,
            CatalogRemover remover,
            Preferences preferences) {
        this.database = database;
        this.catalogs = catalogs;
        this.jobs = new JobStore(database);
        this.runner = runner;
        this.submitter = submitter;
        this.remover = remover;
        this.preferences = preferences;
    }

    /**
     * Changes one product.
     *
     * @param typed values as the user typed them, by a field's key or an extra column's header; empty text clears
     * @param lock null locks a price that is set here, and otherwise leaves the lock as it is
     * @param decimal how a number such as "1.250" is read; null refuses one
     */
    public JobStatus change(
            String catalog,
            String sku,
            Map<String, String> typed,
            @Nullable Boolean lock,
            @Nullable DecimalMark decimal,
            Caller caller) {
        return once(caller, () -> {
            Product product = catalogs.get(catalog, sku).product();
            ProductEdit edit = new ProductEdit(
                    sku,
                    ProductEdit.Action.CHANGE,
                    new TypedFields(product, decimal, Field.PRICE.label()).read(typed),
                    lock);
            return JobRequest.of(EditSpec.of(List.of(edit)), catalog);
        });
    }

    /**
     * Works out what that action would do to the products of a query, and changes nothing.
     *
     * @param category as typed, for that action alone; a blank clears it
     * @param progress told which share is done; it may throw to give up
     */
    public BulkPlan plan(ProductQuery query, BulkEdit.Action action, String category, DoubleConsumer progress) {
        catalogs.require(query.catalog());
        CatalogStore store = new CatalogStore(database);
        String name = action == BulkEdit.Action.CATEGORY ? TypedFields.clean(category) : "";
        CatalogRef catalog = new CatalogRef(store.idOf(query.catalog()), query.catalog());
        return new BulkPlanner(database, catalog, action, name.isEmpty() ? null : name)
                .plan(store.numbers(query), progress);
    }

    /**
     * Makes the change to the very products that the plan counted, whatever its query would find by now. Unlike other
     * edits, one to thousands is only queued, so that it shows its progress and can be paused.
     */
    public JobStatus apply(BulkPlan plan, Caller caller) {
        Supplier<JobRequest> request = () -> {
            String name = plan.catalog().name();
            if (new CatalogStore(database).idOf(name) != plan.catalog().id()) {
                throw Failure.of(Reason.NOT_FOUND, "core.catalog.not-found", name);
            }
            return JobRequest.of(EditSpec.of(plan.edit()), name);
        };
        return plan.edit().count() > MOST_CHANGED_AT_ONCE ? submitter.submit(request, caller) : once(caller, request);
    }

    /** Deletes nothing if the catalog lacks any of them. */
    public JobStatus delete(String catalog, List<String> skus, Caller caller) {
        return once(caller, () -> {
            skus.forEach(sku -> catalogs.get(catalog, sku));
            return JobRequest.of(
                    EditSpec.of(
                            skus.stream().distinct().map(ProductEdit::deleting).toList()),
                    catalog);
        });
    }

    /** Saves a rejected row of an import with the values that the user has put right. As in a sheet, a blank says nothing. */
    public JobStatus mend(
            long importId,
            RowPlace row,
            String sku,
            Map<String, String> typed,
            @Nullable DecimalMark decimal,
            Caller caller) {
        return once(caller, () -> {
            JobStatus original = jobs.status(importId);
            Failure.refuseIf(original.whyNoRetry());
            String code = TypedFields.sku(sku);
            Product product = catalogs.find(original.catalog(), code)
                    .filter(found -> original.supplier() == null)
                    .orElseGet(() -> Product.builder(code).build());
            Map<String, String> filled = new LinkedHashMap<>(typed);
            filled.values().removeIf(String::isBlank);
            Message amount = original.supplier() == null ? Field.PRICE.label() : Message.of("supplierui.cost");
            ProductEdit edit = new ProductEdit(
                    code, ProductEdit.Action.MEND, new TypedFields(product, decimal, amount).read(filled), null);
            Path file = new FileCopies(database.folder()).path(original.file().copy());
            RowMend mend = RowMends.madeBy(edit, file, requireNonNull(original.layout()), row)
                    .orElse(null);
            return JobRequest.childOf(
                    original.job(), new EditSpec(List.of(edit), null, row, original.supplier(), null, mend), false);
        });
    }

    public JobStatus renameCatalog(String from, String to, Caller caller) {
        return once(caller, () -> {
            String name = CatalogName.of(to);
            requireUnused(from);
            if (catalogs.names().contains(name)) {
                throw Failure.of(Reason.CONFLICT, "core.catalog.name-taken", name);
            }
            return JobRequest.of(new EditSpec(List.of(), new EditSpec.Rename(from, name), null, null), from);
        });
    }

    /** Refuses as {@link #removeCatalog} would, and changes nothing. */
    public void requireRemovable(String catalog) {
        requireUnused(catalog);
        remover.requireRemovable(catalog);
    }

    /** Cannot be undone. Refused while one of the catalog's jobs is unfinished. */
    public void removeCatalog(String name) {
        requireUnused(name);
        remover.removeCatalog(name);
    }

    /** The watched folder and the API would start a new, empty catalog under the old name. */
    private void requireUnused(String catalog) {
        catalogs.require(catalog);
        Settings.Automation automation = preferences.get().automation();
        if (automation.catalog().equals(catalog) && (automation.folder() != null || automation.port() != null)) {
            throw Failure.of(Reason.CONFLICT, "core.catalog.in-use", catalog);
        }
    }

    /** A terminal command repeats its request when the process that was running it has left. */
    private JobStatus once(Caller caller, Supplier<JobRequest> request) {
        return Optional.ofNullable(caller.asker().key())
                .flatMap(jobs::byRequestKey)
                .orElseGet(() -> jobs.status(runner.runNow(request.get(), caller)));
    }
}
