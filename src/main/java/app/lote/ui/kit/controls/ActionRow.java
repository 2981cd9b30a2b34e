package app.lote.ui.kit.controls;

import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** A text that takes the width it can get, and at its right the buttons that act on it. */
public final class ActionRow extends HBox {
    public ActionRow(Region text, Node... buttons) {
        super(text);
        text.setMaxWidth(Double.MAX_VALUE);
        setHgrow(text, Priority.ALWAYS);
        getChildren().addAll(buttons);
        getStyleClass().add("row");
    }
}
