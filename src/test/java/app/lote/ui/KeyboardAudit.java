package app.lote.ui;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TitledPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Finds the controls of a scene that have no accessible name, or that Tab does not reach. It is for the FX thread. */
final class KeyboardAudit {
    private static final List<Class<?>> OPERABLE = List.of(
            ButtonBase.class,
            TextInputControl.class,
            ComboBoxBase.class,
            ChoiceBox.class,
            Spinner.class,
            Slider.class,
            ListView.class,
            TableView.class,
            TabPane.class,
            TitledPane.class);

    private KeyboardAudit() {}

    static List<String> faultsIn(Scene scene) {
        scene.getRoot().applyCss();
        scene.getRoot().layout();
        List<Node> controls =
                User.shown(scene.getRoot()).filter(KeyboardAudit::isOperable).toList();
        Set<Node> reached = reachedByTab(scene, controls);
        List<String> faults = new ArrayList<>();
        for (Node control : controls) {
            if (nameOf(control).isBlank()) {
                faults.add("no name: " + describe(control));
            }
            if (!reached.contains(control) && !isReachedByOtherKeys(control, reached)) {
                faults.add("out of Tab's reach: " + describe(control));
            }
        }
        return faults;
    }

    private static boolean isOperable(Node node) {
        boolean takesInput = OPERABLE.stream().anyMatch(type -> type.isInstance(node))
                || (node.isFocusTraversable() && !(node instanceof ScrollPane));
        return takesInput
                && !node.isDisabled()
                && !isWithin(node, ComboBoxBase.class)
                && !isWithin(node, Spinner.class);
    }

    /** A text field's content and prompt are no name: the prompt is gone once something is typed. */
    private static String nameOf(Node control) {
        if (control.getAccessibleText() != null) {
            return control.getAccessibleText();
        }
        Object label =
                control instanceof Labeled ? control : control.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY);
        return label instanceof Labeled labeled ? Objects.requireNonNullElse(labeled.getText(), "") : "";
    }

    /** Tab stops once in a group of toggles, and once at a table. A button that shows a key of its own needs no stop. */
    private static boolean isReachedByOtherKeys(Node control, Set<Node> reached) {
        return isWithin(control, Cell.class)
                || control.lookup(".key") != null
                || (control instanceof ToggleButton toggle
                        && toggle.getToggleGroup() != null
                        && toggle.getToggleGroup().getToggles().stream().anyMatch(reached::contains));
    }

    private static Set<Node> reachedByTab(Scene scene, List<Node> controls) {
        Node before = scene.getFocusOwner();
        Set<Node> reached = new HashSet<>();
        controls.stream().filter(Node::isFocusTraversable).findFirst().ifPresent(Node::requestFocus);
        while (scene.getFocusOwner() != null && reached.add(scene.getFocusOwner())) {
            scene.getFocusOwner()
                    .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, false, false, false));
        }
        Optional.ofNullable(before).ifPresent(Node::requestFocus);
        return reached;
    }

    static boolean isWithin(Node node, Class<?> type) {
        return node.getParent() != null && (type.isInstance(node.getParent()) || isWithin(node.getParent(), type));
    }

    private static String describe(Node control) {
        return control.getClass().getSimpleName() + " #" + control.getId() + " " + control.getStyleClass() + " “"
                + nameOf(control) + "”";
    }
}
