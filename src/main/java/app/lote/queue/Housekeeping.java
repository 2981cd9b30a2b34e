package app.lote.queue;

import app.lote.job.Workbench;
import app.lote.service.Preferences;
import app.lote.store.backup.AutomaticBackup;
import app.lote.store.db.Database;
import app.lote.store.job.JobStore;
import app.lote.store.job.Pruning;
import app.lote.support.Failure;
import java.time.Duration;
import java.time.Instant;
import java.util.logging.Level;
import java.util.logging.Logger;

/** What is done between imports: pruning, compaction and the automatic backup. */
public final class Housekeeping {
    private static final Logger LOG = Logger.getLogger(Housekeeping.class.getName());
    private static final Duration INTERVAL = Duration.ofHours(1);
    /** Up to this size a backup takes too little time to notice, so every import gets one. */
    private static final long SMALL_DATABASE_BYTES = 32 << 20;

    private final Workbench bench;
    private final Pruning pruning;
    private final Preferences preferences;
    private Instant next;
    private volatile boolean busy;

    public Housekeeping(Workbench bench, Pruning pruning, Preferences preferences) {
        this.bench = bench;
        this.pruning = pruning;
        this.preferences = preferences;
        this.next = bench.clock().instant().plusSeconds(30); // not while the window is still opening
    }

    boolean isBusy() {
        return busy;
    }

    void tidyNowAndThen() {
        if (!bench.clock().instant().isBefore(next)) {
            tidy();
        }
    }

    /** Never fails: whatever cannot be done now is tried again next time. */
    void tidy() {
        Instant now = bench.clock().instant();
        next = now.plus(INTERVAL);
        busy = true;
        try {
            pruning.clearTrials();
            pruning.pruneStoppedBefore(
                    now.minus(Duration.ofDays(preferences.get().keepDays())));
            if (bench.compaction().isDue()) {
                bench.compaction().run();
            }
            if (needsBackup(now)) {
                AutomaticBackup.make(bench.database(), now);
            }
        } catch (Failure e) {
            LOG.log(Level.WARNING, "Housekeeping is put off", e);
        } finally {
            busy = false;
        }
    }

    private boolean needsBackup(Instant now) {
        Database database = bench.database();
        Instant made = AutomaticBackup.newestIn(database.folder())
                .map(AutomaticBackup::madeAt)
                .orElse(Instant.EPOCH);
        boolean outdated =
                new JobStore(database).lastStep().orElse(Instant.EPOCH).isAfter(made);
        return outdated
                && (database.bytes() < SMALL_DATABASE_BYTES
                        || made.plus(INTERVAL).isBefore(now));
    }
}
