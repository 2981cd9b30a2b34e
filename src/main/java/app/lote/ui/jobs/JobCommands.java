package app.lote.ui.jobs;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.ShopRef;
import app.lote.queue.Caller;
import app.lote.service.job.Jobs;
import app.lote.ui.kit.navigation.Desktop;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.WaitingFile;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** What the user can ask of jobs, with the questions that come first. */
public final class JobCommands {
    private static final List<String> EXTENSIONS = List.of(
            "csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods", "fods", "xml", "html", "htm", "pdf", "gz", "zip", "eml");

    private final ScreenContext context;
    private final Jobs jobs;

    public JobCommands(ScreenContext context) {
        this.context = context;
        this.jobs = context.lote().jobs();
    }

    public void chooseFiles() {
        List<String> patterns = EXTENSIONS.stream()
                .flatMap(extension -> Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                .toList();
        List<Desktop.FileKind> kinds = List.of(
                new Desktop.FileKind(context.text("ui.drop.spreadsheets"), patterns),
                new Desktop.FileKind(context.text("ui.drop.all-files"), List.of("*")));
        context.openFiles(context.desktop().chooseFiles(context.text("ui.drop.title"), kinds));
    }

    /** Asks the shop what it has, in a dry run, and shows what would be sent. An earlier review that failed is given up. */
    public void reviewShop(String name) {
        context.request(
                () -> {
                    JobStatus dryRun = context.lote().shops().publish(name, PublishOptions.DRY_RUN, Caller.WINDOW);
                    jobs.recent(1).stream()
                            .filter(job -> job.id() < dryRun.id()
                                    && job.isDryRun()
                                    && job.hasFailed()
                                    && Objects.equals(job.shop(), dryRun.shop()))
                            .forEach(job -> jobs.dismiss(job.id()));
                    return dryRun;
                },
                dryRun -> context.navigator().showShopReview(dryRun.id()));
    }

    /** Opens a job's report. What a publish would send, or has held, is shown beside the shop's own values instead. */
    public void look(JobStatus job) {
        ShopRef shop = JobTraits.of(job).sendsToShop() ? job.shop() : null;
        if (shop != null && job.isDryRun()) {
            context.navigator().showShopReview(job.id());
        } else if (shop != null && job.heldWaiting() > 0 && job.state().isFinished()) {
            reviewShop(shop.name());
        } else {
            context.navigator().showReport(job.id());
        }
    }

    public void pause(long id) {
        context.request(() -> {
            // It may have ended while the click was on its way.
            if (jobs.status(id).state().isActive()) {
                jobs.pause(id);
            }
        });
    }

    public void resume(long id) {
        context.request(() -> jobs.resume(id, Caller.WINDOW));
    }

    public void startNow(long id) {
        context.request(() -> jobs.startNow(id, Caller.WINDOW));
    }

    /** Dismissing a failure gives up on the job's held changes too, which the user should know first. */
    public void dismiss(JobStatus job) {
        Runnable dismiss = () -> context.request(() -> jobs.dismiss(job.id()));
        if (job.heldWaiting() == 0) {
            dismiss.run();
            return;
        }
        context.ask(context.text("ui.dismiss.heading", job.title()))
                .saying(context.text(
                        job.shop() != null ? "ui.dismiss.shop-text" : "ui.dismiss.text", job.heldWaiting()))
                .orElse(context.text("ui.cancel"))
                .offerDrastic(context.text("ui.action.dismiss"), dismiss)
                .show();
    }

    public void askToUndo(JobStatus job) {
        JobTraits traits = JobTraits.of(job);
        context.ask(traits.text(context.texts(), "ui.undo.heading", job.title()))
                .saying(traits.text(
                        context.texts(),
                        "ui.undo.text",
                        job.counts().created(),
                        job.counts().updated()))
                .orElse(context.text("ui.undo.back"))
                .offerDrastic(context.text("ui.undo.confirm"), () -> undo(job.id()))
                .show();
    }

    public void undo(long id) {
        context.request(() -> jobs.undo(id, Caller.WINDOW));
    }

    public void decide(JobStatus job) {
        context.navigator()
                .preview(List.of(new WaitingFile(context.lote().imports().copyOf(job), job)));
    }

    public void cancel(JobStatus job) {
        if (job.isDryRun() || (job.state() != JobState.RUNNING && job.savedRows() == 0)) {
            cancel(job.id(), false);
            return;
        }
        JobTraits traits = JobTraits.of(job);
        context.ask(traits.text(context.texts(), "ui.cancel.heading", job.title()))
                .saying(traits.text(context.texts(), "ui.cancel.text"))
                .orElse(context.text("ui.cancel.back"))
                .offerDrastic(context.text("ui.cancel.undo"), () -> cancel(job.id(), true))
                .suggest(context.text("ui.cancel.keep"), () -> cancel(job.id(), false))
                .show();
    }

    private void cancel(long id, boolean undo) {
        context.request(() -> {
            // The job kept running while the question was open, so it may have ended.
            if (jobs.status(id).canCancel()) {
                jobs.cancel(id);
            }
            if (undo) {
                jobs.undo(id, Caller.WINDOW);
            }
        });
    }
}
