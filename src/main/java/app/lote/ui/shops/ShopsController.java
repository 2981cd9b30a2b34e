package app.lote.ui.shops;

import static java.util.Objects.requireNonNull;

import app.lote.model.job.JobStatus;
import app.lote.model.run.Callbacks;
import app.lote.model.shop.Shop;
import app.lote.queue.Caller;
import app.lote.ui.jobs.JobCommands;
import app.lote.ui.jobs.JobWording;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.ActionHeading;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.EditorPane;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Verdict;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The shops' panel of Settings. */
public final class ShopsController {
    private final ScreenContext context;
    private final EditorPane editor;
    private final ObservableValue<QueueSnapshot> snapshot;

    @FXML
    private Node empty;

    @FXML
    private VBox shops;

    @FXML
    private Button addShop;

    public ShopsController(ScreenContext context, EditorPane editor) {
        this.context = context;
        this.editor = editor;
        this.snapshot = context.watch(context.queue().snapshot());
    }

    @FXML
    void initialize() {
        ObservableValue<List<Shop>> all = snapshot.map(QueueSnapshot::shops);
        Bind.shown(empty, all.map(List::isEmpty));
        Bind.shown(shops, all.map(any -> !any.isEmpty()));
        all.subscribe(any -> showShops());
        Bind.action(addShop, () -> open(null));
        context.onWish(Wish.NewShop.class, wish -> open(null));
    }

    private void open(@Nullable Shop saved) {
        editor.open(context.load(new ShopFormController(
                context, new ShopFormViewModel(context, saved, this::afterSaving), editor::close)));
    }

    private void showShops() {
        shops.getChildren()
                .setAll(snapshot.getValue().shops().stream().map(this::line).toList());
    }

    /** The lines are made anew, since what a test found may have been about the old key. */
    private void afterSaving() {
        showShops();
        editor.close();
    }

    private Node line(Shop shop) {
        Label last = new Prose("", "hint");
        Bind.line(last, snapshot.map(now -> lastRun(shop, now)));

        Label verdict = new Prose("", "outcome");
        verdict.setMaxWidth(Double.MAX_VALUE);
        AsyncAction asking = context.asyncAction();
        ObjectProperty<Verdict> answer = new SimpleObjectProperty<>();
        ShopVerdict.bind(verdict, asking, answer, context.texts());
        Runnable test = () -> asking.latest(
                () -> context.lote().shops().test(shop.name(), System.getenv()),
                facts -> answer.set(ShopVerdict.of(shop.name(), facts, context.texts())));

        Node heading = ActionHeading.of(shop.name(), actionsOn(shop, test), context.texts());
        return new VBox(8, new VBox(2, heading, new Prose(describe(shop), "hint"), last), verdict);
    }

    private String describe(Shop shop) {
        StringJoiner parts =
                new StringJoiner(" · ").add(context.texts().get(shop.kind().title()));
        if (!shop.isDemo()) {
            parts.add(Callbacks.shown(shop.connection().address()));
        }
        context.catalogNote(shop.catalog().name()).ifPresent(parts::add);
        return parts.toString();
    }

    private String lastRun(Shop shop, QueueSnapshot now) {
        return now.jobs().stream()
                .filter(job -> job.shop() != null
                        && job.shop().id() == shop.id()
                        && !job.isDryRun()
                        && job.schedule().stopped() != null)
                .max(Comparator.comparing(JobStatus::id))
                .map(job -> context.text(
                        "shopui.last." + job.job().spec().kind().key(),
                        requireNonNull(job.schedule().stopped()),
                        new JobWording(job, context).outcome()))
                .orElse("");
    }

    private List<LabelledAction> actionsOn(Shop shop, Runnable test) {
        List<LabelledAction> actions = new ArrayList<>(List.of(
                new LabelledAction(context.text("shopui.pull"), () -> pull(shop)),
                new LabelledAction(
                        context.text("shopui.review"), () -> new JobCommands(context).reviewShop(shop.name())),
                new LabelledAction(context.text("shopui.test"), test)));
        if (shop.kind().needsSecret()) {
            actions.add(new LabelledAction(context.text("ui.edit"), () -> open(shop)));
        }
        actions.add(new LabelledAction(
                context.text("shopui.remove"),
                () -> context.confirm("shopui.remove", shop.name(), () -> remove(shop))));
        return actions;
    }

    private void pull(Shop shop) {
        context.navigator().go(Place.Screen.TODAY);
        context.request(() -> context.lote().shops().pull(shop.name(), Caller.WINDOW));
    }

    private void remove(Shop shop) {
        context.request(() -> context.lote().shops().remove(shop.name()), notRevoked -> {
            context.queue().refresh();
            notRevoked.ifPresent(why -> context.ask(context.text("approval.removed", shop.name()))
                    .saying(context.texts().get(why))
                    .orElse(context.text("ui.close"))
                    .show());
        });
    }
}
