package app.lote.ui.kit.async;

import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.Threads;
import app.lote.text.Message;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;

/** Keeps whatever may block away from the FX thread, and brings the outcome back to it. */
public final class BackgroundWork {
    private static final Logger LOG = Logger.getLogger(BackgroundWork.class.getName());

    private final Path logFolder;
    private final AtomicInteger unanswered = new AtomicInteger();
    private volatile boolean closed;

    public BackgroundWork(Path logFolder) {
        this.logFolder = logFolder;
    }

    public <T> void ask(Supplier<T> work, Consumer<T> then, Consumer<Failure> refused) {
        unanswered.incrementAndGet();
        askAhead(
                work,
                value -> {
                    unanswered.decrementAndGet();
                    then.accept(value);
                },
                failure -> {
                    unanswered.decrementAndGet();
                    refused.accept(failure);
                });
    }

    /** For what nobody waits for yet, so the window {@linkplain #isIdle is idle} meanwhile. */
    <T> void askAhead(Supplier<T> work, Consumer<T> then, Consumer<Failure> refused) {
        Threads.start("window", () -> {
            try {
                T value = work.get();
                reply(() -> then.accept(value));
            } catch (Failure e) {
                reply(() -> refused.accept(e));
            } catch (RuntimeException | Error e) {
                Failure failure = unexpected(e);
                reply(() -> refused.accept(failure));
            }
        });
    }

    public void run(Runnable work, Runnable then, Consumer<Failure> refused) {
        ask(
                () -> {
                    work.run();
                    return true;
                },
                done -> then.run(),
                refused);
    }

    /** Runs on the FX thread, unless the window has closed by then. */
    public void reply(Runnable action) {
        Platform.runLater(() -> {
            if (!closed) {
                action.run();
            }
        });
    }

    /** Logs the error, and words it for the user. */
    public Failure unexpected(Throwable error) {
        LOG.log(Level.SEVERE, "The window met an unexpected error", error);
        return new Failure(Reason.INTERNAL, Message.of("core.unexpected", logFolder), error);
    }

    /** Whether all that was asked has been answered. */
    public boolean isIdle() {
        return unanswered.get() == 0;
    }

    public boolean isClosed() {
        return closed;
    }

    /** Work that is under way is left to end by itself: an interrupt would shut the database down. */
    public void close() {
        closed = true;
    }
}
