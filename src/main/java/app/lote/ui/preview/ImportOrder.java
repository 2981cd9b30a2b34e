package app.lote.ui.preview;

import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.Callbacks;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierChoice;
import app.lote.model.supplier.SupplierEdit;
import app.lote.queue.Caller;
import app.lote.service.Imports;
import app.lote.service.Lote;
import app.lote.service.supplier.Suppliers;
import app.lote.ui.kit.navigation.WaitingFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the user has agreed to in the preview.
 *
 * @param supplier with its rules as they were typed; null for a file of selling prices
 * @param otherwise what was said of such a file
 */
record ImportOrder(
        WaitingFile file,
        ImportOptions options,
        Duration delay,
        @Nullable Supplier supplier,
        SupplierChoice otherwise) {
    /** A list is worked out by the saved rules, so they are saved first, even for a dry run. */
    JobStatus submit(Lote lote, Consumer<Supplier> onSaved) {
        if (supplier == null) {
            return submit(lote, options, otherwise);
        }
        Suppliers suppliers = lote.suppliers();
        Supplier present = supplier.id() == 0 ? null : suppliers.get(supplier.name());
        Supplier saved = supplier.equals(present)
                ? supplier
                : suppliers
                        .editor()
                        .save(SupplierEdit.of(supplier), Caller.WINDOW)
                        .supplier();
        onSaved.accept(saved);
        ImportOptions own = suppliers.optionsOf(saved, Callbacks.NONE);
        SaveOptions saving =
                new SaveOptions(own.saving().batchSize(), options.saving().dryRun(), null);
        return submit(lote, own.with(options.reading()).with(saving), SupplierChoice.of(saved));
    }

    private JobStatus submit(Lote lote, ImportOptions chosen, SupplierChoice choice) {
        JobStatus job = file.job();
        if (job == null) {
            return lote.imports().file(file.file(), chosen, choice, delay, Caller.WINDOW);
        }
        if (isAsAccepted(job, choice)) {
            return lote.jobs().resume(job.id(), chosen.reading(), choice.answers(), Caller.WINDOW);
        }
        // Whose list an import is cannot change, so a new one takes over its file.
        try (InputStream bytes = Files.newInputStream(file.file())) {
            JobStatus next =
                    lote.imports().upload(file.name(), bytes, new Imports.Order(chosen, choice, delay), Caller.WINDOW);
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
