package app.lote.ui;

import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.queue.Caller;
import app.lote.service.sample.ShopSample;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TitledPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Walks the window over the demo shop. It finds a screen's parts and dialogs by itself: each tab, each entry of a side list, a
 * table's first row, and each button or menu item whose text ends in an ellipsis. So a new one is covered with no change here.
 */
class AccessibilityTest {
    @RegisterExtension
    final User user = new User();

    private final Map<String, String> faults = new TreeMap<>();
    private final Set<String> opened = new HashSet<>();

    @Test
    void everyControlHasANameAndIsReachedByTab() {
        new ShopSample(user.lote.services()).start(Caller.WINDOW);
        user.opens();
        user.sees("This is the demo shop", "ties to confirm");
        for (String place : List.of("Today", "Suppliers", "Products", "History", "Settings")) {
            user.presses(place);
            explore(place);
        }
        visit("Suppliers", "Distribuidora Modelo");
        visit("Today", "Review");
        visit("Today", "See the ties");
        visit("Today", "Review and send");
        for (String[] form : new String[][] {{"Shops", "Connect a shop"}, {"Price sources", "Add a price source"}}) {
            user.opensSettings(form[0]);
            user.presses(form[1]);
            explore(form[1]);
            user.pressesKey(KeyCode.ESCAPE, false);
        }
        visit("Today", "Go to my own data");
        user.drops(user.lote.file(sheetOf(3)));
        soon().until(() -> user.canPress("Import"));
        explore("preview");
        user.presses("This is a supplier’s list");
        settle();
        if (user.canPress("A new supplier’s")) {
            explore("whose list");
            user.presses("A new supplier’s");
        }
        user.types("supplierName", "Alfa");
        explore("a new supplier");

        assertThat(opened).hasSizeGreaterThan(10);
        assertThat(faults).isEmpty();
    }

    private void visit(String place, String button) {
        user.presses(place);
        user.presses(button);
        explore(button);
    }

    private void explore(String where) {
        auditWithDialogs(where);
        for (Runnable part : user.inScene(AccessibilityTest::partsOf)) {
            act(part);
            auditWithDialogs(where);
        }
    }

    private void auditWithDialogs(String where) {
        audit(where);
        user.inScene(AccessibilityTest::dialogsOf).forEach((text, open) -> {
            if (opened.add(where + " › " + text)) {
                Set<Node> before = controls();
                act(open);
                audit(where + " › " + text);
                if (!controls().containsAll(before)) {
                    user.pressesKey(KeyCode.ESCAPE, false);
                    settle();
                }
            }
        });
    }

    private void audit(String where) {
        settle();
        user.inScene(KeyboardAudit::faultsIn).forEach(fault -> faults.putIfAbsent(fault, where));
    }

    private Set<Node> controls() {
        return user.inScene(
                scene -> usable(scene).filter(ButtonBase.class::isInstance).collect(Collectors.toSet()));
    }

    private void act(Runnable action) {
        user.inScene(scene -> {
            action.run();
            return scene;
        });
        settle();
    }

    /** Until no background work is under way, twice in a row, since a reply may start more. */
    private void settle() {
        BooleanSupplier idle = () -> user.inScene(scene -> {
            scene.getRoot().applyCss();
            scene.getRoot().layout();
            return Thread.getAllStackTraces().keySet().stream()
                    .noneMatch(thread -> thread.getName().equals("lote-window"));
        });
        soon().until(() -> idle.getAsBoolean() && idle.getAsBoolean());
    }

    private static List<Runnable> partsOf(Scene scene) {
        List<Runnable> parts = new ArrayList<>();
        usable(scene).forEach(node -> {
            if (node instanceof ListView<?> list && !KeyboardAudit.isWithin(list, ComboBoxBase.class)) {
                IntStream.range(0, Math.min(12, list.getItems().size()))
                        .forEach(i -> parts.add(() -> list.getSelectionModel().select(i)));
            } else if (node instanceof TabPane tabs) {
                tabs.getTabs()
                        .forEach(tab -> parts.add(() -> tabs.getSelectionModel().select(tab)));
            } else if (node instanceof TableView<?> table) {
                parts.add(() -> table.getSelectionModel().selectFirst());
            } else if (node instanceof TitledPane pane) {
                parts.add(() -> pane.setExpanded(true));
            } else if (node instanceof ToggleButton toggle
                    && !KeyboardAudit.isWithin(toggle, Cell.class)
                    && !isPlace(toggle)) {
                parts.add(toggle::fire);
            }
        });
        return parts;
    }

    private static boolean isPlace(Node toggle) {
        return toggle.getParent() != null
                && "tabs".equals(toggle.getParent().getId())
                && toggle.getParent().getParent().getStyleClass().contains("top-bar");
    }

    private static Map<String, Runnable> dialogsOf(Scene scene) {
        Map<String, Runnable> dialogs = new LinkedHashMap<>();
        usable(scene).forEach(node -> {
            if (node instanceof MenuButton menu) {
                menu.getItems().stream()
                        .filter(item -> !item.isDisable())
                        .forEach(item -> dialogs.putIfAbsent(item.getText(), item::fire));
            } else if (node instanceof ButtonBase button) {
                dialogs.putIfAbsent(button.getText(), button::fire);
            }
        });
        dialogs.keySet().removeIf(text -> text == null || !text.endsWith("…"));
        return dialogs;
    }

    private static Stream<Node> usable(Scene scene) {
        return User.shown(scene.getRoot()).filter(node -> !node.isDisabled());
    }
}
