package app.lote.queue;

import app.lote.store.backup.AutomaticBackups;
import app.lote.store.db.Compaction;
import app.lote.store.db.Database;
import app.lote.store.removal.Pruning;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/** What is done between jobs: pruning, compaction and the automatic backup. Each step stands alone. */
public final class Housekeeping {
    private static final Logger LOG = Logger.getLogger(Housekeeping.class.getName());
    private static final Duration INTERVAL = Duration.ofHours(1);

    /** Changes come in bursts, and a backup holds the database up just when the user wants to see their result. */
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(5);

    private static final long AFTER_TROUBLE_NANOS = TimeUnit.MINUTES.toNanos(1);

    /** A queue that never runs empty is backed up between its jobs this often. */
    private static final long LONGEST_DELAY_NANOS = TimeUnit.MINUTES.toNanos(10);

    private final Database database;
    private final Pruning pruning;
    private final AutomaticBackups backups;
    private final Supplier<Optional<Duration>> keepFor;
    private final Clock clock;
    private Instant lastTidied;
    private long lastTidiedNanos = System.nanoTime();
    private long commitsTidied = -1;
    private long commitsSeen;
    private long seenNanos = System.nanoTime();
    private volatile boolean busy;
    private volatile List<Failure> troubles = List.of();

    /** {@code keepFor} is empty while the settings cannot be read, and then nothing is pruned. */
    public Housekeeping(
            Database database,
            Pruning pruning,
            AutomaticBackups backups,
            Supplier<Optional<Duration>> keepFor,
            Clock clock) {
        this.database = database;
        this.pruning = pruning;
        this.backups = backups;
        this.keepFor = keepFor;
        this.clock = clock;
        this.lastTidied = clock.instant();
    }

    boolean isBusy() {
        return busy;
    }

    /** What went wrong the last time. */
    List<Failure> troubles() {
        return troubles;
    }

    boolean isOverdue() {
        return System.nanoTime() - lastTidiedNanos > LONGEST_DELAY_NANOS;
    }

    /** For a process that stays: soon after the last change, and hourly by the clock, whichever way that moves. */
    void tidyWhenQuiet() {
        long now = System.nanoTime();
        if (database.commits() != commitsSeen) {
            commitsSeen = database.commits();
            seenNanos = now;
        }
        boolean changed = commitsSeen != commitsTidied && now - seenNanos > QUIET_NANOS;
        boolean again = !troubles.isEmpty() && now - lastTidiedNanos > AFTER_TROUBLE_NANOS;
        if (changed
                || again
                || Duration.between(lastTidied, clock.instant()).abs().compareTo(INTERVAL) > 0) {
            tidy();
        }
    }

    /** For a process that is about to end. */
    void tidyIfChanged() {
        if (database.commits() != commitsTidied && backups.isDue()) {
            tidy(Compaction::isOverdue);
        }
    }

    /** Never fails: whatever cannot be done now is tried again later. */
    void tidy() {
        tidy(Compaction::isDue);
    }

    private void tidy(Predicate<Compaction> worthwhile) {
        busy = true;
        List<Failure> found = new ArrayList<>();
        attempt("prune", found, pruning::dropDryRunTables);
        attempt("prune", found, pruning::forgetLinks);
        attempt("prune", found, () -> keepFor.get().ifPresent(pruning::pruneOlderThan));
        attempt("compact", found, () -> {
            Compaction compaction = new Compaction(database);
            if (worthwhile.test(compaction)) {
                compaction.run();
            }
        });
        // Before the backup, because an edit may be committed while its copy is being verified.
        commitsTidied = database.commits();
        attempt("backup", found, () -> backups.makeIfDue(clock.instant()));
        troubles = found.stream()
                .filter(failure -> failure.reason() == Reason.DAMAGED)
                .findFirst()
                .map(List::of)
                .orElse(found);
        lastTidied = clock.instant();
        lastTidiedNanos = System.nanoTime();
        busy = false;
    }

    private void attempt(String step, List<Failure> found, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error e) {
            LOG.log(Level.WARNING, "Housekeeping could not " + step, e);
            Failure cause = e instanceof Failure failure
                    ? failure
                    : Failure.of(
                            Reason.INTERNAL,
                            "core.unexpected",
                            database.folder().logs());
            found.add(
                    cause.reason() == Reason.DAMAGED
                            ? cause
                            : Failure.of(cause.reason(), "core.housekeeping." + step, cause.message()));
        }
    }
}
