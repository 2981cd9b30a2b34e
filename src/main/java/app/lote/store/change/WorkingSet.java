package app.lote.store.change;

import static java.util.Objects.requireNonNull;

import app.lote.model.job.Job;
import app.lote.model.sheet.Problem;
import app.lote.store.catalog.CatalogTable;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.job.ProblemStore;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** What one run keeps from batch to batch: its catalogs, the rules, and which products have held changes. */
final class WorkingSet {
    private final Job job;
    private final boolean hasDryRunTables;
    private final Map<Integer, WorkingCatalog> byId = new HashMap<>();
    private final List<WorkingCatalog> catalogs = new ArrayList<>();
    private final Deriver deriver;
    private final HoldWriter holds;
    private @Nullable Collection<String> onlySkus;
    /** The id of the job's last stored problem; 0 until that has been read. */
    private long lastProblem;
    /** It stays set through the batches that do not ask for it. */
    private boolean othersHaveWrittenUnasked;

    WorkingSet(Job job, boolean hasDryRunTables) {
        this.job = job;
        this.hasDryRunTables = hasDryRunTables;
        this.holds = new HoldWriter(job);
        this.deriver = new Deriver(job.catalog().id(), holds);
    }

    void limitTo(Collection<String> skus) {
        onlySkus = skus;
    }

    WorkingCatalog catalog(Handle handle, int id) {
        if (!byId.containsKey(id)) {
            CatalogTable dryRunTable = hasDryRunTables ? CatalogTable.of(id).inDryRun(job.id()) : null;
            Sql.unchecked(() -> catalogs.add(new WorkingCatalog(handle, id, dryRunTable, new SkuLookup(onlySkus))));
            byId.put(id, catalogs.get(catalogs.size() - 1));
        }
        return requireNonNull(byId.get(id));
    }

    Deriver deriver() {
        return deriver;
    }

    HoldWriter holds() {
        return holds;
    }

    long lastProblem(Handle handle) {
        if (lastProblem == 0) {
            Sql.unchecked(() -> lastProblem = ProblemStore.lastId(handle, job.id()));
        }
        return lastProblem;
    }

    void storeProblems(Handle handle, List<Problem> problems) throws SQLException {
        ProblemStore.append(handle, lastProblem(handle), problems);
        lastProblem += problems.size();
    }

    boolean isFull() {
        for (WorkingCatalog catalog : catalogs) {
            if (catalog.isFull()) {
                return true;
            }
        }
        return false;
    }

    void begin(Handle handle, boolean othersHaveWritten) throws SQLException {
        for (WorkingCatalog catalog : catalogs) {
            catalog.begin(handle, othersHaveWritten);
        }
        if (othersHaveWritten) {
            holds.catchUp(handle);
            deriver.forget();
            lastProblem = 0;
            othersHaveWrittenUnasked = true;
        }
    }

    boolean takeOthersHaveWritten() {
        boolean written = othersHaveWrittenUnasked;
        othersHaveWrittenUnasked = false;
        return written;
    }

    /** Whether the products that wait for the transaction's end leave too little room for another batch. */
    boolean holdsEnoughUnwritten() {
        return catalogs.stream().anyMatch(WorkingCatalog::holdsEnoughUnwritten);
    }

    void endBatch() throws SQLException {
        for (WorkingCatalog catalog : catalogs) {
            catalog.endBatch();
        }
    }

    void endTransaction() throws SQLException {
        for (WorkingCatalog catalog : catalogs) {
            catalog.endTransaction();
        }
    }

    void indexIfDue(Database database, boolean jobIsOver) {
        catalogs.forEach(catalog -> catalog.indexIfDue(database, jobIsOver));
    }
}
