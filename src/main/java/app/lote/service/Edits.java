package app.lote.service;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.ProductEdit;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.EditSpec;
import app.lote.model.settings.Settings;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.RowPlace;
import app.lote.queue.Caller;
import app.lote.queue.JobRunner;
import app.lote.service.settings.Preferences;
import app.lote.store.job.JobRequest;
import app.lote.store.job.JobStore;
import app.lote.store.removal.CatalogRemover;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Changes made by hand. Each is a job with a number, which can be undone. It runs on the caller's thread and does not wait
 * for a running import; each call returns its status when it has ended.
 */
public final class Edits {
    private final Catalogs catalogs;
    private final JobStore jobs;
    private final JobRunner runner;
    private final CatalogRemover remover;
    private final Preferences preferences;

    public Edits(Catalogs catalogs, JobStore jobs, JobRunner runner, CatalogRemover remover, Preferences preferences) {
        this.catalogs = catalogs;
        this.jobs = jobs;
        this.runner = runner;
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
            return JobRequest.childOf(
                    original.job(), new EditSpec(List.of(edit), null, row, original.supplier()), false);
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
