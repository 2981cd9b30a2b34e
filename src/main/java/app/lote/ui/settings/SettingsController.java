package app.lote.ui.settings;

import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.EditorPane;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.SettingsPanel;
import app.lote.ui.kit.navigation.Wish;
import app.lote.ui.origins.MailboxesController;
import app.lote.ui.shops.ShopsController;
import app.lote.ui.sources.SourcesController;
import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A side list of panels, and the chosen one. A panel is made when it is first chosen, and keeps what was typed into it. */
public final class SettingsController {
    private final ScreenContext context;
    private final Map<SettingsPanel, List<Node>> made = new EnumMap<>(SettingsPanel.class);

    @FXML
    private Node overview;

    @FXML
    private ListView<SettingsPanel> panelList;

    @FXML
    private ScrollPane scroll;

    @FXML
    private VBox panel;

    @FXML
    private StackPane editor;

    public SettingsController(ScreenContext context) {
        this.context = context;
    }

    @FXML
    void initialize() {
        EditorPane forms = new EditorPane(overview, editor);
        ObjectProperty<SettingsPanel> chosen = context.navigator().settingsPanel();
        panelList.getItems().setAll(SettingsPanel.values());
        panelList.setCellFactory(TextFieldListCell.forListView(Bind.converter(this::nameOf)));
        panelList.getSelectionModel().selectedItemProperty().subscribe((before, now) -> {
            if (now != null) {
                chosen.set(now);
            }
        });
        context.watch(chosen).subscribe(shown -> {
            panelList.getSelectionModel().select(shown);
            panel.getChildren().setAll(made.computeIfAbsent(shown, first -> make(first, forms)));
            scroll.setVvalue(0);
        });
        context.onWish(Wish.Panel.class, wish -> chosen.set(wish.panel()));
        context.onWish(Wish.NewShop.class, wish -> chosen.set(SettingsPanel.SHOPS));
    }

    private String nameOf(SettingsPanel kind) {
        return context.text("today.settings." + kind.key());
    }

    /** A panel whose form needs the whole screen opens it in {@code forms}. */
    private List<Node> make(SettingsPanel kind, EditorPane forms) {
        return switch (kind) {
            case SHOPS -> List.of(framed(kind, new ShopsController(context, forms)));
            case MAILBOXES -> List.of(framed(kind, new MailboxesController(context)));
            case SOURCES -> List.of(framed(kind, new SourcesController(context, forms)));
            case CATALOGS -> List.of(context.load(new CatalogsController(context)));
            case AUTOMATION -> List.of(context.load(new AutomationController(context)));
            case CALLBACKS ->
                List.of(
                        context.load(new UndeliveredController(context)),
                        context.load(new CallbacksController(context)));
            case BACKGROUND -> List.of(context.load(new BackgroundController(context)));
            case APPEARANCE -> List.of(context.load(new AppearanceController(context)));
            case DATA -> List.of(context.load(new DataController(context)));
        };
    }

    private Node framed(SettingsPanel kind, Object controller) {
        VBox frame = new VBox(new Prose(nameOf(kind), Styles.TITLE_4), context.load(controller));
        frame.getStyleClass().addAll("panel", "form");
        return frame;
    }
}
