package app.lote.ui.report;

import static java.util.Objects.requireNonNull;

import app.lote.model.job.ImportSpec;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.queue.Caller;
import app.lote.service.Submissions;
import app.lote.ui.export.Export;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.ScreenContext;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What can be done with an import from its report. */
record FollowUps(ScreenContext desk, JobStatus job) {
    /** The one thing that a dry run is for. */
    Optional<LabelledAction> importForReal() {
        boolean possible = job.isDryRun()
                && job.state() == JobState.SUCCEEDED
                && job.whyNoDetails().isEmpty();
        return when(
                possible, "ui.report.apply", () -> derive(() -> submissions().apply(job.id(), Caller.WINDOW)));
    }

    List<LabelledAction> forRejectedRows() {
        boolean anyRejected = job.counts().rejected() > 0 && job.whyNoDetails().isEmpty();
        boolean canRetry = job.whyNoRetry().isEmpty();
        return Stream.of(
                        when(anyRejected, "ui.report.save-rejected", this::saveRejected),
                        when(canRetry, "ui.report.retry", () -> retry(false)),
                        when(canRetry && job.options().saving().maxChange() != null, "ui.report.accept", this::accept))
                .flatMap(Optional::stream)
                .toList();
    }

    List<LabelledAction> forSavedRows() {
        boolean changed = job.counts().created() + job.counts().updated() > 0;
        boolean standing = job.whyNoUndo().isEmpty() && job.savedRows() > 0;
        return Stream.of(
                        when(standing, "ui.report.undo", this::undo),
                        when(standing && changed, "ui.report.export", () -> Export.ofChanges(desk, job)),
                        when(standing, "ui.report.products", this::showProducts))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Until when it can be undone, or why it cannot. */
    String note() {
        Instant stopped = job.schedule().stopped();
        if (job.whyNoDetails().isPresent()) {
            return desk.texts().get(job.whyNoDetails().get());
        }
        if (job.isDryRun()) {
            return desk.text("ui.report.dry-run");
        }
        if (job.whyNoUndo().isPresent() || job.savedRows() == 0 || job.needsAttention() || stopped == null) {
            return "";
        }
        Instant end =
                stopped.plus(Duration.ofDays(desk.lote().preferences().get().keepDays()));
        DateTimeFormatter date = DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)
                .withLocale(desk.texts().locale());
        return desk.text("ui.report.undo-until", date.format(end.atZone(ZoneId.systemDefault())));
    }

    private void undo() {
        desk.ask(desk.text("ui.undo.heading", job.file().name()))
                .saying(desk.text(
                        "ui.undo.text", job.counts().created(), job.counts().updated()))
                .orElse(desk.text("ui.undo.back"))
                .offerDrastic(
                        desk.text("ui.undo.confirm"),
                        () -> desk.request(() -> desk.lote().jobs().undo(job.id(), Caller.WINDOW)))
                .show();
    }

    private void accept() {
        desk.ask(desk.text("ui.accept.heading"))
                .saying(desk.text(
                        "ui.accept.text", requireNonNull(job.options().saving().maxChange())))
                .orElse(desk.text("ui.cancel"))
                .suggest(desk.text("ui.accept.confirm"), () -> retry(true))
                .show();
    }

    private void retry(boolean anyChange) {
        derive(() -> submissions().retry(job.id(), new ImportSpec.Retry(anyChange, Set.of()), Caller.WINDOW));
    }

    private void saveRejected() {
        String name = desk.text("ui.report.rejected-file", job.file().name().replaceFirst("\\.[^.]*$", ""));
        desk.desktop()
                .chooseTarget(desk.text("ui.report.save-rejected"), name)
                .ifPresent(file -> desk.session()
                        .background()
                        .run(
                                () -> desk.lote().reports().saveRejected(job.id(), file, desk.texts()),
                                () -> desk.tellSaved(desk.text("ui.report.rejected-saved"), file),
                                desk::explain));
    }

    private void showProducts() {
        desk.navigator().catalog().set(job.options().catalog());
        desk.navigator().go(Place.Screen.PRODUCTS);
    }

    /** The report is left at once, so that a double click cannot make two imports. */
    private void derive(Supplier<JobStatus> request) {
        desk.navigator().go(Place.Screen.IMPORTS);
        desk.request(request, derived -> desk.navigator().showReport(derived.id()));
    }

    private Submissions submissions() {
        return desk.lote().submissions();
    }

    private Optional<LabelledAction> when(boolean possible, String code, Runnable effect) {
        return possible ? Optional.of(new LabelledAction(desk.text(code), effect)) : Optional.empty();
    }
}
