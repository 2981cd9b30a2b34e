package app.lote.store.removal;

import app.lote.model.change.Entity;
import app.lote.model.job.Job;
import app.lote.store.catalog.DryRunTables;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.files.FileCopies;
import app.lote.store.job.HeldChanges;
import app.lote.store.job.JobRows;
import app.lote.store.job.ProblemStore;
import app.lote.store.job.RememberedAnswers;
import app.lote.store.job.Transitions;
import app.lote.store.job.TrustedClock;
import app.lote.store.supplier.AddressKeyStore;
import app.lote.store.supplier.ListStore;
import app.lote.store.supplier.OriginFile;
import app.lote.store.supplier.SupplierStore;
import app.lote.text.Message;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Removes the rows and file copies of jobs that are long over, and whatever else nothing can reach any more. Price history
 * stays, and so does all that a resume or a waiting change needs.
 */
public final class Pruning {
    private static final int ROWS_AT_ONCE = 2_000;
    private static final int RECORDS_AT_ONCE = 200;
    private static final String UNFINISHED = "retention = 'KEPT' AND state NOT IN ('SUCCEEDED', 'CANCELLED')";

    private final Database database;
    private final Transitions transitions;
    private final Consumer<String> forgetLink;

    /** {@code forgetLink} removes the link under a key of the {@link OriginFile}, with its password in the keychain. */
    public Pruning(Database database, Transitions transitions, Consumer<String> forgetLink) {
        this.forgetLink = forgetLink;
        this.database = database;
        this.transitions = transitions;
    }

    /** The marks go first, so that a crash leaves no job that looks whole and is not. */
    public void pruneOlderThan(Duration age) {
        long limit =
                TrustedClock.observe(database, transitions.now()).minus(age).toEpochMilli();
        String old = """
                j.kind <> 'UNDO' AND aged_from < ? AND retention <> 'PRUNED' AND NOT (%1$s) AND %2$s = 0
                AND NOT EXISTS (SELECT 1 FROM jobs u WHERE parent = j.id AND (%1$s OR kind = 'UNDO' AND (aged_from >= ? OR %3$s > 0)))""".formatted(UNFINISHED, HeldChanges.waitingCount("j"), HeldChanges.waitingCount("u"));
        if (!database.read(handle -> JobRows.where(handle, old, limit, limit)).isEmpty()) {
            transitions.write(handle -> {
                for (Job job : JobRows.where(handle, old, limit, limit)) {
                    Sql.update(
                            handle,
                            "UPDATE jobs SET retention = 'PRUNED' WHERE id = ? OR parent = ? AND kind = 'UNDO'",
                            job.id(),
                            job.id());
                    transitions.record(handle, job, job.state(), Message.of("core.step.pruned"));
                }
                return true;
            });
        }
        for (long job : ids("SELECT id FROM jobs WHERE retention = 'PRUNED' AND NOT swept")) {
            sweep(job);
        }
        deleteJournals();
        forgetRemovedSuppliers();
        deleteRemovedCatalogs();
        for (long shop : ids("SELECT id FROM shops WHERE name IS NULL")) {
            deleteAll(
                    "shop_agreements WHERE id BETWEEN ? AND ?",
                    ROWS_AT_ONCE,
                    Entity.of((int) shop, 0),
                    Entity.lastOf((int) shop));
        }
        new FileCopies(database.folder()).keepOnly(neededCopies());
    }

    /** Drops the table of each dry run that cannot go on. */
    public void dropDryRunTables() {
        List<Long> needed = ids(
                "SELECT id FROM jobs WHERE dry_run AND retention <> 'PRUNED' AND state NOT IN ('SUCCEEDED', 'CANCELLED')");
        for (long job : database.read(DryRunTables::jobs)) {
            if (!needed.contains(job)) {
                database.write(handle -> DryRunTables.drop(handle, job));
            }
        }
    }

    /** Forgets the link of each import that will not download it any more, and each key that nothing uses. */
    public void forgetLinks() {
        new AddressKeyStore(database.folder()).forgetUnused(database);
        OriginFile links = new OriginFile(database.folder());
        String over =
                "SELECT 1 FROM jobs WHERE LOCATE(?, spec) > 0 HAVING COUNT(*) > 0 AND NOT ANY(" + UNFINISHED + ")";
        for (String key : links.importKeys()) {
            if (database.read(handle -> Sql.number(handle, over, key)) == 1) {
                links.save(key, null);
            }
        }
    }

