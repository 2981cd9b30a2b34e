package app.lote.ui;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.settings.WindowState;
import app.lote.sheet.source.FileKind;
import app.lote.testing.LoteFixture;
import app.lote.ui.kit.controls.LinkedText;
import app.lote.ui.kit.navigation.Desktop;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableRow;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TitledPane;
import javafx.scene.control.skin.TableColumnHeader;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.awaitility.core.ConditionTimeoutException;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;

/** Someone at the real window of a real Lote. Whatever they do waits until it can be done. */
final class User implements AfterEachCallback {
    final LoteFixture lote = new LoteFixture();
    /** The addresses that the system was asked to open. */
    final List<String> browsed = new CopyOnWriteArrayList<>();

    final FxRobot robot = new FxRobot();

    /** What the next file dialog answers; null cancels it. */
    volatile Path picks;

    /** Unless a test is about that question, the user says of a file with unknown headers that it has their own prices. */
    volatile boolean saysFilesAreTheirOwn = true;

    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private Stage stage;
    private MainWindow window;

    void opens(Path... files) {
        opens(new WindowHost(
                lote.services(),
                List.of(files),
                () -> true,
                () -> {},
                complaints -> lote.services().outbox().start()));
    }

    void opens(WindowHost host) {
        try {
            FxToolkit.registerPrimaryStage();
        } catch (TimeoutException e) {
            throw new IllegalStateException(e);
        }
        onFxThread(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> uncaught.add(error));
            stage = new Stage();
            window = new MainWindow(stage, host, WindowState.DEFAULT, new Dialogless(stage));
            window.show();
            stage.getScene().addPostLayoutPulseListener(this::sayWhoseFile);
            return window;
        });
    }

    /** Works with the scene itself, on the FX thread. */
    <T> T inScene(Function<Scene, T> work) {
        return onFxThread(() -> work.apply(stage.getScene()));
    }

    MainWindow window() {
        return window;
    }

    void drops(Path... files) {
        does(() -> window.raise(List.of(files)));
    }

    void presses(String text) {
        on(ButtonBase.class, button -> text.equals(button.getText()), ButtonBase::fire, text);
    }

    /** One of several buttons that say the same, by what it acts on. */
    void pressesOn(String text, String subject) {
        String name = text + ": " + subject;
        on(ButtonBase.class, button -> name.equals(button.getAccessibleText()), ButtonBase::fire, name);
    }

    /** With the mouse, which also shows that nothing lies over the button. */
    void clicks(String text) {
        AtomicReference<Node> found = new AtomicReference<>();
        on(ButtonBase.class, button -> text.equals(button.getText()), found::set, text);
        does(() -> stage.getScene().getRoot().layout());
        robot.clickOn(found.get());
    }

    /** By its place, since a table makes its headers anew whenever a column comes or goes. */
    void clicksHeader(String text) {
        does(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        });
        AtomicReference<Point2D> middle = new AtomicReference<>();
        on(
                TableColumnHeader.class,
                header -> header.getTableColumn() != null
                        && text.equals(header.getTableColumn().getText()),
                header -> middle.set(header.localToScreen(header.getWidth() / 2, header.getHeight() / 2)),
                text);
        robot.clickOn(middle.get());
    }

    /** A phrase that is linked within a text. */
    void follows(String phrase) {
        on(
                Text.class,
                text -> text.getOnMouseClicked() != null && phrase.equals(text.getText()),
                text -> text.getOnMouseClicked().handle(null),
                phrase);
    }

    void opensSettings(String panel) {
        presses("Settings");
        selects(panel);
    }

    void unfolds(String title) {
        on(TitledPane.class, pane -> title.equals(pane.getText()), pane -> pane.setExpanded(true), title);
    }

    void pressesButton(String id) {
        on(ButtonBase.class, button -> id.equals(button.getId()), ButtonBase::fire, id);
    }

    void types(String id, String text) {
        on(TextInputControl.class, field -> id.equals(field.getId()), field -> field.setText(text), id);
    }

    void chooses(String id, String text) {
        on(
                ComboBox.class,
                box -> id.equals(box.getId()) && indexOf(text, box) >= 0,
                box -> box.getSelectionModel().select(indexOf(text, box)),
                text);
    }

    /** The row of a list or a table that shows this text. */
    void selects(String text) {
        on(
                ListCell.class,
                cell -> textsIn(cell).contains(text),
                cell -> cell.getListView().getSelectionModel().select(cell.getIndex()),
                text);
    }

    void selectsRow(String text) {
        on(
                TableRow.class,
                row -> textsIn(row).contains(text),
                row -> row.getTableView().getSelectionModel().select(row.getIndex()),
                text);
    }

    void picksFromMenu(String id, String text) {
        on(
                MenuButton.class,
                menu -> id.equals(menu.getId()),
                menu -> menu.getItems().stream()
                        .flatMap(item -> item instanceof Menu inner ? inner.getItems().stream() : Stream.of(item))
                        .filter(item -> text.equals(item.getText()))
                        .findFirst()
                        .orElseThrow()
                        .fire(),
                text);
    }

    String typedIn(String id) {
        AtomicReference<String> typed = new AtomicReference<>();
        on(TextInputControl.class, field -> id.equals(field.getId()), field -> typed.set(field.getText()), id);
        return typed.get();
    }

    /** The id of the control that has the keyboard. */
    String focus() {
        return onFxThread(() -> stage.getScene().getFocusOwner().getId());
    }

    void pressesKey(KeyCode key, boolean shortcut) {
        sendsKey(KeyEvent.KEY_PRESSED, key, shortcut);
        sendsKey(KeyEvent.KEY_RELEASED, key, shortcut);
    }

    /** For so long that it is sent that many times. */
    void holdsKey(KeyCode key, int times) {
        for (int sent = 1; sent < times; sent++) {
            sendsKey(KeyEvent.KEY_PRESSED, key, false);
        }
        pressesKey(key, false);
    }

    void sees(String... parts) {
        soon().untilAsserted(() -> assertThat(screen()).contains(parts));
    }

    /** The line under a table that has only one page. */
    static String rows(int count) {
        return "\n" + count + (count == 1 ? " row\n" : " rows\n");
    }

    void noLongerSees(String part) {
        soon().untilAsserted(() -> assertThat(screen()).doesNotContain(part));
    }

    /** Every text that is shown, a line for each. */
    String screen() {
        return onFxThread(() -> String.join("\n", textsIn(stage.getScene().getRoot())) + "\n");
    }

    /** The texts of a table's rows, from top to bottom. A table reuses its rows, so the scene has them in any order. */
    List<String> rowTexts() {
        return onFxThread(() -> shown(stage.getScene().getRoot())
                .filter(TableRow.class::isInstance)
                .sorted(Comparator.comparingDouble(Node::getLayoutY))
                .<String>mapMulti((row, texts) -> textsIn(row).forEach(texts))
                .toList());
    }

    List<Ikon> icons() {
        return onFxThread(() -> shown(stage.getScene().getRoot())
                .filter(FontIcon.class::isInstance)
                .map(icon -> ((FontIcon) icon).getIconCode())
                .toList());
    }

    boolean canPress(String text) {
        return onFxThread(() -> shown(stage.getScene().getRoot())
                .anyMatch(node ->
                        node instanceof ButtonBase button && text.equals(button.getText()) && !button.isDisabled()));
    }

    boolean hasWindow() {
        return onFxThread(stage::isShowing);
    }

    void closesWindow() {
        does(stage::close);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (stage != null) {
            closesWindow();
        }
        lote.close();
        assertThat(uncaught).isEmpty();
    }

    private void sayWhoseFile() {
        if (saysFilesAreTheirOwn) {
            shown(stage.getScene().getRoot())
                    .filter(node ->
                            node instanceof ButtonBase button && "My own products and prices".equals(button.getText()))
                    .findFirst()
                    .ifPresent(answer -> ((ButtonBase) answer).fire());
        }
    }

    private void sendsKey(EventType<KeyEvent> type, KeyCode key, boolean shortcut) {
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        does(() -> Optional.ofNullable(stage.getScene().getFocusOwner())
                .ifPresent(owner -> owner.fireEvent(
                        new KeyEvent(type, "", "", key, false, shortcut && !mac, false, shortcut && mac))));
    }

    private <T extends Node> void on(Class<T> type, Predicate<T> wanted, Consumer<T> action, String what) {
        try {
            soon().until(() -> onFxThread(() -> {
                Optional<T> node = shown(stage.getScene().getRoot())
                        .filter(any -> type.isInstance(any) && !any.isDisabled())
                        .map(type::cast)
                        .filter(wanted)
                        .findFirst();
                node.ifPresent(action);
                return node.isPresent();
            }));
        } catch (ConditionTimeoutException e) {
            throw new AssertionError("Cannot use “" + what + "” on this screen:\n" + screen(), e);
        }
    }

    private static <T> int indexOf(String text, ComboBox<T> box) {
        return box.getItems().stream()
                .map(box.getConverter()::toString)
                .toList()
                .indexOf(text);
    }

    private static List<String> textsIn(Node root) {
        return shown(root).map(User::textOf).filter(Objects::nonNull).toList();
    }

    private static String textOf(Node node) {
        if (node instanceof Labeled label) {
            return label.getText() != null ? label.getText() : label.getAccessibleText();
        }
        if (node instanceof LinkedText) {
            return node.getAccessibleText();
        }
        return node instanceof TextArea area ? area.getText() : null;
    }

    static Stream<Node> shown(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        Stream<Node> children =
                node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
        return Stream.concat(Stream.of(node), children.flatMap(User::shown));
    }

    private static void does(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    private static <T> T onFxThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    private final class Dialogless extends Desktop {
        Dialogless(Stage stage) {
            super(stage, browsed::add);
        }

        @Override
        public List<Path> chooseFiles(String title, List<FileKind> kinds) {
            return Stream.ofNullable(picks).toList();
        }

        @Override
        public Optional<Path> chooseFolder(String title) {
            return Optional.ofNullable(picks);
        }

        @Override
        public Optional<Path> chooseFile(String title) {
            return Optional.ofNullable(picks);
        }

        @Override
        public Optional<Path> chooseTarget(String title, String suggestedName) {
            return Optional.ofNullable(picks);
        }
    }
}
