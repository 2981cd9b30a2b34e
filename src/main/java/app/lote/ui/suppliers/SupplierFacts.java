package app.lote.ui.suppliers;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.supplier.NewStockWords;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierWarning;
import app.lote.service.supplier.SupplierPages;
import app.lote.text.Message;
import app.lote.ui.jobs.JobWording;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import atlantafx.base.theme.Styles;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import org.kordamp.ikonli.javafx.FontIcon;

/** What the overview and a supplier's page both say of it and offer for it. */
record SupplierFacts(ScreenContext context, SuppliersPlaceController place, SupplierPages.Summary summary) {
    /** Any more are left to Today. */
    private static final int MOST_TROUBLES = 2;

    /** It fits the smallest window. */
    private static final double WIDEST_TROUBLE = 900;

    Supplier supplier() {
        return summary.supplier();
    }

    /** All that its nodes are made from, to tell whether they have to be made anew. */
    List<Object> shown() {
        return List.of(summary, nextList(), troubledJobs(), warnings());
    }

    /** The likeliest first. */
    List<LabelledAction> actions() {
        Supplier supplier = supplier();
        SupplierCommands commands = new SupplierCommands(context);
        List<LabelledAction> actions = new ArrayList<>();
        BiConsumer<String, Runnable> offer =
                (code, effect) -> actions.add(new LabelledAction(context.text(code), effect));
        if (!supplier.isActive()) {
            offer.accept("supplierui.resume", () -> commands.resume(supplier));
        } else if (!supplier.fetched().isEmpty()) {
            offer.accept("supplierui.get-list", () -> commands.getList(supplier));
        }
        offer.accept("supplierui.import-list", () -> commands.importList(supplier.name()));
        actions.add(
                1,
                new LabelledAction(
                        context.text("supplierui.edit"),
                        () -> context.request(
                                () -> context.lote().suppliers().editor().asQueued(supplier), place::edit)));
        offer.accept("supplierui.unmatched", () -> place.tieByName(supplier));
        offer.accept("supplierui.give-back", () -> commands.giveBackToRules(supplier));
        offer.accept("costs.history", () -> context.navigator().go(new Wish.SupplierHistory(supplier.id())));
        if (supplier.isActive()) {
            offer.accept("supplierui.pause", () -> commands.askToPause(supplier));
        }
        offer.accept("supplierui.remove", () -> commands.askToRemove(supplier));
        return actions;
    }

    /** When its last list came, as a link to that list's report. */
    Node lastList() {
        JobStatus list = summary.lastList();
        if (list == null) {
            return new Prose(context.text("costs.no-list"), Styles.TEXT_MUTED);
        }
        String came = context.texts().dateTime(cameAt(list));
        String text = list.isUndone()
                ? context.text("costs.last.undone", came)
                : list.state() == JobState.SUCCEEDED
                        ? came
                        : came + " · " + context.texts().get(list.state().label());
        return link(text, () -> context.navigator().showReport(list.id()));
    }

    /** Empty unless a list is scheduled. */
    String nextList() {
        return queue().upcoming().stream()
                .filter(run -> run.supplier().id() == supplier().id())
                .findFirst()
                .map(run -> context.text("supplierui.summary.next", run.due()))
                .orElse("");
    }

    /** A line for each thing that is wrong, which leads to where it is mended. */
    List<Node> troubles() {
        List<Node> lines = new ArrayList<>();
        Runnable today = () -> context.navigator().go(Place.Screen.TODAY);
        troubledJobs().forEach(job -> lines.add(troubleOf(job)));
        warnings().forEach(warning -> lines.add(trouble(context.texts().get(warning), Tone.DOUBTFUL, today)));
        if (!NewStockWords.of(List.of(supplier())).isEmpty()) {
            lines.add(trouble(context.text("costs.trouble.words"), Tone.DOUBTFUL, today));
        }
        if (lines.size() > MOST_TROUBLES) {
            int more = lines.size() - MOST_TROUBLES + 1;
            lines.subList(MOST_TROUBLES - 1, lines.size()).clear();
            lines.add(trouble(context.text("costs.trouble.more", more), Tone.DOUBTFUL, today));
        }
        if (!supplier().isActive()) {
            lines.add(0, new Prose(context.text("supplierui.summary.paused"), "caution"));
        }
        return lines;
    }

    /** Many suppliers have a link with the same words, so a screen reader also says whose it is. */
    Hyperlink link(String text, Runnable effect) {
        Hyperlink link = new LabelledAction(text, effect).link();
        link.setAccessibleText(context.text("ui.action.on", text, supplier().name()));
        return link;
    }

    /** As the history of costs dates it. */
    static Instant cameAt(JobStatus list) {
        return requireNonNullElse(list.schedule().started(), list.schedule().accepted());
    }

    /** The failed ones first, and then the latest. */
    private List<JobStatus> troubledJobs() {
        return queue().jobs().stream()
                .filter(job -> job.supplier() != null
                        && job.supplier().id() == supplier().id())
                .filter(job -> job.needsAttention() && !job.state().isActive())
                .sorted(Comparator.comparing(JobStatus::hasFailed)
                        .thenComparing(JobStatus::id)
                        .reversed())
                .toList();
    }

    private List<Message> warnings() {
        return queue().warnings().stream()
                .filter(warning -> warning.supplier().id() == supplier().id())
                .map(SupplierWarning::message)
                .toList();
    }

    private Node troubleOf(JobStatus job) {
        JobWording wording = new JobWording(job, context);
        String why = job.awaitsTies() && job.heldWaiting() == 0
                ? context.text("costs.trouble.no-match")
                : wording.status(context.lote().clock().instant())
                        .lines()
                        .findFirst()
                        .orElse("");
        return trouble(
                summary.lastList() != null && summary.lastList().id() == job.id() ? why : wording.title() + ": " + why,
                job.hasFailed() ? Tone.BAD : Tone.DOUBTFUL,
                () -> context.navigator().showReport(job.id()));
    }

    private Node trouble(String text, Tone tone, Runnable effect) {
        Hyperlink link = link(UserText.oneLine(text), effect);
        link.setGraphic(new FontIcon(tone.icon()));
        link.getStyleClass().add("trouble");
        link.setMaxWidth(WIDEST_TROUBLE);
        tone.applyTo(link);
        return link;
    }

    private QueueSnapshot queue() {
        return context.queue().snapshot().getValue();
    }
}
