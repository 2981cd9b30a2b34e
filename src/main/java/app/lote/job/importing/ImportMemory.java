package app.lote.job.importing;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.ListPlan;
import app.lote.model.job.Job;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.Survey;
import app.lote.sheet.row.RowMends;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Database;
import app.lote.store.job.RememberedAnswers;
import app.lote.store.job.RememberedMends;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.function.LongConsumer;

/** What an import recalls from earlier ones with its headers, and leaves to later ones. */
final class ImportMemory {
    private final RememberedAnswers store;
    private final RememberedMends mends;
    private final Job job;

    ImportMemory(Database database, Job job) {
        this.store = new RememberedAnswers(database);
        this.mends = new RememberedMends(database);
        this.job = job;
    }

    SheetAnswers.Memory answers() {
        SupplierRef supplier = job.spec().supplier();
        return store.answersIn(supplier == null ? job.catalog().name() : supplier.offersCatalog());
    }

    /** With the remembered limit on price changes, if it has none and nobody is there to ask. */
    ImportSpec withLimit(ImportSpec spec, Layout layout) {
        ImportOptions options = spec.options();
        if (spec.supplier() != null
                || spec.limitMemory() != ImportSpec.LimitMemory.RECALLS
                || options.saving().maxChange() != null) {
            return spec;
        }
        return spec.with(options.with(options.saving()
                .withLimit(
                        store.limitFor(job.catalog().name(), layout.headers()).orElse(null))));
    }

    /** With the mends that were made to earlier files, as far as they hold for this one. */
    Survey withMends(Survey survey, ImportSpec spec, Path file, LongConsumer rowsSeen) {
        ListPlan plan = spec.source().plan();
        Layout layout = survey.layout()
                .with(mends.forFile(
                        job.catalog().name(), spec.supplier(), survey.layout().headers()));
        return new Survey(
                layout.with(RowMends.standingIn(file, layout, plan != null && plan.partial(), rowsSeen)),
                survey.total(),
                survey.sample());
    }

    void remember(OpenBatch batch, ImportSpec spec) {
        ImportOptions options = spec.options();
        Layout layout = requireNonNull(spec.layout());
        ListPlan plan = spec.source().plan();
        BigDecimal limit = options.saving().maxChange();
        boolean setsLimit = switch (spec.limitMemory()) {
            case REMEMBERS -> true;
            case REMEMBERS_IF_SET -> limit != null;
            case RECALLS -> false;
        };
        SheetAnswers answers = SheetAnswers.toRemember(
                        plan == null ? options.reading() : plan.reading(),
                        options.pricing().use(),
                        layout,
                        answers())
                .orElse(null);
        SupplierRef supplier = spec.supplier();
        RememberedAnswers.remember(
                batch.handle(),
                job.id(),
                supplier == null ? job.catalog().id() : supplier.id(),
                layout.headers(),
                new RememberedAnswers.Entry(answers, setsLimit, limit));
    }
}
