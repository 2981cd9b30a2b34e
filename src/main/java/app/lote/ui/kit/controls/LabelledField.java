package app.lote.ui.kit.controls;

import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A label above its control, which is the first child that is added. A hint may follow. */
public final class LabelledField extends VBox {
    private final Label label = new Label();

    public LabelledField() {
        getStyleClass().add("field");
        getChildren().add(label);
        getChildren().subscribe(() -> label.setLabelFor(getChildren().get(1)));
    }

    /** FXML sets only a property that can be read too. */
    public String getText() {
        return label.getText();
    }

    public void setText(String text) {
        label.setText(text);
    }
}
