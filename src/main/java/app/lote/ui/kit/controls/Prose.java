package app.lote.ui.kit.controls;

import javafx.beans.value.ObservableValue;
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

    /** A label with styles that does not wrap, and is cut where it lacks room. */
    public static Label line(String text, String... styles) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styles);
        return label;
    }

    /** It is there only while something is wrong. */
    public static Prose error(ObservableValue<String> why) {
        Prose line = new Prose("", "error");
        Bind.line(line, why);
        return line;
    }
}
