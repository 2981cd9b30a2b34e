package app.lote.ui.preview;

import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.run.Callbacks;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierChoice;
import app.lote.model.supplier.SupplierEdit;
import app.lote.queue.Caller;
import app.lote.service.Lote;
import app.lote.service.job.Imports;
import app.lote.service.supplier.Suppliers;
import app.lote.ui.kit.navigation.WaitingFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * What the user has agreed to in the preview.
 *
 * @param choice whose list it is, with that supplier's rules as they were typed
 */
record ImportOrder(WaitingFile file, ImportOptions options, Duration delay, SupplierChoice choice) {
    /** A list is worked out by the saved rules, so they are saved first. The job that applies them is queued ahead of it. */
    JobStatus submit(Lote lote, Consumer<Supplier> onSaved) {
        Supplier typed = choice.supplier();
        if (typed == null) {
            return submit(lote, options, choice);
        }
        Suppliers suppliers = lote.suppliers();
        boolean unchanged = typed.id() != 0
                && typed.rules().equals(suppliers.get(typed.name()).rules());
        Supplier saved = unchanged
                ? typed
                : suppliers.editor().save(SupplierEdit.of(typed), Caller.WINDOW).supplier();
        onSaved.accept(saved);
        return submitList(lote, saved);
    }

    /** For an order in which no rules were typed. The supplier's are left as they are by now. */
    JobStatus submitAsSaved(Lote lote) {
        Supplier supplier = choice.supplier();
        return supplier == null
                ? submit(lote, options, choice)
                : submitList(lote, lote.suppliers().get(supplier.name()));
    }

    private JobStatus submitList(Lote lote, Supplier saved) {
        ImportOptions own = lote.suppliers().optionsOf(saved, Callbacks.NONE);
        SaveOptions saving =
                new SaveOptions(own.saving().batchSize(), options.saving().dryRun(), null);
        return submit(
                lote, own.with(options.reading()).with(saving), new SupplierChoice(saved, true, choice.answers()));
    }

    private JobStatus submit(Lote lote, ImportOptions chosen, SupplierChoice owner) {
        JobStatus job = file.job();
        if (job == null) {
            return lote.imports().file(file.file(), chosen, owner, delay, Caller.WINDOW);
        }
        if (isAsAccepted(job, owner)) {
            return lote.jobs().resume(job.id(), chosen.reading(), owner.answers(), Caller.WINDOW);
        }
        // An import's supplier cannot be changed, so a new import takes over its file.
        try (InputStream bytes = Files.newInputStream(file.file())) {
            JobStatus next =
                    lote.imports().upload(file.name(), bytes, new Imports.Order(chosen, owner, delay), Caller.WINDOW);
            lote.jobs().dismiss(job.id());
            return next;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isAsAccepted(JobStatus job, SupplierChoice choice) {
        Supplier chosen = choice.supplier();
        return Objects.equals(job.supplier(), chosen == null ? null : chosen.ref())
                && job.importSpec().source().refusesSuppliers() != choice.stated();
    }
}
