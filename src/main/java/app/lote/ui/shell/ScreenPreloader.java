package app.lote.ui.shell;

import app.lote.model.supplier.Supplier;
import app.lote.service.supplier.Suppliers;
import app.lote.ui.kit.async.BackgroundWork;
import app.lote.ui.kit.navigation.Place.Screen;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.suppliers.SuppliersPlaceController;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;

/**
 * Builds the main screens before they are asked for, since a screen's first opening spends most of its time loading classes,
 * FXML and styles. It works in short steps on the FX thread, and only while neither the user nor Lote is doing anything.
 */
final class ScreenPreloader {
    /** Lets a frame be drawn, and any input be handled, between two steps. */
    private static final Duration BETWEEN_STEPS = Duration.millis(40);

    private static final Duration AFTER_INPUT = Duration.millis(400);

    /** The costs of a supplier with more take too much memory to be read unasked. */
    private static final int MOST_OFFERS = 100_000;

    private final ScreenContext context;
    private final Screens screens;
    private final ObservableValue<Boolean> allowed;
    private final Deque<Runnable> steps = new ArrayDeque<>();
    private final PauseTransition pause = new PauseTransition();

    /** The root of a scene that no window shows, so that a screen in it takes neither the focus nor a key. */
    private final StackPane offscreen = new StackPane();

    /** Whether the screen that is being built is to read its data, as if it were shown. */
    private BooleanProperty building = new SimpleBooleanProperty();

    /** Nothing is built unless it is {@code wanted}. */
    ScreenPreloader(ScreenContext context, Screens screens, ObservableValue<Boolean> wanted) {
        this.context = context;
        this.screens = screens;
        ObservableValue<Boolean> noJob =
                context.watch(context.queue().progress()).map(any -> false).orElse(true);
        this.allowed = context.showing()
                .flatMap(shown -> shown ? context.watch(wanted) : null)
                .flatMap(on -> on ? noJob : null)
                .orElse(false);
    }

    /** Input anywhere in {@code window} puts the next step off. */
    void start(Node window) {
        steps.add(() -> context.request(this::readSuppliers, found -> found.ifPresent(this::planSuppliers)));
        planTab(Screen.PRODUCTS);
        planTab(Screen.HISTORY);
        pause.setOnFinished(event -> step());
        allowed.subscribe(now -> {
            release();
            waitFor(BETWEEN_STEPS);
        });
        List.of(KeyEvent.KEY_PRESSED, MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED, ScrollEvent.SCROLL)
                .forEach(type -> window.addEventFilter(type, event -> waitFor(AFTER_INPUT)));
    }

    boolean isDone() {
        return steps.isEmpty();
    }

    /** Leaves the screen that is being built as far as it has got, so that it can be shown. */
    void release() {
        building.set(false);
        building = new SimpleBooleanProperty(); // the old one now belongs to its screen
        offscreen.getChildren().clear();
    }

    /** Empty if any of them is too large. */
    private Optional<List<Supplier>> readSuppliers() {
        Suppliers suppliers = context.lote().suppliers();
        ToLongFunction<Supplier> offers = one -> suppliers.pages().find(one, "").values().stream()
                .mapToLong(numbers -> numbers.getLongCardinality())
                .sum();
        return Optional.of(suppliers.all())
                .filter(all -> all.stream().mapToLong(offers).allMatch(count -> count <= MOST_OFFERS));
    }

    /** A supplier's page is made anew each time that it is opened, so this one is thrown away. What it has loaded stays. */
    private void planSuppliers(List<Supplier> suppliers) {
        planTab(Screen.SUPPLIERS);
        if (!suppliers.isEmpty()) {
            plan(() -> {
                SuppliersPlaceController place = new SuppliersPlaceController(context.shownWhile(building));
                offscreen.getChildren().add(context.load(place));
                place.showPage(suppliers.get(0).id());
            });
        }
    }

    private void planTab(Screen tab) {
        plan(() -> screens.preload(tab, building).ifPresent(offscreen.getChildren()::add));
    }

    private void plan(Runnable build) {
        Parent window = context.session().layers().root();
        steps.add(() -> {
            if (offscreen.getScene() == null) {
                new Scene(offscreen).getStylesheets().setAll(window.getScene().getStylesheets());
            }
            building.set(true);
            build.run();
        });
        steps.add(offscreen::applyCss);
        steps.add(() -> {
            offscreen.resize(window.getScene().getWidth(), window.getScene().getHeight());
            offscreen.layout();
        });
        steps.add(this::release);
    }

    /** Waiting for the background work also gives the screen its rows before it is laid out. */
    private void step() {
        BackgroundWork background = context.session().background();
        if (background.isIdle()) {
            steps.remove().run();
        }
        if (!background.isClosed()) {
            waitFor(BETWEEN_STEPS);
        }
    }

    private void waitFor(Duration time) {
        pause.stop();
        if (allowed.getValue() && !steps.isEmpty()) {
            pause.setDuration(time);
            pause.play();
        }
    }
}
