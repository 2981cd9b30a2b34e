package app.lote.ui.settings;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.ProductQuery;
import app.lote.queue.Caller;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.ActionRow;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Question;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.rules.CurrencyDialog;
import app.lote.ui.today.SampleCommands;
import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Makes, renames and removes catalogs, and offers the samples, each of which comes in a catalog of its own. */
final class CatalogsController {
    private final ScreenContext context;

    @FXML
    private VBox catalogs;

    @FXML
    private Button newCatalog;

    @FXML
    private VBox samples;

    CatalogsController(ScreenContext context) {
        this.context = context;
    }

    @FXML
    void initialize() {
        context.watch(context.queue().snapshot())
                .map(QueueSnapshot::catalogs)
                .subscribe(names -> catalogs.getChildren()
                        .setAll(names.stream().map(this::line).toList()));
        Bind.action(newCatalog, this::create);
        samples.getChildren().add(new SampleCommands(context).buttons());
    }

    private Node line(String name) {
        String shown = context.catalogName(name);
        return new ActionRow(
                new Prose(shown, Styles.TEXT_BOLD),
                button("today.catalog.rename", shown, () -> rename(name)),
                button("today.catalog.currency", shown, new CurrencyDialog(context, name)::open),
                button("today.catalog.remove", shown, () -> remove(name)));
    }

    private Node button(String code, String catalog, Runnable effect) {
        return new LabelledAction(context.text(code), effect).buttonOn(catalog, context.texts());
    }

    private void create() {
        Question question =
                context.ask(context.text("ui.catalog.new.heading")).saying(context.text("ui.catalog.new.text"));
        askForName(
                question,
                "",
                "ui.catalog.create",
                typed -> context.lote().catalog().create(typed),
                this::switchTo);
    }

    private void rename(String old) {
        String shown = context.catalogName(old);
        UnaryOperator<String> renaming = typed -> {
            if (!typed.equals(shown)) {
                context.lote().edits().renameCatalog(old, typed, Caller.WINDOW);
            }
            return typed;
        };
        askForName(
                context.ask(context.text("ui.catalog.rename.heading", shown)),
                shown,
                "ui.catalog.rename.confirm",
                renaming,
                renamed -> {});
    }

    private void askForName(
            Question question, String first, String confirm, UnaryOperator<String> work, Consumer<String> then) {
        TextField name = new TextField(first);
        name.setId("catalogName");
        name.setAccessibleText(context.text("core.field.name"));
        name.getStyleClass().add("first");
        context.askToSave(question.with(name), confirm, name::getText, work, then);
    }

    /** A catalog that is in use is refused before the question, and not after its answer. */
    private void remove(String name) {
        String shown = context.navigator().catalog().get();
        Supplier<String> removal = () -> {
            context.lote().edits().removeCatalog(name);
            return shown.equals(name) ? CatalogName.MAIN : shown;
        };
        context.request(
                () -> {
                    context.lote().edits().requireRemovable(name);
                    return context.lote().catalog().count(ProductQuery.all(name));
                },
                products -> context.ask(context.text("ui.catalog.remove.heading", context.catalogName(name)))
                        .saying(context.text("ui.catalog.remove.text", products))
                        .orElse(context.text("ui.cancel"))
                        .offerDrastic(
                                context.text("ui.catalog.remove.confirm"),
                                () -> context.request(removal, this::switchTo))
                        .show());
    }

    private void switchTo(String catalog) {
        context.navigator().catalog().set(catalog);
        context.queue().refresh();
    }
}
