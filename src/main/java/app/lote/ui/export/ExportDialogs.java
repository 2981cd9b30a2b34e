package app.lote.ui.export;

import app.lote.model.catalog.ProductQuery;
import app.lote.model.job.JobStatus;
import app.lote.ui.kit.controls.Question;
import app.lote.ui.kit.navigation.ScreenContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;

/** Leads the user through one export. */
public final class ExportDialogs {
    private ExportDialogs() {}

    public static void ofProducts(ScreenContext context, ProductQuery shown) {
        List<ExportViewModel.Scope> scopes = new ArrayList<>();
        if (shown.isNarrowed()) {
            scopes.add(new ExportViewModel.Scope(context.text("export.search"), shown, null));
        }
        scopes.add(new ExportViewModel.Scope(
                context.text("export.everything", context.catalogName(shown.catalog())),
                ProductQuery.all(shown.catalog()),
                null));
        ask(context, scopes);
    }

    public static void ofChanges(ScreenContext context, JobStatus job) {
        String text = context.text("export.changes", job.file().name());
        ask(
                context,
                List.of(new ExportViewModel.Scope(
                        text, ProductQuery.all(job.options().catalog()), job)));
    }

    public static void ofSelection(ScreenContext context, String text, ProductQuery query) {
        ask(context, List.of(new ExportViewModel.Scope(text, query, null)));
    }

    private static void ask(ScreenContext context, List<ExportViewModel.Scope> scopes) {
        ExportViewModel model = new ExportViewModel(context, scopes);
        context.ask(context.text("export.heading"))
                .with(context.load(new ExportController(context.texts(), model)))
                .orElse(context.text("ui.cancel"))
                .suggest(
                        context.text("export.save"),
                        () -> context.desktop()
                                .chooseTarget(context.text("export.heading"), model.suggestedName())
                                .ifPresent(file -> write(context, model, file)))
                .show();
    }

    private static void write(ScreenContext context, ExportViewModel model, Path file) {
        ProgressBar bar = new ProgressBar();
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.progressProperty().bind(model.fractionDone());
        Label figures = new Label();
        figures.textProperty().bind(model.figures());
        Question progress = context.ask(context.text("export.writing", String.valueOf(file.getFileName())))
                .with(bar)
                .with(figures)
                .orElse(context.text("ui.cancel"), model::cancel);
        progress.show();
        model.write(file, progress::close);
    }
}
