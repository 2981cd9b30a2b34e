package app.lote.ui.report;

import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.queue.Caller;
import app.lote.service.job.JobSubmitter;
import app.lote.service.job.Report;
import app.lote.text.Message;
import app.lote.ui.export.ExportDialogs;
import app.lote.ui.jobs.JobCommands;
import app.lote.ui.jobs.JobTraits;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.ScreenContext;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can be done with a job from its report. */
record FollowUps(ScreenContext context, JobStatus job) {
    private static final int READ_AT_ONCE = 5_000;

    /** Carries a dry run out for real. That of a publish is sent from the shop's review instead. */
    Optional<LabelledAction> apply() {
        boolean possible = job.shop() == null
                && job.isDryRun()
                && job.state() == JobState.SUCCEEDED
                && job.whyNoDetails().isEmpty();
        Runnable apply = () -> startFollowUp(() -> submitter().apply(job.id(), Caller.WINDOW));
        Message doubt = job.job().spec().doubt();
        return when(possible, "ui.report.apply", doubt == null ? apply : () -> askToApply(doubt, apply));
    }

    private void askToApply(Message doubt, Runnable apply) {
        context.ask(context.text("origin.ui.apply.heading"))
                .saying(context.texts().get(doubt))
                .orElse(context.text("ui.cancel"))
                .offerDrastic(context.text("origin.ui.apply.confirm"), apply)
                .show();
    }

    List<LabelledAction> forRejectedRows() {
        boolean anyRejected = traits().readsFile()
                && job.counts().rejected() > 0
                && job.whyNoDetails().isEmpty();
        boolean canRetry = job.whyNoRetry().isEmpty();

        return Stream.of(
                        when(anyRejected, "ui.report.save-rejected", this::saveRejected),
                        when(canRetry, "ui.report.retry", this::retry))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Rows that were skipped for a later job's newer data can come in once that job is undone. */
    List<LabelledAction> forSkippedRows() {
        return when(job.counts().outdated() > 0 && job.whyNoRetry().isEmpty(), "ui.report.retry-outdated", this::retry)
                .stream()
                .toList();
    }

    /** Only for a supplier's list, which {@code list} is the state of. */
    List<LabelledAction> forUnlisted(Report report, @Nullable SupplierListState list) {
        return list == null
                ? List.of()
                : Stream.of(
                                when(list.withdrawable() > 0, "supplierui.withdraw", () -> withdraw(list)),
                                when(
                                        report.unlistedCount() > 0,
                                        "supplierui.unlisted.export",
                                        () -> exportUnlisted(report)))
                        .flatMap(Optional::stream)
                        .toList();
    }

    List<LabelledAction> forSavedRows() {
        boolean changed = job.counts().created() + job.counts().updated() > 0;
        boolean standing = job.whyNoUndo().isEmpty() && traits().hasSaved();
        return Stream.of(
                        context.navigator()
                                .backToPreview(job.id())
                                .map(back -> new LabelledAction(context.text("ui.report.to-preview"), back)),
                        when(
                                context.navigator().hasTriedRules(job.id()),
                                "ui.report.to-rules",
                                () -> context.navigator().go(Place.Screen.SUPPLIERS)),
                        when(standing, "ui.report.undo", () -> new JobCommands(context).askToUndo(job)),
                        when(
                                standing && changed && traits().readsFile(),
                                "ui.report.export",
                                () -> ExportDialogs.ofChanges(context, job)),
                        when(standing, "ui.report.products", this::showProducts))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Until when it can be undone, or why it cannot. */
    String note() {
        Instant stopped = job.schedule().stopped();
        if (job.whyNoDetails().isPresent()) {
            return context.texts().get(job.whyNoDetails().get());
        }
        if (job.isDryRun()) {
            return context.text(job.awaitsOwner() ? "origin.ui.doubted" : "ui.report.dry-run");
        }
        if (job.whyNoUndo().isPresent() || !traits().hasSaved() || job.hasFailed() || stopped == null) {
            return "";
        }
        Instant end =
                stopped.plus(Duration.ofDays(context.lote().preferences().get().keepDays()));
        return context.text("ui.report.undo-until", LocalDate.ofInstant(end, ZoneId.systemDefault()));
    }

    private JobTraits traits() {
        return JobTraits.of(job);
    }

    private void withdraw(SupplierListState list) {
        context.ask(context.text(
                        "supplierui.withdraw.heading",
                        list.withdrawable(),
                        list.supplier().name()))
                .saying(context.text("supplierui.withdraw.text."
                        + list.supplier().rules().stock().key()))
                .orElse(context.text("ui.cancel"))
                .offerDrastic(
                        context.text("supplierui.withdraw.confirm"),
                        () -> startFollowUp(() -> context.lote().suppliers().withdrawUnlisted(job.id(), Caller.WINDOW)))
                .show();
    }

    private void exportUnlisted(Report report) {
        context.request(
                () -> IntStream.iterate(0, offset -> offset < report.unlistedCount(), offset -> offset + READ_AT_ONCE)
                        .boxed()
                        .flatMap(offset -> report.unlisted(offset, READ_AT_ONCE).stream())
                        .map(Product::sku)
                        .collect(Collectors.toSet()),
                skus -> ExportDialogs.ofSelection(
                        context,
                        context.text("supplierui.unlisted.scope", skus.size()),
                        ProductQuery.all(job.catalog()).with(ProductFilter.NONE.withSkus(skus))));
    }

    private void retry() {
        startFollowUp(() -> submitter().retry(job.id(), new ImportSpec.Retry(false, Set.of()), Caller.WINDOW));
    }

    private void saveRejected() {
        String name = context.text("ui.report.rejected-file", job.file().name().replaceFirst("\\.[^.]*$", ""));
        context.desktop()
                .chooseTarget(context.text("ui.report.save-rejected"), name)
                .ifPresent(file -> context.request(
                        () -> context.lote().reports().saveRejected(job.id(), file, context.texts()),
                        () -> context.tellSaved(context.text("ui.report.rejected-saved"), file)));
    }

    private void showProducts() {
        context.navigator().catalog().set(job.catalog());
        context.navigator().go(Place.Screen.PRODUCTS);
    }

    /** The report is left at once, so that a double click cannot make two imports. */
    private void startFollowUp(Supplier<JobStatus> request) {
        context.navigator().go(Place.Screen.TODAY);
        context.request(request, started -> context.navigator().showReport(started.id()));
    }

    private JobSubmitter submitter() {
        return context.lote().submitter();
    }

    private Optional<LabelledAction> when(boolean possible, String code, Runnable effect) {
        return possible
                ? Optional.of(new LabelledAction(traits().text(context.texts(), code), effect))
                : Optional.empty();
    }
}
