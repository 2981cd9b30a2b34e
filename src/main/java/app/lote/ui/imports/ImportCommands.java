package app.lote.ui.imports;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.queue.Caller;
import app.lote.service.Jobs;
import app.lote.ui.kit.navigation.Desktop;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.WaitingFile;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What the user can ask of imports, with the questions that come first. */
public final class ImportCommands {
    private static final List<String> EXTENSIONS =
            List.of("csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods", "fods", "xml", "html", "htm", "gz", "zip");

    private final ScreenContext desk;
    private final Jobs imports;

    public ImportCommands(ScreenContext desk) {
        this.desk = desk;
        this.imports = desk.lote().jobs();
    }

    public void chooseFiles() {
        List<String> patterns = EXTENSIONS.stream()
                .flatMap(extension -> Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                .toList();
        List<Desktop.Kind> kinds = List.of(
                new Desktop.Kind(desk.text("ui.drop.spreadsheets"), patterns),
                new Desktop.Kind(desk.text("ui.drop.all-files"), List.of("*")));
        desk.navigator().open(desk.desktop().chooseFiles(desk.text("ui.drop.title"), kinds));
    }

    void trySample() {
        desk.request(() -> desk.lote().submissions().demo(Caller.WINDOW));
    }

    void pause(long id) {
        desk.request(() -> {
            // It may have ended while the click was on its way.
            if (imports.status(id).state().isActive()) {
                imports.pause(id);
            }
        });
    }

    void resume(long id) {
        desk.request(() -> imports.resume(id, Caller.WINDOW));
    }

    void startNow(long id) {
        desk.request(() -> imports.startNow(id, Caller.WINDOW));
    }

    void dismiss(long id) {
        desk.request(() -> imports.dismiss(id));
    }

    void decide(JobStatus job) {
        desk.navigator()
                .preview(List.of(new WaitingFile(desk.lote().submissions().copyOf(job), job)));
    }

    void cancel(JobStatus job) {
        if (job.isDryRun() || (job.state() != JobState.RUNNING && job.savedRows() == 0)) {
            cancel(job.id(), false);
            return;
        }
        desk.ask(desk.text("ui.cancel.heading", job.file().name()))
                .saying(desk.text("ui.cancel.text"))
                .orElse(desk.text("ui.cancel.back"))
                .offerDrastic(desk.text("ui.cancel.undo"), () -> cancel(job.id(), true))
                .suggest(desk.text("ui.cancel.keep"), () -> cancel(job.id(), false))
                .show();
    }

    private void cancel(long id, boolean undo) {
        desk.request(() -> {
            // It went on while the user was thinking, and may be over.
            if (imports.status(id).canCancel()) {
                imports.cancel(id);
            }
            if (undo) {
                imports.undo(id, Caller.WINDOW);
            }
        });
    }
}
