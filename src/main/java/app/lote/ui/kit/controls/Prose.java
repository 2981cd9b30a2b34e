package app.lote.ui.kit.controls;

import javafx.scene.control.Label;

/** A label that wraps, and takes the height that all of its lines need. */
public final class Prose extends Label {
    public Prose() {
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
    }

    public Prose(String text, String... styles) {
        this();
        setText(text);
        getStyleClass().addAll(styles);
    }
}
