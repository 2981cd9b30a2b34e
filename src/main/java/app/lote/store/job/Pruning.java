package app.lote.store.job;

import app.lote.model.job.JobStatus;
import app.lote.store.catalog.RowKey;
import app.lote.store.db.Database;
import app.lote.store.files.FileCopies;
import app.lote.text.Message;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Removes the rows and file copies of imports that are long over. Price history stays, and so does all that a resume needs. */
public final class Pruning {
    private static final int ROWS_AT_ONCE = 500;

    private final Database database;
    private final Transitions transitions;

    public Pruning(Database database, Transitions transitions) {
        this.database = database;
        this.transitions = transitions;
    }

    /** The marks go first, so that a crash leaves no import that looks whole and is not. */
    public void pruneStoppedBefore(Instant limit) {
        String old = """
                stopped_at < ? AND (shelf = 'DISMISSED' OR shelf = 'KEPT' AND state IN ('SUCCEEDED', 'CANCELLED'))
                AND NOT EXISTS (SELECT 1 FROM imports r WHERE r.retry_of = i.id AND r.shelf <> 'PRUNED'
                    AND r.state NOT IN ('SUCCEEDED', 'CANCELLED'))""";
        if (!database.read(handle -> JobRows.where(handle, old, limit.toEpochMilli()))
                .isEmpty()) {
            transitions.write(handle -> {
                for (JobStatus job : JobRows.where(handle, old, limit.toEpochMilli())) {
                    handle.execute("UPDATE imports SET shelf = 'PRUNED' WHERE id = ?", job.id());
                    transitions.record(handle, job.id(), job.state(), Message.of("core.step.pruned"));
                }
                return true;
            });
        }
        deleteRowsOfPruned("journal", 1);
        deleteRowsOfPruned("kept_rows", 1);
        deleteRowsOfPruned("problems", ProblemStore.PER_ROW);
        new FileCopies(database.folder()).keepOnly(neededCopies());
    }

    /** Empties the dry runs' stand-in for the catalog, unless one of them may still go on. */
    public void clearTrials() {
        boolean idle =
                database.read(handle -> handle.select("""
                        SELECT EXISTS (SELECT 1 FROM trial_products) AND NOT EXISTS (SELECT 1 FROM imports
                            WHERE dry_run AND shelf <> 'PRUNED' AND state NOT IN ('SUCCEEDED', 'CANCELLED'))""").mapTo(boolean.class).one());
        if (idle) {
            database.write(handle -> handle.execute("TRUNCATE TABLE trial_products"));
        }
    }

    private Map<String, Boolean> neededCopies() {
        return database.read(
                handle -> handle.select("SELECT file_copy, ANY(shelf <> 'PRUNED') FROM imports GROUP BY file_copy")
                        .map((row, context) -> Map.entry(row.getString(1), row.getBoolean(2)))
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    private void deleteRowsOfPruned(String table, int idsPerRow) {
        long span = RowKey.first(1) * idsPerRow;
        List<Long> imports = database.read(handle -> handle.select(
                        "SELECT id FROM imports i WHERE shelf = 'PRUNED' AND EXISTS (SELECT 1 FROM " + table
                                + " t WHERE t.id >= i.id * ? AND t.id < (i.id + 1) * ?)",
                        span,
                        span)
                .mapTo(long.class)
                .list());
        String delete = "DELETE FROM " + table + " WHERE id >= ? AND id < ? FETCH FIRST " + ROWS_AT_ONCE + " ROWS ONLY";
        for (long id : imports) {
            int deleted;
            do {
                deleted = database.write(handle -> handle.execute(delete, id * span, (id + 1) * span));
            } while (deleted == ROWS_AT_ONCE);
        }
    }
}