    private void sweep(long job) {
        for (String table : List.of("held_changes", "problems")) {
            deleteAll(
                    table + " WHERE id BETWEEN ? AND ?",
                    ROWS_AT_ONCE,
                    ProblemStore.before(job),
                    ProblemStore.last(job));
        }
        deleteAll("inherited_values WHERE heir = ?", ROWS_AT_ONCE, job);
        // A write whose reply was lost stays until the shop has been read again.
        deleteAll(
                "shop_writes WHERE id BETWEEN ? AND ? AND unsettled_in IS NULL",
                ROWS_AT_ONCE,
                ProblemStore.before(job),
                ProblemStore.last(job));
        deleteAll("shop_runs WHERE job = ?", 1, job);
        database.write(handle -> {
            RememberedAnswers.forgetReplacedBy(handle, job);
            ListStore.forgetReplacedBy(handle, job);
            return Sql.update(handle, "UPDATE jobs SET swept = TRUE WHERE id = ?", job);
        });
    }

    /** A pruned job's journal stays while an earlier job can still run or be undone: that must see what it gave. */
    private void deleteJournals() {
        for (long job : ids("""
                SELECT j.id FROM jobs j JOIN checkpoints c ON c.job = j.id
                WHERE j.retention = 'PRUNED' AND c.first_record IS NOT NULL AND (j.dry_run OR j.kind = 'UNDO' OR NOT EXISTS (
                    SELECT 1 FROM jobs e JOIN checkpoints ec ON ec.job = e.id
                    WHERE e.catalog = j.catalog AND e.retention <> 'PRUNED' AND NOT e.dry_run AND e.kind <> 'UNDO'
                    AND (e.precedence <= j.precedence OR ec.first_record < c.last_record)))""")) {
            Journal.Span span = new Journal(database).spanOf(job).orElseThrow();
            deleteAll("journal WHERE id BETWEEN ? AND ? AND job = ?", RECORDS_AT_ONCE, span.first(), span.last(), job);
            database.write(handle -> Sql.update(
                    handle, "UPDATE checkpoints SET first_record = NULL, last_record = NULL WHERE job = ?", job));
        }
    }

    /** A removed supplier, with its links and passwords, stays for as long as one of its jobs can be undone. */
    private void forgetRemovedSuppliers() {
        for (long id : ids("""
                SELECT id FROM suppliers s WHERE removed
                AND NOT EXISTS (SELECT 1 FROM jobs WHERE supplier = s.id AND retention <> 'PRUNED')""")) {
            new OriginFile(database.folder()).keysOf((int) id).forEach(forgetLink);
            database.write(handle -> SupplierStore.forget(handle, (int) id));
        }
    }

    private void deleteRemovedCatalogs() {
        for (long id : ids("SELECT id FROM catalogs WHERE name IS NULL AND indexed >= 0")) {
            for (String table : List.of("products", "offers", "past_prices", "past_offers")) {
                deleteAll(
                        table + " WHERE id BETWEEN ? AND ?",
                        ROWS_AT_ONCE * 10,
                        Entity.of((int) id, 0),
                        Entity.lastOf((int) id));
            }
            deleteAll("sku_blocks WHERE catalog = ?", RECORDS_AT_ONCE, id);
            deleteAll("remembered_answers WHERE catalog = ?", ROWS_AT_ONCE, id);
            database.write(handle -> Sql.update(handle, "UPDATE catalogs SET indexed = -1 WHERE id = ?", id));
        }
    }

    /** For each copy that a job knows, whether one still needs it. */
    private Map<String, Boolean> neededCopies() {
        return database.read(handle -> handle.select(
                        "SELECT file_copy, ANY(retention <> 'PRUNED') FROM jobs WHERE file_copy IS NOT NULL GROUP BY file_copy")
                .map((row, context) -> Map.entry(row.getString(1), row.getBoolean(2)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    private List<Long> ids(String query) {
        return database.read(handle -> handle.select(query).mapTo(long.class).list());
    }

    /** A few rows to a transaction, since H2 holds a transaction's changes in memory. */
    private void deleteAll(String tableAndCondition, int atOnce, Object... arguments) {
        while (database.read(handle -> Sql.number(handle, "SELECT 1 FROM " + tableAndCondition + " LIMIT 1", arguments))
                == 1) {
            database.write(handle -> Sql.update(
                    handle, "DELETE FROM " + tableAndCondition + " FETCH FIRST " + atOnce + " ROWS ONLY", arguments));
        }
    }
}
