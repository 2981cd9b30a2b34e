package app.lote.ui.products;

import app.lote.model.catalog.ProductQuery;
import app.lote.model.job.BulkPlan;
import app.lote.model.job.spec.BulkEdit;
import app.lote.queue.Caller;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.ui.kit.async.BackgroundWork;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Question;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ProgressBar;

/** Leads the user through a change to many products: what to set, what that would do, and whether to do it. */
record BulkDialogs(ScreenContext context, ObservableValue<List<String>> categories) {
    /** For the products of that query, of which there are so many. */
    void start(BulkEdit.Action action, ProductQuery query, int count) {
        if (action != BulkEdit.Action.CATEGORY) {
            plan(action, "", query);
            return;
        }
        ComboBox<String> category = new ComboBox<>(FXCollections.observableArrayList(categories.getValue()));
        category.setId("newCategory");
        category.setEditable(true);
        category.setMaxWidth(Double.MAX_VALUE);
        category.setAccessibleText(context.text("core.field.category"));
        category.getEditor().setId("typedCategory");
        category.getStyleClass().add("first");
        context.ask(context.text("product.bulk.category.heading", count))
                .with(category)
                .with(new Prose(context.text("product.bulk.category.hint"), "hint"))
                .orElse(context.text("ui.cancel"))
                .suggest(
                        context.text("product.bulk.continue"),
                        () -> plan(action, category.getEditor().getText(), query))
                .show();
    }

    private void plan(BulkEdit.Action action, String category, ProductQuery query) {
        BackgroundWork background = context.session().background();
        AtomicBoolean cancelled = new AtomicBoolean();
        ProgressBar bar = new ProgressBar(0);
        bar.setMaxWidth(Double.MAX_VALUE);
        Question working = context.ask(context.text("product.bulk.working"))
                .with(bar)
                .orElse(context.text("ui.cancel"), () -> cancelled.set(true));
        working.show();
        DoubleConsumer progress = done -> {
            if (cancelled.get()) {
                throw Failure.of(Reason.INVALID, "core.step.cancelled");
            }
            background.reply(() -> bar.setProgress(done));
        };
        background.ask(
                () -> context.lote().edits().plan(query, action, category, progress),
                plan -> {
                    if (!cancelled.get()) {
                        working.close();
                        confirm(plan);
                    }
                },
                failure -> {
                    if (!cancelled.get()) {
                        working.close();
                        context.explain(failure);
                    }
                });
    }

    /** Enter does not confirm, since this may move many prices. The job's own notice then tells how it went. */
    private void confirm(BulkPlan plan) {
        String effects = plan.sentences().stream().map(context.texts()::get).collect(Collectors.joining("\n"));
        if (plan.changesNothing()) {
            context.ask(context.text("product.bulk.nothing"))
                    .saying(effects)
                    .orElse(context.text("ui.close"))
                    .show();
            return;
        }
        BulkEdit edit = plan.edit();
        context.ask(context.text("product.ask." + edit.wording(), edit.count()))
                .saying(effects)
                .with(new Prose(context.text("product.bulk.undoable"), "hint"))
                .orElse(context.text("ui.cancel"))
                .offer(
                        context.text("product.do." + edit.wording()),
                        () -> context.request(() -> context.lote().edits().apply(plan, Caller.WINDOW)))
                .show();
    }
}
