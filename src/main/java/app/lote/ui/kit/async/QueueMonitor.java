package app.lote.ui.kit.async;

import app.lote.model.job.Progress;
import app.lote.service.Lote;
import app.lote.support.Failure;
import app.lote.support.Threads;
import app.lote.text.Message;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** What Lote is doing, whichever door the work came through, as values that the FX thread may watch. */
public final class QueueMonitor {
    /** How many more past jobs are read at a time. */
    public static final int HISTORY_STEP = 20;

    private static final Duration GLANCE = Duration.ofMillis(500);

    private final Lote lote;
    private final BackgroundWork background;
    private final WorkerTask task;
    private final ObjectProperty<QueueSnapshot> snapshot =
            new SimpleObjectProperty<>(new QueueSnapshot(List.of(), List.of(), List.of()));
    private final ObjectProperty<Message> trouble = new SimpleObjectProperty<>();
    private final BooleanProperty tidying = new SimpleBooleanProperty();
    private int history = HISTORY_STEP;
    private boolean reading;
    private boolean stale;

    public QueueMonitor(Lote lote, BackgroundWork background) {
        this.lote = lote;
        this.background = background;
        this.task = new WorkerTask(lote.worker());
    }

    /** Opens the database and reads it for the first time. Blocks. */
    public QueueSnapshot open() {
        lote.lifecycle().open(percent -> {});
        if (lote.preferences().get().automation().resumes()) {
            lote.jobs().resumeUnattended();
        }
        return QueueSnapshot.of(lote, HISTORY_STEP);
    }

    /** Sets the worker going, and follows it from {@code first} on. */
    public void start(QueueSnapshot first) {
        snapshot.set(first);
        lote.changes().listen(() -> background.reply(this::refresh));
        task.setOnFailed(
                event -> trouble.set(background.unexpected(task.getException()).message()));
        Threads.start("worker", task);
        Threads.start("worker-health", this::watchHealth);
    }

    public ObservableValue<QueueSnapshot> snapshot() {
        return snapshot;
    }

    /** Null while nothing runs. */
    public ObservableValue<Progress> progress() {
        return task.valueProperty();
    }

    /** Null unless the worker can store nothing at all. */
    public ObservableValue<Message> trouble() {
        return trouble;
    }

    public ObservableValue<Boolean> tidying() {
        return tidying;
    }

    public void readFurtherBack() {
        history += HISTORY_STEP;
        refresh();
    }

    /** Unlike an {@link AsyncAction} it shows every reply, or a busy queue would never be shown at all. */
    public void refresh() {
        stale = reading;
        if (!reading) {
            reading = true;
            int latest = history;
            background.ask(
                    () -> QueueSnapshot.of(lote, latest),
                    read -> {
                        finishReading();
                        snapshot.set(read);
                    },
                    failure -> finishReading());
        }
    }

    private void finishReading() {
        reading = false;
        if (stale) {
            refresh();
        }
    }

    /** The worker tells nobody while it tidies, so this looks. */
    private void watchHealth() {
        record Health(boolean tidying, Optional<Message> trouble) {}
        Health shown = new Health(false, Optional.empty());
        while (!background.isClosed()) {
            Health now = new Health(
                    lote.worker().isTidying(), lote.worker().trouble().map(Failure::message));
            if (!now.equals(shown)) {
                shown = now;
                background.reply(() -> {
                    tidying.set(now.tidying());
                    trouble.set(now.trouble().orElse(null));
                    refresh();
                });
            }
            lote.changes().await(lote.changes().version(), GLANCE);
        }
    }
}
