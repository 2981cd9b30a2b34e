package app.lote.ui.preview;

import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.ListSource;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierChoice;
import app.lote.model.supplier.SupplierFit;
import app.lote.service.Lote;
import app.lote.support.Failure;
import app.lote.ui.kit.navigation.WaitingFile;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of the files that wait behind the previewed one can be imported without a look: those whose kind Lote
 * knows by their headers, and about which the preview would ask nothing.
 *
 * @param catalog the one that selling prices go into
 * @param recent the jobs that show where the last file with some headers took its prices from
 * @param shown the order for the previewed file, if the user is importing that too
 */
record UnseenFiles(
        Lote lote,
        String catalog,
        List<JobStatus> recent,
        @Nullable ImportOrder shown) {

    /** Empty if the file has to stay for its preview. It reads the file's start. */
    Optional<ImportOrder> orderFor(WaitingFile file) {
        if (file.job() != null || file.draft() != null) {
            return Optional.empty(); // it has stopped for an answer, or the user is in the middle of trying it
        }
        try {
            SupplierFit fit = lote.suppliers().fit(file.file(), ReadOptions.AUTOMATIC);
            if (file.supplier() == null && fit.best().isEmpty()) {
                return asPrices(file);
            }
            Optional<Supplier> owner = file.supplier() == null
                    ? fit.only()
                    : fit.exact().stream()
                            .filter(any -> any.name().equals(file.supplier()))
                            .findFirst();
            return owner.flatMap(supplier -> asList(file, supplier));
        } catch (Failure unreadable) {
            return Optional.empty(); // its preview says why
        }
    }

    private Optional<ImportOrder> asList(WaitingFile file, Supplier supplier) {
        ListForecast forecast = lote.suppliers()
                .forecast(file.file(), supplier, ReadOptions.AUTOMATIC, ListSource.Answers.NONE, null, false);
        boolean settled =
                forecast.preview().doubts().isEmpty() && forecast.gone().isEmpty() && forecast.fault() == null;
        return settled
                ? Optional.of(new ImportOrder(
                        file,
                        supplier.options().with(ReadOptions.AUTOMATIC),
                        Duration.ZERO,
                        SupplierChoice.of(supplier)))
                : Optional.empty();
    }

    /** New headers may be those of a supplier's costs, so only a person can take them for selling prices. */
    private Optional<ImportOrder> asPrices(WaitingFile file) {
        ImportOptions plain = ImportOptions.into(catalog);
        Preview preview = lote.imports().previews().of(file.file(), plain);
        List<String> headers = preview.layout().headers();
        if (shown != null && shown.choice().supplier() == null && headers.equals(headersOf(shown))) {
            return lote.imports()
                            .previews()
                            .of(file.file(), shown.options())
                            .doubts()
                            .isEmpty()
                    ? Optional.of(new ImportOrder(file, shown.options(), shown.delay(), shown.choice()))
                    : Optional.empty();
        }
        boolean settled = preview.doubts().isEmpty()
                && lote.imports().previews().knows(catalog, headers)
                && PricesViewModel.lastPricing(recent, preview.layout(), catalog)
                                .source()
                        == null;
        SaveOptions saving = plain.saving()
                .withLimit(lote.imports()
                        .previews()
                        .rememberedLimit(catalog, headers)
                        .orElse(null));
        return settled
                ? Optional.of(new ImportOrder(file, plain.with(saving), Duration.ZERO, SupplierChoice.UNSTATED))
                : Optional.empty();
    }

    private List<String> headersOf(ImportOrder order) {
        return lote.imports()
                .previews()
                .of(order.file().file(), order.options())
                .layout()
                .headers();
    }
}
