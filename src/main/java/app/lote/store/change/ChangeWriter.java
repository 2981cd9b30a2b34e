package app.lote.store.change;

import app.lote.model.job.Checkpoint;
import app.lote.model.job.Job;
import app.lote.store.catalog.DryRunTables;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.job.Checkpoints;
import app.lote.store.job.JobLease;
import java.sql.SQLException;
import java.time.Clock;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/**
 * The one way in which jobs change products. A batch is one synced transaction, which holds the products, the journal
 * record, the problems and the job's checkpoint, and which is refused once the run has lost its lease.
 *
 * <p>A writer serves one run, and keeps what it has learnt between batches. After an error it must not be used again.
 */
public final class ChangeWriter {
    private final Database database;
    private final Clock clock;
    private final JobLease lease;
    private final WorkingSet working;
    private long lastCommit = -1;

    public ChangeWriter(Database database, Clock clock, JobLease lease) {
        this.database = database;
        this.clock = clock;
        this.lease = lease;
        this.working = new WorkingSet(lease.job(), lease.job().spec().isDryRun());
    }

    /** Promises that the job asks for no other SKUs, which saves holding the catalog's in memory. */
    public void limitTo(Collection<String> skus) {
        working.limitTo(skus);
    }

    /** Works out one batch of a dry run that is no stored job, on a snapshot. Nothing is written, and nobody has to wait. */
    public static <T> T inMemory(Database database, Job dryRun, Function<OpenBatch, T> plan) {
        return database.read(handle -> {
            WorkingSet working = new WorkingSet(dryRun, false);
            working.begin(handle, true);
            return plan.apply(new OpenBatch(handle, dryRun, 0, true, working));
        });
    }

    /**
     * Lets the job work out one batch on the catalog as it is now, and commits that.
     *
     * @param plan returns the job's next checkpoint, to which the batch's counts are then added
     * @return that checkpoint; empty, with nothing written, if the run no longer owns its job
     */
    public Optional<Checkpoint> commit(Function<OpenBatch, Checkpoint> plan) {
        Disk.requireRoom(database.folder().root());
        if (lastCommit < 0 && lease.job().spec().isDryRun()) {
            database.write(handle -> DryRunTables.create(handle, lease.id()));
        }
        Optional<Checkpoint> next = database.writeAndGoOn(
                handle -> holdsLease(handle) ? Optional.of(save(handle, plan)) : Optional.empty());
        next.ifPresent(saved -> working.indexIfDue(database, false));
        return next;
    }

    /** Puts the SKUs that the job has added into their index. */
    public void finish() {
        working.indexIfDue(database, true);
    }

    /** Only another's commit can end a lease. */
    private boolean holdsLease(Handle handle) throws SQLException {
        return database.commits() == lastCommit || lease.isCurrent(handle);
    }

    private Checkpoint save(Handle handle, Function<OpenBatch, Checkpoint> plan) throws SQLException {
        boolean othersHaveWritten = database.commits() != lastCommit;
        lastCommit = database.nextCommit();
        working.begin(handle, othersHaveWritten);
        OpenBatch batch = new OpenBatch(handle, lease.job(), clock.millis(), othersHaveWritten, working);
        Checkpoint next = plan.apply(batch).plus(batch.counts());
        working.end();
        Checkpoints.save(handle, lease.id(), next, lastCommit, batch.end(lastCommit));
        return next;
    }
}
