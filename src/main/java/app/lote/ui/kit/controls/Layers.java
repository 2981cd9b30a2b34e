package app.lote.ui.kit.controls;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;

/** The window's content: one view, and any questions that lie over it. Only the topmost layer answers. */
public final class Layers {
    private final StackPane root = new StackPane(new StackPane());

    public Layers() {
        root.addEventFilter(KeyEvent.KEY_PRESSED, Layers::passOnUnusedKey);
    }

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

    /** Menu buttons and lists consume these keys even with nothing to close or edit, so Cancel and OK would never get them. */
    private static void passOnUnusedKey(KeyEvent event) {
        boolean escape = event.getCode() == KeyCode.ESCAPE;
        boolean unused = event.getTarget() instanceof MenuButton menu
                ? escape && !menu.isShowing()
                : event.getTarget() instanceof ListView && (escape || event.getCode() == KeyCode.ENTER);
        if (unused) {
            event.consume();
            ((Node) event.getTarget()).getParent().fireEvent(event);
        }
    }
}
