package app.lote.ui.kit.async;

import app.lote.model.job.Progress;
import app.lote.service.Concerns;
import app.lote.service.Lote;
import app.lote.service.pending.LikelyTies;
import app.lote.service.pending.UnsentChanges;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.Threads;
import app.lote.text.Message;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What Lote is doing, whichever door the work came through, as values that the FX thread may watch. */
public final class QueueMonitor {
    /** How many past jobs a snapshot has. */
    public static final int LATEST = 20;

    private static final Duration HEALTH_INTERVAL = Duration.ofMillis(500);

    private final Lote lote;
    private final BackgroundWork background;
    private final WorkerTask task;
    private final ObjectProperty<QueueSnapshot> snapshot = new SimpleObjectProperty<>(QueueSnapshot.EMPTY);
    private final ObjectProperty<Message> trouble = new SimpleObjectProperty<>();
    private final BooleanProperty tidying = new SimpleBooleanProperty();
    private final ObjectProperty<List<TidyingTrouble>> tidyingTroubles = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<List<Concerns.Concern>> concerns = new SimpleObjectProperty<>();
    private final ObjectProperty<List<UnsentChanges.Unsent>> unsent = new SimpleObjectProperty<>();
    private final ObjectProperty<List<LikelyTies.Ties>> ties = new SimpleObjectProperty<>(List.of());
    private final List<Refresher<?>> readers;

    /** Comparing names and reading costs take a while, so they wait for the other readers, and for the end of a run of jobs. */
    private final PauseTransition lull = new PauseTransition(javafx.util.Duration.millis(400));

    /**
     * The data as the window first finds it.
     *
     * @param news what to tell the user after a migration
     */
    public record Opened(QueueSnapshot first, Optional<Message> news) {}

    /** What went wrong when the database was last tidied and backed up. */
    public record TidyingTrouble(Reason reason, Message message) {}

    public QueueMonitor(Lote lote, BackgroundWork background) {
        this.lote = lote;
        this.background = background;
        this.task = new WorkerTask(lote.worker());
        this.readers = List.of(
                new Refresher<>(() -> QueueSnapshot.of(lote, LATEST), snapshot),
                new Refresher<>(lote.concerns()::all, concerns),
                new Refresher<>(new UnsentChanges(lote)::all, unsent));
        Refresher<?> tieReader = new Refresher<>(new LikelyTies(lote)::all, ties);
        Refresher<?> costReader = new Refresher<>(this::readCostsAhead, null);
        lull.setOnFinished(event -> {
            if (readers.stream().noneMatch(reader -> reader.reading)) {
                tieReader.refresh();
                costReader.refresh();
            } else if (!background.isClosed()) {
                lull.playFromStart();
            }
        });
    }

    /** Opens the database and reads it for the first time. Blocks, and tells {@code migrating} the percentage on the FX thread. */
    public Opened open(IntConsumer migrating) {
        Optional<Message> news = lote.lifecycle().open(percent -> background.reply(() -> migrating.accept(percent)));
        if (lote.preferences().get().automation().resumes()) {
            lote.jobs().resumeUnattended();
        }
        return new Opened(QueueSnapshot.of(lote, LATEST), news);
    }

    /** Sets the worker going, and follows it from {@code first} on. */
    public void start(QueueSnapshot first) {
        snapshot.set(first);
        refresh();
        lote.changes().listen(() -> background.reply(this::refresh));
        task.setOnFailed(
                event -> trouble.set(background.unexpected(task.getException()).message()));
        Threads.start("worker", task);
        Threads.start("worker-health", this::watchHealth);
    }

    public ObservableValue<QueueSnapshot> snapshot() {
        return snapshot;
    }

    /** Null until they are first counted, which is apart from the snapshot: that must not wait for a large catalog to be read. */
    public ObservableValue<List<Concerns.Concern>> concerns() {
        return concerns;
    }

    /** Likewise. */
    public ObservableValue<List<UnsentChanges.Unsent>> unsent() {
        return unsent;
    }

    public ObservableValue<List<LikelyTies.Ties>> ties() {
        return ties;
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

    public ObservableValue<List<TidyingTrouble>> tidyingTroubles() {
        return tidyingTroubles;
    }

    public void refresh() {
        readers.forEach(Refresher::refresh);
        lull.playFromStart();
    }

    private boolean readCostsAhead() {
        lote.suppliers().all().stream()
                .takeWhile(supplier -> lote.worker().progress().isEmpty())
                .forEach(lote.suppliers().pages()::readAhead);
        return true;
    }

    /** The worker signals no change while it tidies, so this polls. */
    private void watchHealth() {
        record Health(boolean tidying, Optional<Message> trouble, List<TidyingTrouble> afterTidying) {}
        Health shown = new Health(false, Optional.empty(), List.of());
        while (!background.isClosed()) {
            Health now = new Health(
                    lote.worker().isTidying(),
                    lote.worker().trouble().map(Failure::message),
                    lote.worker().tidyingTroubles().stream()
                            .map(failure -> new TidyingTrouble(failure.reason(), failure.message()))
                            .toList());
            if (!now.equals(shown)) {
                shown = now;
                background.reply(() -> {
                    tidying.set(now.tidying());
                    tidyingTroubles.set(now.afterTidying());
                    trouble.set(now.trouble().orElse(null));
                    refresh();
                });
            }
            lote.changes().await(lote.changes().version(), HEALTH_INTERVAL);
        }
    }

    /** Reads a value again, one reading at a time. Unlike an {@link AsyncAction} it shows every reply, or a busy queue would never be shown at all. */
    private final class Refresher<T> {
        private final Supplier<T> source;
        private final @Nullable ObjectProperty<T> target;
        private boolean reading;
        private boolean readAgain;

        /** With no target it only reads ahead. */
        Refresher(Supplier<T> source, @Nullable ObjectProperty<T> target) {
            this.source = source;
            this.target = target;
        }

        void refresh() {
            readAgain = reading;
            if (reading) {
                return;
            }
            reading = true;
            ObjectProperty<T> shown = target;
            if (shown == null) {
                background.askAhead(source, read -> finish(), failure -> finish());
            } else {
                background.ask(
                        source,
                        read -> {
                            finish();
                            shown.set(read);
                        },
                        failure -> finish());
            }
        }

        private void finish() {
            reading = false;
            if (readAgain) {
                refresh();
            }
        }
    }
}
