package app.lote.store.change;

import static java.util.Objects.requireNonNull;

import app.lote.model.job.Checkpoint;
import app.lote.store.catalog.ProductTable;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.files.Disk;
import app.lote.store.job.Checkpoints;
import app.lote.store.job.HeldChanges;
import app.lote.store.job.JobLease;
import java.sql.SQLException;
import java.time.Clock;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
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
    private final Database database;
    private final Clock clock;
    private final JobLease lease;
    private final Map<Integer, WorkingCatalog> catalogs = new HashMap<>();
    private final HeldChanges.Overtaker overtaker;
    private @Nullable Collection<String> onlySkus;
    private @Nullable ProductTable trial;
    private long lastCommit = -1;

    public ChangeWriter(Database database, Clock clock, JobLease lease) {
        this.database = database;
        this.clock = clock;
        this.lease = lease;
        this.overtaker = new HeldChanges.Overtaker(lease.job());
    }

    /** Promises that the job asks for no other SKUs, which saves holding the catalog's in memory. */
    public void limitTo(Collection<String> skus) {
        onlySkus = skus;
    }

    /**
     * Lets the job work out one batch on the catalog as it is now, and commits that.
     *
     * @param plan returns the job's next checkpoint, to which the batch's counts are then added
     * @return that checkpoint; empty, with nothing written, if the run no longer owns its job
     */
    public Optional<Checkpoint> commit(Function<OpenBatch, Checkpoint> plan) {
        Disk.requireRoom(database.folder().root());
        if (trial == null && lease.job().spec().isDryRun()) {
            trial = database.write(handle -> ProductTable.ofDryRun(handle, lease.id()));
        }
        Optional<Checkpoint> next = database.writeAndGoOn(
                handle -> holdsLease(handle) ? Optional.of(save(handle, plan)) : Optional.empty());
        next.ifPresent(saved -> indexIfDue(false));
        return next;
    }

    /** Puts the SKUs that the job has added into their index. */
    public void finish() {
        indexIfDue(true);
    }

    /** Only another's commit can end a lease. */
    private boolean holdsLease(Handle handle) throws SQLException {
        return database.commits() == lastCommit || lease.isCurrent(handle);
    }

    private Checkpoint save(Handle handle, Function<OpenBatch, Checkpoint> plan) throws SQLException {
        boolean othersHaveWritten = database.commits() != lastCommit;
        lastCommit = database.nextCommit();
        for (WorkingCatalog catalog : catalogs.values()) {
            catalog.begin(handle, othersHaveWritten);
        }
        if (othersHaveWritten) {
            overtaker.catchUp(handle);
        }
        OpenBatch batch = new OpenBatch(
                handle, lease.job(), clock.millis(), othersHaveWritten, id -> catalog(handle, id), overtaker);
        Checkpoint next = plan.apply(batch).plus(batch.counts());
        for (WorkingCatalog catalog : catalogs.values()) {
            catalog.end();
        }
        if (!batch.edits().isEmpty()) {
            Journal.append(handle, new JournalRecord(lastCommit, lease.id(), batch.edits()));
        }
        Checkpoints.save(handle, lease.id(), next, lastCommit, batch.edits().size());
        return next;
    }

    private WorkingCatalog catalog(Handle handle, int id) {
        if (!catalogs.containsKey(id)) {
            Sql.unchecked(() -> catalogs.put(id, new WorkingCatalog(handle, id, trial, new SkuLookup(onlySkus))));
        }
        return requireNonNull(catalogs.get(id));
    }

    private void indexIfDue(boolean jobIsOver) {
        catalogs.values().forEach(catalog -> catalog.indexIfDue(database, jobIsOver));
    }
}
