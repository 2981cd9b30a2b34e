package app.lote.ui.shell;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.ProductQuery;
import app.lote.queue.Caller;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.function.Supplier;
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
        TextField name = nameField("");
        context.ask(context.text("ui.catalog.new.heading"))
                .saying(context.text("ui.catalog.new.text"))
                .with(name)
                .orElse(context.text("ui.cancel"))
                .suggest(context.text("ui.catalog.create"), () -> {
                    String typed = name.getText();
                    context.request(() -> context.lote().catalog().create(typed), this::switchTo);
                })
                .show();
    }

    private void rename() {
        String old = model.catalog().getValue();
        TextField name = nameField(context.catalogName(old));
        context.ask(context.text("ui.catalog.rename.heading", context.catalogName(old)))
                .with(name)
                .orElse(context.text("ui.cancel"))
                .suggest(context.text("ui.catalog.rename.confirm"), () -> {
                    String typed = name.getText();
                    if (!typed.equals(context.catalogName(old))) {
                        context.request(() -> context.lote().edits().renameCatalog(old, typed, Caller.WINDOW));
                    }
                })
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

    private TextField nameField(String text) {
        TextField name = new TextField(text);
        name.setId("catalogName");
        name.setAccessibleText(context.text("core.field.name"));
        name.getStyleClass().add("first");
        return name;
    }
}
