package app.lote.ui.kit.controls;

import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Shows one form at a time in place of an overview. */
public final class EditorPane {
    private final Node overview;
    private final StackPane editor;

    public EditorPane(Node overview, StackPane editor) {
        this.overview = overview;
        this.editor = editor;
        Bind.shown(editor, Bindings.isNotEmpty(editor.getChildren()));
        Bind.shown(overview, editor.visibleProperty().not());
    }

    public void open(Node form) {
        editor.getChildren().setAll(form);
        editor.applyCss();
        Bind.focusFirstIn(editor);
    }

    public void close() {
        editor.getChildren().clear();
        Bind.focusFirstIn(overview);
    }
}
