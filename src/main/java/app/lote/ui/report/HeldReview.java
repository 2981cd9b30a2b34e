package app.lote.ui.report;

import app.lote.model.change.ProductState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Problem;
import app.lote.queue.Caller;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.review.Difference;
import app.lote.ui.review.Review;
import app.lote.ui.review.ReviewController;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The review of the changes that one job has held. */
record HeldReview(ScreenContext context, long id) {
    private static final int READ_AT_ONCE = 5_000;
    private static final String CUT_OFF = "supplier.row.cut-off";

    /** Under a banner that explains a held withdrawal, which takes more words than a cell has room for. */
    Parent view(ObservableValue<JobStatus> job) {
        Label withdrawal = new Prose("", "banner");
        withdrawal.setMaxWidth(Double.MAX_VALUE);
        StringProperty explanation = new SimpleStringProperty("");
        Bind.line(withdrawal, explanation);
        AsyncAction reading = context.asyncAction();
        job.map(JobStatus::heldWaiting)
                .subscribe(waiting -> reading.latest(() -> explainWithdrawal(waiting), explanation::set));
        Parent changes = context.load(new ReviewController(context, reviewOf(job)));
        VBox.setVgrow(changes, Priority.ALWAYS);
        VBox view = new VBox(8, withdrawal, changes);
        view.setMinHeight(0);
        return view;
    }

    /** Withdrawing is a list's last phase, so it is the last to be held. Empty if it is not held. */
    private String explainWithdrawal(int waiting) {
        return context.lote().reports().heldWaiting(id, Math.max(0, waiting - 1), 1).stream()
                .map(held -> held.why().message())
                .filter(why -> why.code().equals(CUT_OFF))
                .map(why ->
                        context.text("supplierui.withdraw.held", why.arguments().toArray()))
                .findFirst()
                .orElse("");
    }

    private Review reviewOf(ObservableValue<JobStatus> job) {
        ObservableValue<Boolean> busy = context.watch(context.activity().snapshot())
                .map(now -> now.jobs().stream()
                        .anyMatch(other ->
                                other.state().isActive() && Long.valueOf(id).equals(other.retryOf())));
        return new Review(
                this::page,
                job.map(JobStatus::heldWaiting),
                busy,
                new Review.Answer(
                        "ui.review.accept",
                        skus -> context.lote()
                                .submitter()
                                .retry(id, new ImportSpec.Retry(true, skus, true), Caller.WINDOW)),
                new Review.Answer(
                        "ui.review.dismiss", skus -> context.lote().jobs().dismiss(id, onlyHeld(skus), Caller.WINDOW)));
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

    /** The columns already show the move, so its reason need only name the limit. */
    private Message reason(Problem why) {
        Message message = why.message();
        if (message.code().equals(CUT_OFF)) {
            return Message.of("supplierui.withdraw.cut-off");
        }
        return message.code().equals(Problem.PRICE_HELD)
                ? Message.of("ui.review.over-limit", message.arguments().get(1))
                : message;
    }

    private List<Review.Line> page(int offset, int limit) {
        return context.lote().reports().heldWaiting(id, offset, limit).stream()
                .map(held -> new Review.Line(
                        held.product().sku(),
                        held.product().name(),
                        Difference.of(
                                new ProductState(held.product(), true, false).get(held.field()),
                                held.proposed(),
                                context.texts()),
                        context.texts().get(reason(held.why()))))
                .toList();
    }
}
