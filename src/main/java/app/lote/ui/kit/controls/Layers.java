package app.lote.ui.kit.controls;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.StackPane;

/** The window's content: one view, and any questions that lie over it. Only the topmost layer answers. */
public final class Layers {
    private final StackPane root = new StackPane(new StackPane());

    public Parent root() {
        return root;
    }

    public void show(Parent view) {
        root.getChildren().set(0, view);
        settle();
    }

    /** Returns how to take the layer away again, which gives the keyboard back to whatever had it. */
    Runnable cover(Node layer) {
        Node focused = root.getScene().getFocusOwner();
        root.getChildren().add(layer);
        settle();
        return () -> {
            root.getChildren().remove(layer);
            settle();
            Optional.ofNullable(focused).ifPresent(Node::requestFocus);
        };
    }

    private void settle() {
        Node top = root.getChildren().get(root.getChildren().size() - 1);
        root.getChildren().forEach(layer -> layer.setDisable(layer != top));
        top.applyCss();
        Bind.focusFirstIn(top);
    }
}
