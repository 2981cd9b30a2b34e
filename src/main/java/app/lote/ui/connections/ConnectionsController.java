package app.lote.ui.connections;

import app.lote.ui.kit.controls.EditorPane;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.shops.ShopsController;
import app.lote.ui.sources.SourcesController;
import app.lote.ui.suppliers.SuppliersController;
import atlantafx.base.theme.Styles;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

public final class ConnectionsController {
    private final ScreenContext context;

    @FXML
    private Node overview;

    @FXML
    private VBox sections;

    @FXML
    private StackPane editor;

    public ConnectionsController(ScreenContext context) {
        this.context = context;
    }

    @FXML
    void initialize() {
        EditorPane pane = new EditorPane(overview, editor);
        addSection("shopui.heading", new ShopsController(context, pane));
        addSection("supplierui.section", new SuppliersController(context, pane));
        addSection("ui.connections.sources", new SourcesController(context, pane));
    }

    /** Sections stand in the order in which they are added. One that needs more room opens its form in the editor. */
    private void addSection(String heading, Object controller) {
        VBox section = new VBox(new Prose(context.text(heading), Styles.TITLE_4), context.load(controller));
        section.getStyleClass().addAll("panel", "form");
        sections.getChildren().add(section);
    }
}
