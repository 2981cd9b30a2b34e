package app.lote.ui.kit.controls;

import static java.util.Objects.requireNonNullElse;

import app.lote.support.Keyed;
import app.lote.text.Texts;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** The bindings that JavaFX leaves out. */
public final class Bind {
    private Bind() {}

    /** A hidden node takes no room. */
    public static void shown(Node node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition.orElse(false));
        node.managedProperty().bind(node.visibleProperty());
    }

    /** The label is there only while it has something to say. */
    public static void line(Labeled label, ObservableValue<String> text) {
        label.textProperty().bind(text.orElse(""));
        shown(label, label.textProperty().isNotEmpty());
    }

    /** The node has these style classes only while the condition holds. */
    public static void styled(Node node, ObservableValue<Boolean> condition, String... styles) {
        condition.orElse(false).subscribe(holds -> {
            node.getStyleClass().removeAll(styles);
            if (holds) {
                node.getStyleClass().addAll(styles);
            }
        });
    }

    /** Unlike {@code setAll}, it leaves a child that stays in the scene, with its focus and any click in progress. */
    public static void children(Pane pane, List<Node> wanted) {
        List<Node> children = pane.getChildren();
        children.retainAll(wanted);
        for (int i = 0; i < wanted.size(); i++) {
            if (i == children.size() || !children.get(i).equals(wanted.get(i))) {
                children.remove(wanted.get(i));
                children.add(i, wanted.get(i));
            }
        }
    }

    public static void action(ButtonBase button, Runnable effect) {
        button.setOnAction(event -> effect.run());
    }

    public static <T> void choice(ComboBox<T> box, List<T> items, Property<T> value, Function<T, String> wording) {
        choice(box, new SimpleObjectProperty<>(items), value, value::setValue, wording);
    }

    /** Each is worded by the text whose code is the prefix followed by its key. */
    public static <T extends Keyed> void choice(
            ComboBox<T> box, T[] items, Property<T> value, Texts texts, String prefix) {
        choice(box, List.of(items), value, item -> texts.get(prefix + item.key()));
    }

    /** {@code chosen} hears only of what the user does, and not of new items or of a new {@code value}. */
    public static <T> void choice(
            ComboBox<T> box,
            ObservableValue<List<T>> items,
            ObservableValue<T> value,
            Consumer<T> chosen,
            Function<T, String> wording) {
        AtomicBoolean following = new AtomicBoolean();
        Runnable follow = () -> {
            following.set(true);
            List<T> offered = requireNonNullElse(items.getValue(), List.of());
            if (!box.getItems().equals(offered)) {
                box.getItems().setAll(offered);
            }
            box.setValue(value.getValue());
            following.set(false);
        };
        box.setConverter(converter(wording));
        items.subscribe(ignored -> follow.run());
        value.subscribe(ignored -> follow.run());
        box.valueProperty().subscribe((before, now) -> {
            if (now != null && !following.get()) {
                chosen.accept(now);
            }
        });
    }

    public static <T> StringConverter<T> converter(Function<T, String> wording) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : wording.apply(item);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("A choice is picked, never typed");
            }
        };
    }

    /** Tab would otherwise be typed into the text, and trap the keyboard there. */
    public static void tabLeaves(TextArea area) {
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
                event.consume();
                area.fireEvent(new KeyEvent(
                        KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
            }
        });
    }

    /** Gives the keyboard to the node that the view marks with the style class {@code first}. */
    public static void focusFirstIn(Node view) {
        view.lookupAll(".first").stream().filter(Bind::isShown).findFirst().ifPresent(Node::requestFocus);
    }

    private static boolean isShown(@Nullable Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }
}
