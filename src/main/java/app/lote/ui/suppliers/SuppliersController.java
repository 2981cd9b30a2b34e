package app.lote.ui.suppliers;

import app.lote.model.supplier.Supplier;
import app.lote.ui.jobs.JobTraits;
import app.lote.ui.jobs.JobWording;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.ActionHeading;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.EditorPane;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The suppliers' section of Connections. */
public final class SuppliersController {
    private final ScreenContext context;
    private final EditorPane editor;
    private final SupplierCommands commands;
    private final AsyncAction loading;
    private final ObjectProperty<List<Supplier>> all = new SimpleObjectProperty<>();

    @FXML
    private Node empty;

    @FXML
    private VBox suppliers;

    @FXML
    private Label error;

    @FXML
    private Button addFromList;

    @FXML
    private Button addSupplier;

    public SuppliersController(ScreenContext context, EditorPane editor) {
        this.context = context;
        this.editor = editor;
        this.commands = new SupplierCommands(context);
        this.loading = context.asyncAction();
    }

    @FXML
    void initialize() {
        Bind.shown(empty, all.map(List::isEmpty));
        Bind.shown(suppliers, all.map(saved -> !saved.isEmpty()));
        Bind.line(error, loading.error());
        Bind.action(addFromList, commands::addFromList);
        Bind.action(
                addSupplier,
                () -> edit(Supplier.named("", context.navigator().catalog().get())));
        all.subscribe((before, now) -> show());
        context.watch(context.activity().snapshot()).subscribe((before, now) -> reload());
        context.whenShown(this::reload);
    }

    private void reload() {
        loading.latest(context.lote().suppliers()::all, all::set);
    }

    /** The entries are made anew, so the keyboard would otherwise lose its place. */
    private void show() {
        boolean hadFocus = suppliers.isFocusWithin();
        suppliers.getChildren().setAll(all.get().stream().map(this::entry).toList());
        if (hadFocus) {
            addFromList.requestFocus();
        }
    }

    private Node entry(Supplier supplier) {
        SupplierWording wording = new SupplierWording(supplier, context.texts());
        VBox entry = new VBox(
                2,
                ActionHeading.of(supplier.name(), actionsOn(supplier), context.texts()),
                new Prose(wording.rules(), "hint"));
        if (!supplier.isActive()) {
            entry.getChildren().add(1, new Prose(context.text("supplierui.summary.paused"), "caution"));
        }
        Stream.of(
                        Bindings.createStringBinding(wording::lists),
                        catalogOf(supplier),
                        lastRunOf(supplier),
                        nextRunOf(supplier))
                .forEach(text -> {
                    Label line = new Prose("", "hint");
                    Bind.line(line, text);
                    entry.getChildren().add(line);
                });
        return entry;
    }

    /** The likeliest first. */
    private List<LabelledAction> actionsOn(Supplier supplier) {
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
                                () -> context.lote().suppliers().editor().asQueued(supplier), this::edit)));
        offer.accept("supplierui.unmatched", () -> showUnmatched(supplier));
        offer.accept("supplierui.give-back", () -> commands.giveBackToRules(supplier));
        if (supplier.isActive()) {
            offer.accept("supplierui.pause", () -> commands.askToPause(supplier));
        }
        offer.accept("supplierui.remove", () -> commands.askToRemove(supplier));
        return actions;
    }

    private ObservableValue<String> nextRunOf(Supplier supplier) {
        return context.watch(context.activity().snapshot())
                .map(now -> now.upcoming().stream()
                        .filter(run -> run.supplier().id() == supplier.id())
                        .findFirst()
                        .map(run -> context.text("supplierui.summary.next", run.due()))
                        .orElse(""));
    }

    /** Empty for a supplier of the catalog that the window shows. */
    private ObservableValue<String> catalogOf(Supplier supplier) {
        String own = supplier.catalog().name();
        return context.watch(context.navigator().catalog())
                .map(shown ->
                        shown.equals(own) ? "" : context.text("supplierui.summary.catalog", context.catalogName(own)));
    }

    private ObservableValue<String> lastRunOf(Supplier supplier) {
        return context.watch(context.activity().snapshot())
                .map(now -> now.jobs().stream()
                        .filter(job -> JobTraits.of(job).isList()
                                && !job.isDryRun()
                                && job.retryOf() == null
                                && !job.state().isActive())
                        .filter(job -> supplier.ref().equals(job.supplier()))
                        .reduce((earlier, later) -> later)
                        .map(job -> context.text(
                                "supplierui.summary.last",
                                job.schedule().accepted(),
                                new JobWording(job, context).outcome()))
                        .orElse(""));
    }

    private void edit(Supplier supplier) {
        editor.open(context.load(new SupplierController(context, supplier, this::closeEditor)));
    }

    private void showUnmatched(Supplier supplier) {
        BooleanProperty open = new SimpleBooleanProperty(true);
        ScreenContext own = context.shownWhile(open.flatMap(on -> on ? context.showing() : open));
        Button back = new Button(null, new FontIcon(Feather.ARROW_LEFT));
        back.setAccessibleText(context.text("ui.connections.back"));
        back.setCancelButton(true);
        back.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT);
        Bind.action(back, () -> {
            open.set(false);
            closeEditor();
        });
        HBox heading = new HBox(
                back, new Prose(context.text("supplierui.unmatched.heading", supplier.name()), Styles.TITLE_3));
        heading.getStyleClass().add("row");
        Parent offers = context.load(new UnmatchedController(own, supplier));
        VBox.setVgrow(offers, Priority.ALWAYS);
        VBox page = new VBox(heading, offers);
        page.getStyleClass().addAll("page", "form");
        editor.open(page);
    }

    private void closeEditor() {
        editor.close();
        reload();
        context.activity().refresh();
    }
}
