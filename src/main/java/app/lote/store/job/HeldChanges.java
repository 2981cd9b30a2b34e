package app.lote.store.job;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.HeldChange;
import app.lote.model.change.Value;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.store.catalog.ValueCodec;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Database;
import app.lote.store.db.Pages;
import app.lote.store.db.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** The changes that wait for the user, and those that no longer do, in case whatever closed them is undone. */
public final class HeldChanges {

    private static final int PAGE = 2_000;

    private final Database database;

    public HeldChanges(Database database) {
        this.database = database;
    }

    /** How many of a job's changes wait, for a query that calls the jobs' table so. */
    public static String waitingCount(String jobs) {
        return "(SELECT COUNT(*) FROM held_changes WHERE id BETWEEN %1$s.id * 4294967296 AND %1$s.id * 4294967296 + 4294967295 AND closed_by IS NULL)"
                .formatted(jobs);
    }

    /** A change that waits, with the problem that says why. */
    public record Waiting(HeldChange change, Problem why) {
        /** No SKUs stand for all. */
        public boolean isFor(Set<String> skus) {
            return skus.isEmpty() || (why.sku() != null && skus.contains(why.sku()));
        }
    }

    /** In the order in which they were held, and read page by page. */
    public Stream<Waiting> waiting(long job) {
        return Pages.stream((@Nullable Waiting last) ->
                page(job, last == null ? Long.MIN_VALUE : last.change().id(), 0, PAGE));
    }

    public List<Waiting> page(long job, long after, int offset, int limit) {
        return select(
                "h.id > ? AND h.id <= ? AND h.closed_by IS NULL ORDER BY h.id LIMIT ? OFFSET ?",
                Math.max(after, ProblemStore.before(job)),
                ProblemStore.last(job),
                limit,
                offset);
    }

    /**
     * What accepting the job's changes covers: those that wait under it, and the prices that it held and that the rules have
     * changed since, which wait under a later job.
     */
    public Stream<Waiting> acceptable(long job) {
        Stream<Waiting> moved = Pages.stream((@Nullable Waiting last) -> select(
                """
                h.entity IN (SELECT entity FROM held_changes WHERE id BETWEEN ? AND ? AND moved)
                AND h.closed_by IS NULL AND h.target = 'RULES_PRICE' AND h.id > ? ORDER BY h.id LIMIT ?""",
                ProblemStore.before(job),
                ProblemStore.last(job),
                last == null ? Long.MIN_VALUE : last.change().id(),
                PAGE));
        return Stream.concat(waiting(job), moved);
    }

    /** Of a row that has all the columns of a held change, joined with those of its problem. */
    public static Waiting read(ResultSet row) throws SQLException {
        Problem why = ProblemStore.read(row);
        return new Waiting(read(row, why.place()), why);
    }

    /** Whether a job has accepted the withdrawal that its parent held. */
    public boolean hasAcceptedWithdrawal(long job, long parent) {
        return !select(
                        "h.id BETWEEN ? AND ? AND h.closed_by = ? AND h.target = 'WITHDRAWAL'",
                        ProblemStore.before(parent),
                        ProblemStore.last(parent),
                        job)
                .isEmpty();
    }

    /** The numbers of the products for which that job has closed a held price of the rules. */
    public RoaringBitmap releasedBy(long job) {
        return database.read(handle -> {
            RoaringBitmap products = new RoaringBitmap();
            Sql.forEach(
                    handle,
                    "SELECT entity FROM held_changes WHERE closed_by = ? AND target = 'RULES_PRICE'",
                    row -> {
                        products.add(Entity.number(row.getLong(1)));
                        return true;
                    },
                    job);
            return products;
        });
    }

    /** Those of the entities within these bounds, without their rows' places. */
    public static List<HeldChange> waitingFor(Handle handle, long from, long to, HeldChange.Target target) {
        List<HeldChange> waiting = new ArrayList<>(1);
        Sql.unchecked(() -> Sql.forEach(
                handle,
                "SELECT * FROM held_changes WHERE entity BETWEEN ? AND ? AND closed_by IS NULL AND target = ?",
                row -> waiting.add(read(row, RowPlace.NONE)),
                from,
                to,
                target.name()));
        return waiting;
    }

    /**
     * Stores a change.
     *
     * @param closedBy null if it waits
     * @param shop 0 unless that is its target, in which case {@code replaced} is what the shop shows
     */
    public static void insert(
            Handle handle, HeldChange change, @Nullable Long closedBy, int shop, @Nullable Value replaced)
            throws SQLException {
        byte[] proposed = ValueCodec.toBytes(change.value());
        Sql.update(
                handle,
                """
                INSERT INTO held_changes (id, target, entity, field, proposed, checksum, closed_by, shop, replaced)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                change.id(),
                change.target().name(),
                change.entity(),
                change.field().name(),
                proposed,
                checksum(change.entity(), change.field(), proposed),
                closedBy,
                shop,
                shop == 0 ? null : ValueCodec.toBytes(replaced));
    }

    public static void verify(Handle handle) throws SQLException {
        Sql.scan(
                handle,
                "SELECT * FROM held_changes ORDER BY entity",
                row -> read(row, RowPlace.NONE).id() != 0);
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

    /** What an undone job held is dropped, and what it had accepted or overtaken waits again. The rules' prices have been derived by then. */
    static void forget(Handle handle, long undoneJob) {
        handle.execute(
                "DELETE FROM held_changes WHERE id BETWEEN ? AND ?",
                ProblemStore.before(undoneJob),
                ProblemStore.last(undoneJob));
        handle.execute(
                "UPDATE held_changes SET closed_by = NULL WHERE closed_by = ? AND target <> 'RULES_PRICE'", undoneJob);
    }

    private List<Waiting> select(String condition, Object... arguments) {
        return database.read(handle -> handle.select(
                        "SELECT h.*, p.place, p.kind, p.sku, p.header, p.cell, p.message FROM held_changes h JOIN problems p ON p.id = h.id WHERE "
                                + condition,
                        arguments)
                .map((row, context) -> read(row))
                .list());
    }

    private static HeldChange read(ResultSet row, RowPlace place) throws SQLException {
        byte[] proposed = row.getBytes("proposed");
        long entity = row.getLong("entity");
        FieldKey field = FieldKey.named(row.getString("field"));
        DamagedDataException.unless(checksum(entity, field, proposed) == row.getInt("checksum"), "a held change");
        return new HeldChange(
                row.getLong("id"),
                place,
                HeldChange.Target.valueOf(row.getString("target")),
                entity,
                field,
                requireNonNull(ValueCodec.fromBytes(proposed)));
    }

    private static int checksum(long entity, FieldKey field, byte[] proposed) {
        return Checksums.add(Checksums.add(Checksums.of(proposed), entity), field.name());
    }
}
