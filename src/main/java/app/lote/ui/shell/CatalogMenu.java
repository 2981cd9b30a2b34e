package app.lote.ui.shell;

import app.lote.ui.kit.navigation.ScreenContext;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;

/** Switches between catalogs, and makes new ones. */
final class CatalogMenu {
    private final ScreenContext desk;
    private final ShellViewModel model;

    CatalogMenu(ScreenContext desk, ShellViewModel model) {
        this.desk = desk;
        this.model = model;
    }

    void bind(MenuButton menu) {
        menu.textProperty().bind(model.catalog());
        model.catalogs().subscribe(names -> {
            ToggleGroup group = new ToggleGroup();
            MenuItem create = new MenuItem(desk.text("ui.catalog.new"));
            create.setOnAction(event -> askForName());
            menu.getItems().setAll(names.stream().map(name -> item(name, group)).toList());
            menu.getItems().addAll(new SeparatorMenuItem(), create);
        });
        menu.setOnShowing(event -> menu.getItems().forEach(item -> {
            if (item instanceof RadioMenuItem choice) {
                choice.setSelected(choice.getText().equals(menu.getText()));
            }
        }));
    }

    private MenuItem item(String name, ToggleGroup group) {
        RadioMenuItem item = new RadioMenuItem(name);
        item.setMnemonicParsing(false);
        item.setToggleGroup(group);
        item.setOnAction(event -> desk.navigator().catalog().set(name));
        return item;
    }

    private void askForName() {
        TextField name = new TextField();
        name.setId("catalogName");
        name.setAccessibleText(desk.text("core.field.name"));
        name.getStyleClass().add("first");
        desk.ask(desk.text("ui.catalog.new.heading"))
                .saying(desk.text("ui.catalog.new.text"))
                .with(name)
                .orElse(desk.text("ui.cancel"))
                .suggest(desk.text("ui.catalog.create"), () -> model.createCatalog(name.getText()))
                .show();
    }
}
