package app.lote.ui.report;

import app.lote.model.catalog.Product;
import app.lote.model.change.HeldChange;
import app.lote.model.change.ProductState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.supplier.Quotation;
import app.lote.model.supplier.Sourcing;
import app.lote.queue.Caller;
import app.lote.service.job.Reports;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Texts;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.review.Difference;
import app.lote.ui.review.Review;
import app.lote.ui.review.ReviewController;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The review of the changes that one job has held. */
record HeldReview(ScreenContext context, long id) {
    private static final int READ_AT_ONCE = 5_000;
    /** The first of a job's changes show what kinds it has held. Only a withdrawal comes after all the others. */
    private static final int SAMPLE = 100;

    /** What kinds of change wait, and the reason for one that is about a whole list; empty if none is. */
    private record Summary(Set<HeldChange.Target> targets, String listReason) {}

    /** Under a banner for a reason that takes more words than a cell has room for. */
    Parent view(ObservableValue<JobStatus> job) {
        ObjectProperty<Summary> summary = new SimpleObjectProperty<>();
        AsyncAction reading = context.asyncAction();
        job.map(JobStatus::heldWaiting).subscribe(waiting -> reading.latest(() -> summarise(waiting), summary::set));
        Label banner = new Prose("", "banner");
        banner.setMaxWidth(Double.MAX_VALUE);
        Bind.line(
                banner,
                job.flatMap(now -> summary.map(
                        found -> now.isUndone() ? context.text("ui.review.after-undo") : found.listReason())));
        Parent changes = context.load(new ReviewController(context, reviewOf(job, summary.map(this::wordingOf))));
        VBox.setVgrow(changes, Priority.ALWAYS);
        VBox view = new VBox(8, banner, changes);
        view.setMinHeight(0);
        return view;
    }

    private Summary summarise(int waiting) {
        Reports reports = context.lote().reports();
        List<Reports.Held> sample = new ArrayList<>(reports.heldWaiting(id, 0, SAMPLE));
        if (waiting > SAMPLE) {
            sample.addAll(reports.heldWaiting(id, waiting - 1, 1));
        }
        return new Summary(
                sample.stream().map(Reports.Held::target).collect(Collectors.toCollection(TreeSet::new)),
                sample.stream()
                        .filter(held -> held.target() == HeldChange.Target.LIST
                                || held.target() == HeldChange.Target.WITHDRAWAL)
                        .map(held -> context.texts().get(held.why().message()))
                        .collect(Collectors.joining(" ")));
    }

    private Review.Wording wordingOf(Summary summary) {
        String consequences = summary.targets().stream()
                .map(target -> context.text(consequencesOf(target)))
                .distinct()
                .collect(Collectors.joining(" "));
        return summary.targets().contains(HeldChange.Target.LIST)
                ? new Review.Wording("ui.review.accept-list", "ui.review.dismiss-list", consequences, false)
                : new Review.Wording("ui.review.accept", "ui.review.dismiss", consequences, true);
    }

    private static String consequencesOf(HeldChange.Target target) {
        return switch (target) {
            case SHEET_PRICE, SHOP -> "ui.review.about.values";
            case RULES_PRICE -> "ui.review.about.rules-price";
            case RULES_STOCK -> "ui.review.about.rules-stock";
            case TIE -> "ui.review.about.tie";
            case WITHDRAWAL -> "ui.review.about.withdrawal";
            case LIST -> "ui.review.about.list";
        };
    }

    private Review reviewOf(ObservableValue<JobStatus> job, ObservableValue<Review.Wording> wording) {
        ObservableValue<Boolean> busy = context.watch(context.activity().snapshot())
                .map(now -> now.jobs().stream()
                        .anyMatch(other ->
                                other.state().isActive() && Long.valueOf(id).equals(other.retryOf())));
        return new Review(
                this::page,
                job.map(JobStatus::heldWaiting),
                busy,
                wording,
                skus -> context.lote().submitter().retry(id, new ImportSpec.Retry(true, skus, true), Caller.WINDOW),
                skus -> context.lote().jobs().dismiss(id, onlyHeld(skus), Caller.WINDOW));
    }

    /**
     * Dismissing with no codes would also dismiss the job's failure. So if the job has failed, "all" is given as the
     * code of each held change.
     */
    private Set<String> onlyHeld(Set<String> ticked) {
        JobStatus job = context.lote().jobs().status(id);
        if (!ticked.isEmpty() || !job.hasFailed()) {
            return ticked;
        }
        Set<String> all = new HashSet<>();
        for (int offset = 0; offset < job.heldWaiting(); offset += READ_AT_ONCE) {
            context.lote()
                    .reports()
                    .heldWaiting(id, offset, READ_AT_ONCE)
                    .forEach(held -> all.add(held.product().sku()));
        }
        if (all.isEmpty()) {
            throw Failure.of(Reason.CONFLICT, "core.import.nothing-held", Long.toString(id));
        }
        return all;
    }

    private List<Review.Line> page(int offset, int limit) {
        List<Reports.Held> page = context.lote().reports().heldWaiting(id, offset, limit);
        Map<String, Sourcing> sourcing = context.lote()
                .suppliers()
                .sourcing(
                        context.lote().jobs().status(id).catalog(),
                        page.stream()
                                .filter(held -> held.target() == HeldChange.Target.RULES_PRICE)
                                .map(Reports.Held::product)
                                .toList());
        boolean hasStock = page.stream().anyMatch(held -> held.target() == HeldChange.Target.RULES_STOCK);
        return page.stream()
                .map(held -> lineOf(held, sourcing.get(held.product().sku()), hasStock))
                .toList();
    }

    private Review.Line lineOf(Reports.Held held, @Nullable Sourcing sourcing, boolean namesField) {
        Texts texts = context.texts();
        String reason = Review.briefly(held.why().message(), texts);
        if (held.target() == HeldChange.Target.WITHDRAWAL || held.target() == HeldChange.Target.LIST) {
            return new Review.Line(
                    "",
                    "",
                    texts.get("ui.review.unlisted"),
                    "",
                    new Difference(texts.get("ui.review.offered"), texts.get("supplier.withdrawn"), ""),
                    reason,
                    "");
        }
        Quotation best = sourcing == null || held.target() != HeldChange.Target.RULES_PRICE ? null : sourcing.best();
        Product product = held.product();
        return new Review.Line(
                product.sku(),
                product.sku(),
                product.name(),
                namesField && held.field().isVisible() ? texts.get(held.field().label()) : "",
                held.target() == HeldChange.Target.TIE
                        ? new Difference(texts.get("ui.review.untied"), texts.get("ui.review.tied"), "")
                        : Difference.of(
                                new ProductState(product, true, false).get(held.field()), held.proposed(), texts),
                reason,
                best == null || best.price() == null ? "" : texts.get(best.working()));
    }
}
