package app.lote.benchmark;

import app.lote.model.settings.WindowState;
import app.lote.service.Lote;
import app.lote.ui.MainWindow;
import app.lote.ui.WindowHost;
import app.lote.ui.kit.navigation.Desktop;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.testfx.api.FxToolkit;

/**
 * The real window, and a stopwatch that runs from what a user does until a frame has been laid out with the result. Only
 * {@link #time} and {@link #await} are for the caller's thread; the rest is for the actions and conditions given to them.
 */
final class TimedWindow {
    private final Map<String, List<Timing>> timings = new LinkedHashMap<>();
    private final Stage stage;
    private final MainWindow window;

    /** The CPU's time is the whole process's, with its compiler, its collector and the drawing, which is in software here. */
    private record Timing(double seconds, double cpuSeconds) {}

    TimedWindow(Lote lote) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        stage = onFxThread(Stage::new);
        window = onFxThread(() -> {
            WindowHost host = new WindowHost(lote, List.of(), () -> true, () -> {}, complaints -> {});
            MainWindow made = new MainWindow(stage, host, WindowState.DEFAULT, new Desktop(stage, url -> {}));
            made.preloadScreens();
            made.show();
            return made;
        });
        await(() -> {}, () -> stage.getScene().lookup(".tab-button") != null);
    }

    /** As {@link #await}, and notes how long it took. It first lets the process finish what earlier steps have started. */
    void time(String name, Runnable action, BooleanSupplier done) {
        awaitRest();
        timeAtOnce(name, action, done);
    }

    /** For a step that must compete with what the one before has started. */
    void timeAtOnce(String name, Runnable action, BooleanSupplier done) {
        long began = System.nanoTime();
        Duration cpu = cpuTime();
        await(action, done);
        note(name, began, cpu);
    }

    private void note(String name, long began, Duration cpu) {
        timings.computeIfAbsent(name, any -> new ArrayList<>())
                .add(new Timing(
                        (System.nanoTime() - began) / 1e9, cpuTime().minus(cpu).toNanos() / 1e9));
    }

    /**
     * Leaves the window alone until it has preloaded its screens. Notes how long that took, and the longest that a click would
     * have waited meanwhile, for which the CPU's time is that of the FX thread alone.
     */
    void timePreloading() {
        long began = System.nanoTime();
        Duration cpu = cpuTime();
        long fxThread = onFxThread(() -> Thread.currentThread().getId());
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Timing longest = new Timing(0, 0);
        for (boolean done = false; !done; sleep(10)) {
            long asked = System.nanoTime();
            long fxCpu = threads.getThreadCpuTime(fxThread);
            done = onFxThread(window::hasPreloaded);
            longest = new Timing(
                    Math.max(longest.seconds(), (System.nanoTime() - asked) / 1e9),
                    Math.max(longest.cpuSeconds(), (threads.getThreadCpuTime(fxThread) - fxCpu) / 1e9));
        }
        note("then, preloading the screens", began, cpu);
        timings.put("meanwhile, a click's longest wait", List.of(longest));
    }

    /** Acts, and returns after the first frame in which the condition holds. */
    void await(Runnable action, BooleanSupplier done) {
        CompletableFuture<Boolean> shown = new CompletableFuture<>();
        Runnable check = () -> {
            if (done.getAsBoolean()) {
                shown.complete(true);
            }
        };
        onFxThread(() -> {
            action.run();
            stage.getScene().addPostLayoutPulseListener(check);
            Platform.requestNextPulse();
            return true;
        });
        try {
            shown.orTimeout(1, TimeUnit.MINUTES).join();
        } catch (CompletionException e) {
            throw new IllegalStateException("The window still shows:\n" + onFxThread(this::texts), e);
        }
        Platform.runLater(() -> stage.getScene().removePostLayoutPulseListener(check));
    }

    /** With Ctrl or, on a Mac, Command. */
    void pressShortcut(KeyCode key) {
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        Objects.requireNonNullElse(
                        stage.getScene().getFocusOwner(), stage.getScene().getRoot())
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, !mac, false, mac));
    }

    /** The visible button whose text starts so. */
    void press(String text) {
        visible(stage.getScene().getRoot())
                .filter(node -> node instanceof ButtonBase button
                        && button.getText() != null
                        && button.getText().startsWith(text))
                .map(ButtonBase.class::cast)
                .findFirst()
                .orElseThrow()
                .fire();
    }

    void type(String id, String text) {
        node(id, TextInputControl.class).setText(text);
    }

    /** The visible one with that id. */
    <T extends Node> T node(String id, Class<T> type) {
        return visible(stage.getScene().getRoot())
                .filter(node -> id.equals(node.getId()))
                .map(type::cast)
                .findFirst()
                .orElseThrow();
    }

    boolean shows(String part) {
        return texts().contains(part);
    }

    /** Every visible text, a line for each. */
    String texts() {
        return visible(stage.getScene().getRoot())
                .map(node -> node instanceof Labeled label ? label.getText() : null)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("\n"));
    }

    /** The first run of a step loads its classes and reads from the disk, so it is given beside the median. */
    void print() {
        System.out.println("In the window                        First s  Median s  First CPU s  Median CPU s");
        timings.forEach((name, all) -> System.out.printf(
                Locale.US,
                "%-36s %7.2f %9.2f %12.2f %13.2f%n",
                name,
                all.get(0).seconds(),
                median(all, Timing::seconds),
                all.get(0).cpuSeconds(),
                median(all, Timing::cpuSeconds)));
    }

    /** For at most five seconds, since an animation never rests. */
    private static void awaitRest() {
        for (int look = 0; look < 25; look++) {
            Duration before = cpuTime();
            sleep(200);
            if (cpuTime().minus(before).toMillis() <= 10) {
                return;
            }
        }
    }

    private static void sleep(long millis) {
        new CompletableFuture<Boolean>()
                .completeOnTimeout(true, millis, TimeUnit.MILLISECONDS)
                .join();
    }

    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }

    private static double median(List<Timing> all, ToDoubleFunction<Timing> figure) {
        return all.stream().mapToDouble(figure).sorted().toArray()[all.size() / 2];
    }

    private static Stream<Node> visible(Node node) {
        Stream<Node> children =
                node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
        return node.isVisible()
                ? Stream.concat(Stream.of(node), children.flatMap(TimedWindow::visible))
                : Stream.empty();
    }

    private static <T> T onFxThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }
}
