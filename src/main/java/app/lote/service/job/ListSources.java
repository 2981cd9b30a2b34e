package app.lote.service.job;

import app.lote.job.supplier.SupplierRecognition;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.ListSource;
import app.lote.model.run.Callbacks;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierChoice;
import app.lote.model.supplier.SupplierFit;
import app.lote.queue.Caller;
import app.lote.service.settings.Sources;
import app.lote.store.db.Database;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Settles whose list a file is, and with which options it is then imported. */
public final class ListSources {
    private final SupplierRecognition recognition;
    private final Sources sources;

    public record Settled(ImportOptions options, ListSource source) {}

    public ListSources(Database database, Sources sources) {
        this.recognition = new SupplierRecognition(database);
        this.sources = sources;
    }

    /**
     * With nobody there to ask, a file that fits one supplier is that supplier's, and any other doubt fails its job.
     *
     * @param stated lays what the caller has set outright over such a supplier's options
     */
    public Settled settle(
            Path file,
            String name,
            ImportOptions options,
            UnaryOperator<ImportOptions> stated,
            SupplierChoice choice,
            Caller caller) {
        boolean unattended = caller.door() == Caller.Door.FOLDER || caller.door() == Caller.Door.API;
        requireOwnCatalog(choice.supplier(), options);
        if (!choice.stated() && !unattended) {
            recognition.requireNone(file, options, name);
        }
        Supplier known = choice.stated() || !unattended
                ? null
                : recognition.fit(file, options.reading()).only().orElse(null);
        if (known == null) {
            return new Settled(options, of(choice, unattended));
        }
        ImportOptions its = stated.apply(optionsOf(known, options.callbacks()));
        requireOwnCatalog(known, its);
        return new Settled(its, of(SupplierChoice.of(known), true));
    }

    public static void requireOwnCatalog(@Nullable Supplier supplier, ImportOptions options) {
        if (supplier != null && !supplier.catalog().name().equals(options.catalog())) {
            throw Failure.of(
                    Reason.INVALID,
                    "supplier.other-catalog",
                    supplier.name(),
                    supplier.catalog().name());
        }
    }

    /** A list that has arrived by itself goes on to the supplier's shop. */
    public ListSource of(SupplierChoice choice, boolean arrivedByItself) {
        Supplier supplier = choice.supplier();
        return supplier == null
                ? ListSource.ofPrices(!choice.stated())
                : ListSource.of(
                        supplier.ref(), arrivedByItself && supplier.defaults().publishTo() != null, choice.answers());
    }

    /** With its price source as that is saved now, and these callbacks where it has none. How a file is read is settled once its headers are known. */
    public ImportOptions optionsOf(Supplier supplier, Callbacks otherwise) {
        return sources.withPresentSource(supplier.options())
                .with(ReadOptions.AUTOMATIC)
                .with(supplier.options().callbacks().orElse(otherwise));
    }

    public boolean isStranger(Path file, ImportOptions options) {
        return recognition.isStranger(file, options);
    }

    public SupplierFit fit(Path file, ReadOptions reading) {
        return recognition.fit(file, reading);
    }
}
