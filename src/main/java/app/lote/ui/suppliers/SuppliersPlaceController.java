package app.lote.ui.suppliers;

import app.lote.ui.kit.controls.EditorPane;
import app.lote.ui.kit.navigation.ScreenContext;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The list of suppliers, and the form that opens in its place. */
public final class SuppliersPlaceController {
    private final ScreenContext context;

    @FXML
    private Node overview;

    @FXML
    private VBox sections;

    @FXML
    private StackPane editor;

    public SuppliersPlaceController(ScreenContext context) {
        this.context = context;
    }

    @FXML
    void initialize() {
        sections.getChildren().add(context.load(new SuppliersController(context, new EditorPane(overview, editor))));
    }
}
