package app.lote.ui.shell;

import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.Place.Screen;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.today.Attention;
import java.io.File;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

public final class ShellController {
    /** As in lote.css. */
    private static final double FOOT_BAR_HEIGHT = 44;

    private final ScreenContext context;
    private final ShellViewModel model;
    private final Screens screens;
    private final ScreenPreloader preloader;
    private final ObservableValue<Integer> attention;

    @FXML
    private BorderPane root;

    @FXML
    private HBox tabs;

    @FXML
    private ComboBox<String> catalog;

    @FXML
    private StackPane content;

    @FXML
    private Label dropHint;

    /** @param preloading whether screens are to be built before they are opened */
    public ShellController(ScreenContext context, ObservableValue<Boolean> preloading) {
        this.context = context;
        this.model = new ShellViewModel(context);
        new JobNotices(context).start();
        this.screens = new Screens(context);
        this.preloader = new ScreenPreloader(context, screens, preloading);
        this.attention = Attention.count(context);
    }

    @FXML
    void initialize() {
        addBadge(addTab(Screen.TODAY, Feather.SUN));
        addTab(Screen.SUPPLIERS, Feather.TRUCK);
        addTab(Screen.PRODUCTS, Feather.PACKAGE);
        addTab(Screen.HISTORY, Feather.CLOCK);
        addTab(Screen.SETTINGS, Feather.SLIDERS);
        model.place().subscribe(place -> {
            preloader.release();
            Parent view = screens.show(place);
            content.getChildren().setAll(view);

            // Today scrolls, and has room to spare at its end. So it runs on under the foot bar, which is mostly blank.
            BorderPane.setMargin(
                    root.getCenter(), new Insets(0, 0, place.screen() == Screen.TODAY ? -FOOT_BAR_HEIGHT : 0, 0));
            view.applyCss();
            Bind.focusFirstIn(view);
        });
        bindCatalog();
        root.setBottom(context.load(new FootBarController(context, model)));
        root.addEventFilter(KeyEvent.KEY_PRESSED, new Shortcuts(context, () -> Bind.focusFirstIn(content)));
        acceptDrops();
        preloader.start(root);
    }

    public boolean hasPreloaded() {
        return preloader.isDone();
    }

    private ToggleButton addTab(Screen screen, Feather icon) {
        ToggleButton tab = new ToggleButton(context.text("ui.tab." + screen.key()), new FontIcon(icon));
        tab.getStyleClass().setAll("tab-button");
        tab.setMinWidth(Region.USE_PREF_SIZE);
        context.watch(context.navigator().tab()).subscribe(shown -> tab.setSelected(shown == screen));
        Bind.action(tab, () -> {
            tab.setSelected(true);
            context.navigator().go(screen);
        });
        tabs.getChildren().add(tab);
        return tab;
    }

    /** While anything needs attention, its count stands in place of the tab's icon. */
    private void addBadge(ToggleButton tab) {
        Node icon = tab.getGraphic();
        Label badge = new Label();
        badge.getStyleClass().add("badge");
        attention.subscribe(count -> {
            badge.setText(context.texts().number(count));
            tab.setGraphic(count == 0 ? icon : badge);
            tab.setAccessibleHelp(count == 0 ? null : context.text("ui.tab.attention", count));
        });
    }

    /** It only switches, and is there only while there is something to switch to. */
    private void bindCatalog() {
        Bind.shown(catalog.getParent(), model.catalogs().map(names -> names.size() > 1));
        Bind.choice(
                catalog, model.catalogs(), model.catalog(), context.navigator().catalog()::set, context::catalogName);
    }

    private void acceptDrops() {
        root.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                dropHint.setVisible(true);
            }
        });
        root.setOnDragExited(event -> dropHint.setVisible(false));
        root.setOnDragDropped(event -> {
            List<File> files = event.getDragboard().getFiles();
            event.setDropCompleted(true);
            dropHint.setVisible(false);
            context.openFiles(files.stream().map(File::toPath).toList());
        });
    }
}
