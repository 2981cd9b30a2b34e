package app.lote.store.change;

import static java.util.Objects.requireNonNull;

import app.lote.model.job.Checkpoint;
import app.lote.model.job.Job;
import app.lote.store.catalog.DryRunTables;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.db.UnsavedPages;
import app.lote.store.files.Disk;
import app.lote.store.job.Checkpoints;
import app.lote.store.job.JobLease;
import java.sql.SQLException;
import java.time.Clock;
import java.util.Collection;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * The one way in which jobs change products. A batch is one synced transaction, which holds the products, the journal
 * record, the problems and the job's checkpoint, and which is refused once the run has lost its lease.
 *
 * <p>A writer serves one run, and keeps what it has learnt between batches. After an error it must not be used again.
 */
public final class ChangeWriter {
    private static final long LONGEST_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Database database;
    private final Clock clock;
    private final JobLease lease;
    private final WorkingSet working;
    private long lastCommit = -1;
    /** Set during a transaction, as are the next two. */
    private @Nullable Handle open;

    private int batches;
    private long beganNanos;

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
            return plan.apply(new OpenBatch(handle, dryRun, 0, working));
        });
    }

    /**
     * Commits the batches that {@code work} has {@link #save saved}, as one transaction. Returns false, with nothing written,
     * if the run no longer owns its job.
     */
    public boolean commit(Runnable work) {
        Disk.requireRoom(database.folder().root());
        if (lastCommit < 0 && lease.job().spec().isDryRun()) {
            database.write(handle -> DryRunTables.create(handle, lease.id()));
        }
        boolean committed = database.writeAndGoOn(handle -> holdsLease(handle) && write(handle, work));
        if (committed) {
            working.indexIfDue(database, false);
        }
        return committed;
    }

    /**
     * Lets the job work out one batch on the catalog as it is now. Only within {@link #commit}.
     *
     * @param plan returns the job's next checkpoint, to which the batch's counts are then added
     * @return that checkpoint
     */
    public Checkpoint save(Function<OpenBatch, Checkpoint> plan) {
        Handle handle = requireNonNull(open);
        boolean othersHaveWritten = batches == 0 && database.commits() != lastCommit;
        if (batches++ > 0) {
            database.renumberCommit(); // each batch has a journal record of its own, under that number
        }
        lastCommit = database.nextCommit();
        Sql.unchecked(() -> working.begin(handle, othersHaveWritten));
        OpenBatch batch = new OpenBatch(handle, lease.job(), clock.millis(), working);
        Checkpoint next = plan.apply(batch).plus(batch.counts());
        Sql.unchecked(() -> {
            working.endBatch();
            Checkpoints.save(handle, lease.id(), next, lastCommit, batch.end(lastCommit));
        });
        return next;
    }

    /** Whether the open transaction can take another batch. A pause and an edit by hand wait for its end. */
    public boolean hasRoom() {
        return System.nanoTime() - beganNanos < LONGEST_NANOS
                && !working.holdsEnoughUnwritten()
                && !UnsavedPages.areMany(requireNonNull(open));
    }

    /** Puts the SKUs that the job has added into their index. */
    public void finish() {
        working.indexIfDue(database, true);
    }

    /** Only another's commit can end a lease. */
    private boolean holdsLease(Handle handle) throws SQLException {
        return database.commits() == lastCommit || lease.isCurrent(handle);
    }

    private boolean write(Handle handle, Runnable work) throws SQLException {
        open = handle;
        batches = 0;
        beganNanos = System.nanoTime();
        // Only a supplier's list gains by longer commits, since each rewrites most of the products' pages.
        if (lease.job().spec().supplier() != null) {
            UnsavedPages.allowMore(handle);
        }
        work.run();
        UnsavedPages.endWith(handle, working::endTransaction);
        open = null;
        return true;
    }
}
