package app.lote.store.catalog;

import app.lote.model.catalog.PriceGuard;
import app.lote.model.catalog.Product;
import app.lote.model.importing.PricedRow;
import app.lote.model.job.Counts;
import app.lote.model.job.StageTimes;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.job.JobLease;
import app.lote.store.job.ProblemStore;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Saves one run's batches: products, journal, problems and cursor, in one synced transaction each. */
public final class BatchStore {
    private static final int MOST_CHARACTERS = 2_000_000;

    private final Database database;
    private final Clock clock;
    private final JobLease run;
    private final PriceGuard guard;
    private final ProductTable catalog;
    /** The catalog itself or, in a dry run, a stand-in that lies over it. */
    private final ProductTable target;

    private final SeenSkuFilter met;
    private final Precedence precedence = new Precedence();

    public BatchStore(Database database, Clock clock, JobLease run, PriceGuard guard) {
        this.database = database;
        this.clock = clock;
        this.run = run;
        this.guard = guard;
        this.catalog = database.read(
                handle -> ProductTable.ofCatalog(handle, run.job().options().catalog()));
        this.target = run.job().isDryRun() ? ProductTable.ofDryRun(run.id()) : catalog;
        this.met = new SeenSkuFilter(database.read(target::isEmpty));
    }

    /** Returns false, having written no more, if this run no longer owns the import. */
    public boolean commit(List<PricedRow> rows, StageTimes times) {
        for (int done = 0; done < rows.size(); ) {
            Disk.requireRoom(database.folder().root());
            List<PricedRow> left = rows.subList(done, rows.size());
            int saved = database.write(handle -> run.isCurrent(handle) ? save(handle, left, times) : 0);
            if (saved == 0) {
                return false;
            }
            done += saved;
        }
        return true;
    }

    /** Returns how many rows it saved: all, unless the products that they meet are too large to hold at once. */
    private int save(Handle handle, List<PricedRow> rows, StageTimes times) throws SQLException {
        long began = System.nanoTime();
        BatchPlan plan =
                new BatchPlan(run.id(), clock.instant(), guard, (key, other) -> precedence.isNewer(handle, key, other));
        Set<String> present = new HashSet<>();
        int count = 0;
        for (long characters = 0; count < rows.size() && characters < MOST_CHARACTERS; count++) {
            Product given = rows.get(count).product();
            StoredProduct stored = given == null ? null : find(handle, given.sku(), present);
            characters += stored == null ? 0 : stored.product().characters();
            plan.add(rows.get(count), stored);
        }

        List<StoredProduct> fresh = new ArrayList<>();
        List<StoredProduct> changed = new ArrayList<>();
        plan.saved.forEach((sku, product) -> (present.contains(sku) ? changed : fresh).add(product));
        target.insert(handle, fresh);
        target.update(handle, changed);
        if (!run.job().isDryRun()) {
            PastPrices.append(handle, plan.pastPrices);
        }
        Journal.append(handle, plan.journal);
        ProblemStore.append(handle, run.id(), plan.problems);
        StageTimes soFar = times.plusSaving(Duration.ofNanos(System.nanoTime() - began));
        advance(handle, Counts.of(plan.changes, plan.problems), soFar, answeredSku(rows));
        return count;
    }

    /** Notes the SKU as present if the table that this run writes to has it. */
    private @Nullable StoredProduct find(Handle handle, String sku, Set<String> present) throws SQLException {
        StoredProduct stored = met.meet(sku) ? target.find(handle, sku) : null;
        if (stored != null) {
            present.add(sku);
            return stored;
        }
        return run.job().isDryRun() ? catalog.find(handle, sku) : null;
    }

    private void advance(Handle handle, Counts counts, StageTimes times, @Nullable String answeredSku)
            throws SQLException {
        try (PreparedStatement update = handle.getConnection().prepareStatement("""
                UPDATE imports SET created = created + ?, updated = updated + ?, unchanged = unchanged + ?,
                    skipped = skipped + ?, rejected = rejected + ?, warnings = warnings + ?,
                    reading_nanos = ?, validating_nanos = ?, looking_up_nanos = ?, saving_nanos = ?,
                    answered_sku = COALESCE(?, answered_sku), fruitless = 0
                WHERE id = ?""")) {
            update.setInt(1, counts.created());
            update.setInt(2, counts.updated());
            update.setInt(3, counts.unchanged());
            update.setInt(4, counts.skipped());
            update.setInt(5, counts.rejected());
            update.setInt(6, counts.warnings());
            update.setLong(7, times.reading().toNanos());
            update.setLong(8, times.validating().toNanos());
            update.setLong(9, times.lookingUp().toNanos());
            update.setLong(10, times.saving().toNanos());
            update.setString(11, answeredSku);
            update.setLong(12, run.id());
            update.executeUpdate();
        }
    }

    private static @Nullable String answeredSku(List<PricedRow> rows) {
        for (PricedRow row : rows) {
            if (row.lookedUp() && row.product() != null) {
                return row.product().sku();
            }
        }
        return null;
    }
}
