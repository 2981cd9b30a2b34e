package app.lote.ui;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.ui.background.QuitRequest;
import app.lote.ui.jobs.JobTraits;
import app.lote.ui.kit.controls.Question;
import app.lote.ui.kit.navigation.ScreenContext;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** Decides whether closing the window ends Lote, and says what that means for jobs that have not started yet. */
final class WindowCloser {
    private final Stage stage;
    private final WindowFrame frame;
    private final Supplier<ScreenContext> contexts;
    private final BooleanSupplier working;
    private final List<Runnable> whenQuit = new ArrayList<>();
    private BooleanSupplier trayIcon = () -> false;
    private @Nullable Question asking;
    private boolean explained;
    private boolean ended;

    /** Until Lote is {@code working} there is nothing to go on with, so closing the window quits. */
    WindowCloser(Stage stage, WindowFrame frame, Supplier<ScreenContext> contexts, BooleanSupplier working) {
        this.stage = stage;
        this.frame = frame;
        this.contexts = contexts;
        this.working = working;
        stage.setOnCloseRequest(this::closeAsked);
        stage.addEventHandler(QuitRequest.TYPE, request -> quitAsked());
        stage.setOnHidden(event -> {
            if (!frame.isAway()) {
                quit();
            }
        });
    }

    void whenQuit(Runnable action) {
        whenQuit.add(action);
    }

    void goesOnInTray(BooleanSupplier hasIcon) {
        trayIcon = hasIcon;
    }

    /** Asking twice, or with the window away, is how the system asks when the user logs out. That must not be held up. */
    private void closeAsked(WindowEvent request) {
        request.consume();
        ScreenContext context = contexts.get();
        boolean goesOn = working.getAsBoolean()
                && context.lote().preferences().get().background().keepsRunning();
        if (frame.isAway() || (asking != null && (!goesOn || isQuitOfMacOs()))) {
            quit();
        } else if (!goesOn || isQuitOfMacOs()) {
            quitAsked();
        } else if (explained || trayIcon.getAsBoolean()) {
            putAway();
        } else {
            // With no icon, nothing on the screen would show that Lote still runs, or how to end it.
            explained = true;
            ask(context.ask(context.text("desktop.closing.heading"))
                    .saying(context.text("desktop.closing.text"))
                    .offer(context.text("desktop.quit"), this::quitAsked)
                    .suggest(context.text("desktop.closing.close"), this::putAway));
        }
    }

    /** JavaFX turns Quit, from the menu, the Dock or a logout, into the same event as a click on the close button. */
    private static boolean isQuitOfMacOs() {
        return StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals("handleQuitAction")));
    }

    /** A running job needs no question: it keeps its rows, and the next start offers to continue it. */
    private void quitAsked() {
        ScreenContext context = contexts.get();
        List<JobStatus> queued = context.queue().snapshot().getValue().jobs().stream()
                .filter(job -> job.state() == JobState.QUEUED)
                .toList();
        if (queued.isEmpty()) {
            quit();
            return;
        }
        frame.raise();
        Instant deadline = Collections.min(
                queued.stream().map(job -> job.schedule().deadline()).toList());
        String code = queued.stream().allMatch(job -> JobTraits.of(job).readsFile())
                ? "ui.closing.imports."
                : "ui.closing.any.";
        ask(context.ask(context.text(code + "heading", queued.size()))
                .saying(context.text(code + "text", deadline))
                .orElse(context.text("ui.closing.stay"))
                .suggest(context.text("desktop.quit"), this::quit));
    }

    private void ask(Question question) {
        withdrawQuestion();
        asking = question;
        question.afterwards(() -> asking = null).show();
    }

    private void withdrawQuestion() {
        if (asking != null) {
            asking.close();
        }
    }

    private void putAway() {
        withdrawQuestion();
        frame.putAway();
    }

    private void quit() {
        if (!ended) {
            ended = true;
            stage.close();
            whenQuit.forEach(Runnable::run);
        }
    }
}
