package app.lote.ui.shell;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.ProductQuery;
import app.lote.queue.Caller;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Question;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.suppliers.CurrencyDialog;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;

/** Switches between catalogs, and makes, renames and removes them. */
final class CatalogMenu {
    private final ScreenContext context;
    private final ShellViewModel model;

    CatalogMenu(ScreenContext context, ShellViewModel model) {
        this.context = context;
        this.model = model;
    }

    void bind(MenuButton menu) {
        menu.textProperty().bind(model.catalogs().flatMap(any -> model.catalog().map(context::catalogName)));
        model.catalogs().subscribe(names -> {
            ToggleGroup group = new ToggleGroup();
            menu.getItems()
                    .setAll(names.stream().map(name -> choice(name, group)).toList());
            menu.getItems()
                    .addAll(
                            new SeparatorMenuItem(),
                            command("ui.catalog.new", this::create),
                            command("ui.catalog.rename", this::rename),
                            command(
                                    "ui.catalog.currency",
                                    () -> new CurrencyDialog(
                                                    context, model.catalog().getValue())
                                            .open()),
                            command("ui.catalog.remove", this::remove));
        });
        menu.setOnShowing(event -> menu.getItems().forEach(item -> {
            if (item instanceof RadioMenuItem choice) {
                choice.setSelected(choice.getText().equals(menu.getText()));
            }
        }));
    }

    private MenuItem choice(String name, ToggleGroup group) {
        RadioMenuItem item = new RadioMenuItem(context.catalogName(name));
        item.setMnemonicParsing(false);
        item.setToggleGroup(group);
        item.setOnAction(event -> context.navigator().catalog().set(name));
        return item;
    }

    private MenuItem command(String code, Runnable effect) {
        return new LabelledAction(context.text(code), effect).menuItem();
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

    private void rename() {
        String old = model.catalog().getValue();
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

    /** The dialog stays if the name is refused, with the reason under what was typed. */
    private void askForName(
            Question question, String first, String confirm, UnaryOperator<String> work, Consumer<String> then) {
        TextField name = new TextField(first);
        name.setId("catalogName");
        name.setAccessibleText(context.text("core.field.name"));
        name.getStyleClass().add("first");
        AsyncAction saving = context.asyncAction();
        Label error = new Prose("", "error");
        Bind.line(error, saving.error());
        question.with(name)
                .with(error)
                .orElse(context.text("ui.cancel"))
                .submit(
                        context.text(confirm),
                        () -> saving.submit(name::getText, work, saved -> {
                            question.close();
                            then.accept(saved);
                        }))
                .show();
    }

    private void remove() {
        String name = model.catalog().getValue();
        Supplier<String> removal = () -> {
            context.lote().edits().removeCatalog(name);
            return CatalogName.MAIN;
        };
        context.request(
                () -> context.lote().catalog().count(ProductQuery.all(name)),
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
        context.activity().refresh();
    }
}
