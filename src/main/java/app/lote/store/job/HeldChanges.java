package app.lote.store.job;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.HeldChange;
import app.lote.model.change.Value;
import app.lote.model.job.Job;
import app.lote.model.sheet.Problem;
import app.lote.store.catalog.ValueCodec;
import app.lote.store.db.Database;
import app.lote.store.db.Pages;
import app.lote.store.db.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** The changes that wait for the user, and those that no longer do, in case whatever closed them is undone. */
public final class HeldChanges {
    /** For a query on the jobs, as {@code j}. */
    static final String WAITING_COUNT =
            "(SELECT COUNT(*) FROM held_changes WHERE id BETWEEN j.id * 4294967296 AND j.id * 4294967296 + 4294967295 AND closed_by IS NULL)";

    private static final int PAGE = 2_000;

    private final Database database;

    public HeldChanges(Database database) {
        this.database = database;
    }

    /** A change that waits, with the problem that says why. */
    public record Waiting(HeldChange change, Problem why) {}

    /** In the order in which they were held, from the one after that id, and read page by page. */
    public Stream<Waiting> waiting(long job, long after) {
        return Pages.stream((@Nullable Waiting last) ->
                page(job, last == null ? after : last.change().id(), 0, PAGE));
    }

    public List<Waiting> page(long job, long after, int offset, int limit) {
        return database.read(handle -> handle.select(
                        """
                        SELECT h.entity, h.field, h.proposed, p.* FROM held_changes h JOIN problems p ON p.id = h.id
                        WHERE h.id > ? AND h.id <= ? AND h.closed_by IS NULL ORDER BY h.id LIMIT ? OFFSET ?""", Math.max(after, ProblemStore.before(job)), ProblemStore.last(job), limit, offset)
                .map((row, context) -> read(row))
                .list());
    }

    /** Of a row that joins a held change with its problem. */
    public static Waiting read(ResultSet row) throws SQLException {
        Problem why = ProblemStore.read(row);
        Value value = requireNonNull(ValueCodec.fromBytes(row.getBytes("proposed")));
        FieldKey field = FieldKey.named(row.getString("field"));
        return new Waiting(new HeldChange(row.getLong("id"), why.place(), row.getLong("entity"), field, value), why);
    }

    /** Whether a job has accepted the withdrawal that its parent held. */
    public boolean hasAcceptedWithdrawal(long job, long parent) {
        return database.read(handle -> Sql.number(
                        handle,
                        "SELECT 1 FROM held_changes WHERE id BETWEEN ? AND ? AND closed_by = ? AND field = ?",
                        ProblemStore.before(parent),
                        ProblemStore.last(parent),
                        job,
                        FieldKey.WITHDRAWN.name()))
                == 1;
    }

    public static boolean close(Handle handle, HeldChange change, long job) {
        return handle.execute(
                        "UPDATE held_changes SET closed_by = ? WHERE id = ? AND closed_by IS NULL", job, change.id())
                > 0;
    }

    /**
     * Holds a change that would be sent to a shop, in place of any that waits for the same field there. A dry run's is
     * closed from the start, and only kept to be shown.
     */
    public static void holdForShop(Handle handle, Job job, int shop, HeldChange change, @Nullable Value replaced)
            throws SQLException {
        boolean dryRun = job.spec().isDryRun();
        if (!dryRun) {
            Sql.update(
                    handle,
                    "UPDATE held_changes SET closed_by = ? WHERE entity = ? AND closed_by IS NULL AND field = ? AND shop = ?",
                    job.id(),
                    change.entity(),
                    change.field().name(),
                    shop);
        }
        Sql.update(
                handle,
                "INSERT INTO held_changes (id, entity, field, proposed, closed_by, shop, replaced) VALUES (?, ?, ?, ?, ?, ?, ?)",
                change.id(),
                change.entity(),
                change.field().name(),
                ValueCodec.toBytes(change.value()),
                dryRun ? Long.valueOf(job.id()) : null,
                shop,
                ValueCodec.toBytes(replaced));
    }

    /** All that the job holds if no SKU is named. Returns how many there were. */
    static int dismiss(Handle handle, long job, Set<String> skus) {
        String dismiss = "UPDATE held_changes h SET closed_by = 0 WHERE id BETWEEN ? AND ? AND closed_by IS NULL";
        return skus.isEmpty()
                ? handle.execute(dismiss, ProblemStore.before(job), ProblemStore.last(job))
                : handle.execute(
                        dismiss + " AND (SELECT sku FROM problems p WHERE p.id = h.id) = ANY(?)",
                        ProblemStore.before(job),
                        ProblemStore.last(job),
                        skus.toArray(String[]::new));
    }

    /** What an undone job held is dropped, and what it had accepted or overtaken waits again. */
    static void forget(Handle handle, long undoneJob) {
        handle.execute(
                "DELETE FROM held_changes WHERE id BETWEEN ? AND ?",
                ProblemStore.before(undoneJob),
                ProblemStore.last(undoneJob));
        handle.execute("UPDATE held_changes SET closed_by = NULL WHERE closed_by = ?", undoneJob);
    }

    /** Closes the held changes for which one run brings newer data. It asks the database only where one may wait. */
    public static final class Overtaker {
        private final Job job;
        private final RoaringBitmap waitingNumbers = new RoaringBitmap();

        public Overtaker(Job job) {
            this.job = job;
        }

        public void catchUp(Handle handle) throws SQLException {
            waitingNumbers.clear();
            Sql.scan(handle, "SELECT entity FROM held_changes WHERE closed_by IS NULL", row -> {
                waitingNumbers.add(Entity.number(row.getLong(1)));
                return true;
            });
        }

        /** What is held for a shop is the catalog's own value, so data that only confirms it is nothing newer. */
        public void overtake(Handle handle, long entity, FieldMerge merge) throws SQLException {
            if (waitingNumbers.contains(Entity.number(entity))) {
                overtake(handle, entity, merge.given(), "shop = 0");
                overtake(
                        handle,
                        entity,
                        merge.changes().stream().map(FieldChange::field).toList(),
                        "shop > 0");
            }
        }

        public void overtakeSuppliers(Handle handle, long entity, FieldKey field) throws SQLException {
            overtake(
                    handle,
                    entity,
                    List.of(field),
                    "shop = 0 AND (SELECT supplier FROM jobs WHERE id = h.id / 4294967296) IS NOT NULL");
        }

        private void overtake(Handle handle, long entity, List<FieldKey> given, String target) throws SQLException {
            if (!given.isEmpty() && waitingNumbers.contains(Entity.number(entity))) {
                Sql.update(
                        handle,
                        """
                        UPDATE held_changes h SET closed_by = ? WHERE entity = ? AND closed_by IS NULL AND field = ANY(?)
                        AND (SELECT precedence FROM jobs WHERE id = h.id / 4294967296) <= ? AND\s""" + target,
                        job.id(),
                        entity,
                        given.stream().map(FieldKey::name).toArray(String[]::new),
                        job.precedence());
            }
        }

        public void hold(Handle handle, HeldChange change) throws SQLException {
            overtake(handle, change.entity(), List.of(change.field()), "shop = 0");
            Sql.update(
                    handle,
                    "INSERT INTO held_changes (id, entity, field, proposed) VALUES (?, ?, ?, ?)",
                    change.id(),
                    change.entity(),
                    change.field().name(),
                    ValueCodec.toBytes(change.value()));
            waitingNumbers.add(Entity.number(change.entity()));
        }
    }
}
