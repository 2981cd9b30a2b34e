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
public final class Export {
    private Export() {}

    public static void ofProducts(ScreenContext desk, ProductQuery shown) {
        List<ExportViewModel.Scope> scopes = new ArrayList<>();
        if (shown.isNarrowed()) {
            scopes.add(new ExportViewModel.Scope(desk.text("export.search"), shown, null));
        }
        scopes.add(new ExportViewModel.Scope(
                desk.text("export.everything", shown.catalog()), ProductQuery.all(shown.catalog()), null));
        ask(desk, scopes);
    }

    public static void ofChanges(ScreenContext desk, JobStatus job) {
        String text = desk.text("export.changes", job.file().name());
        ask(
                desk,
                List.of(new ExportViewModel.Scope(
                        text, ProductQuery.all(job.options().catalog()), job)));
    }

    public static void ofSelection(ScreenContext desk, String text, ProductQuery query) {
        ask(desk, List.of(new ExportViewModel.Scope(text, query, null)));
    }

    private static void ask(ScreenContext desk, List<ExportViewModel.Scope> scopes) {
        ExportViewModel model = new ExportViewModel(desk, scopes);
        desk.ask(desk.text("export.heading"))
                .with(desk.load(new ExportController(desk.texts(), model)))
                .orElse(desk.text("ui.cancel"))
                .suggest(
                        desk.text("export.save"),
                        () -> desk.desktop()
                                .chooseTarget(desk.text("export.heading"), model.suggestedName())
                                .ifPresent(file -> write(desk, model, file)))
                .show();
    }

    private static void write(ScreenContext desk, ExportViewModel model, Path file) {
        ProgressBar bar = new ProgressBar();
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.progressProperty().bind(model.fractionDone());
        Label figures = new Label();
        figures.textProperty().bind(model.figures());
        Question progress = desk.ask(desk.text("export.writing", String.valueOf(file.getFileName())))
                .with(bar)
                .with(figures)
                .orElse(desk.text("ui.cancel"), model::giveUp);
        progress.show();
        model.write(file, progress::close);
    }
}
