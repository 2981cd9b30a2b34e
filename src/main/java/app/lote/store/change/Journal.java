package app.lote.store.change;

import app.lote.model.change.JournalEntry;
import app.lote.model.job.Checkpoint;
import app.lote.store.db.Checksums;
import app.lote.store.db.Database;
import app.lote.store.db.KeyedTable;
import app.lote.store.db.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** What jobs did, edit by edit: the one source of reports, recency and undo. */
public final class Journal {
    private static final String RECORDS = "SELECT id, job, edits, checksum FROM journal WHERE id BETWEEN ? AND ?";
    private static final KeyedTable TABLE = new KeyedTable("journal", List.of("id", "job", "edits", "checksum"));
    private static final int PAGE_BYTES = 1 << 19;

    private final Database database;

    public Journal(Database database) {
        this.database = database;
    }

    /**
     * The stretch of the journal in which a job's records lie, among those of any jobs that ran in between.
     *
     * @param standingBelow the job's edits from this {@link JournalRecord#position} on have been undone
     */
    public record Span(long job, long precedence, long first, long last, int edits, long standingBelow) {}

    public Optional<Span> spanOf(long job) {
        return spans("c.job = ?", job).stream().findFirst();
    }

    /** The jobs in a catalog whose edits stand, wholly or in part, by precedence. Dry runs and undos give no field. */
    public List<Span> standing(int catalog) {
        return spans(
                "j.catalog = ? AND j.kind <> 'UNDO' AND NOT j.dry_run AND u.state IS DISTINCT FROM 'SUCCEEDED'",
                catalog);
    }

    /** A supplier's list, and whichever lists and mended rows of that supplier are no older and still stand. */
    public List<Span> spansOfSupplierFrom(long list, int supplier) {
        return spans("""
(j.id = ? OR j.supplier = ? AND j.kind IN ('IMPORT', 'EDIT') AND NOT j.dry_run AND u.state IS DISTINCT FROM 'SUCCEEDED'
    AND j.precedence >= (SELECT precedence FROM jobs WHERE id = ?))""", list, supplier, list);
    }

    /** A job's edits, oldest first. */
    public void forEach(long job, Consumer<JournalEntry> consumer) {
        spanOf(job)
                .ifPresent(span -> forEach(
                        span.first(),
                        span.last(),
                        id -> id == job,
                        record -> record.edits().forEach(consumer)));
    }

    /** The edits of that span's job that have not been undone, a record at a time. */
    public void forEachStanding(Span span, Consumer<List<JournalEntry>> consumer) {
        forEach(
                span.first(),
                span.last(),
                id -> id == span.job(),
                record -> consumer.accept(record.below(span.standingBelow())));
    }

    /** Oldest first. A few records are read at a time, so a slow consumer holds nobody up. */
    public void forEach(long first, long last, LongPredicate jobs, Consumer<JournalRecord> consumer) {
        for (long next = first; next <= last; ) {
            long from = next;
            List<JournalRecord> page = database.read(handle -> page(handle, from, last, jobs));
            page.forEach(consumer);
            next = page.isEmpty() ? last + 1 : page.get(page.size() - 1).id() + 1;
        }
    }

    public Optional<JournalRecord> record(long id) {
        return database.read(handle -> page(handle, id, id, job -> true)).stream()
                .findFirst();
    }

    /** The job's last record with at least one edit below that position. */
    public Optional<JournalRecord> lastBelow(Span span, long position) {
        return database.read(handle -> {
            List<JournalRecord> found = new ArrayList<>(1);
            Sql.scan(
                    handle,
                    RECORDS + " ORDER BY id DESC",
                    row -> row.getLong(2) != span.job() || !found.add(read(row)),
                    span.first(),
                    Math.min(span.last(), JournalRecord.recordAt(position - 1)));
            return found.stream().findFirst();
        });
    }

    public static void append(Handle handle, JournalRecord record) throws SQLException {
        byte[] bytes = JournalCodec.write(record.edits());
        TABLE.insert(handle, row -> {
            row.setLong(1, record.id());
            row.setLong(2, record.job());
            row.setBytes(3, bytes);
            row.setInt(4, Checksums.of(bytes));
        });
    }

    /** Checks the checksum of each record after that one. */
    public static void verify(Handle handle, long after) throws SQLException {
        Sql.scan(handle, RECORDS, row -> verifiedBytes(row).length > 0, after + 1, Long.MAX_VALUE);
    }

    /** Hands over every record after that one. */
    public static void scan(Handle handle, long after, Consumer<JournalRecord> consumer) throws SQLException {
        Sql.scan(
                handle,
                RECORDS,
                row -> {
                    consumer.accept(read(row));
                    return true;
                },
                after + 1,
                Long.MAX_VALUE);
    }

    private List<Span> spans(String condition, Object... arguments) {
        return database.read(handle -> handle.select("""
                        SELECT c.job, j.precedence, c.first_record, c.last_record, c.edits, uc.phase, uc.position
                        FROM checkpoints c JOIN jobs j ON j.id = c.job
                        LEFT JOIN jobs u ON u.parent = j.id AND u.kind = 'UNDO' LEFT JOIN checkpoints uc ON uc.job = u.id
                        WHERE c.first_record IS NOT NULL AND %s ORDER BY j.precedence, j.id""".formatted(condition), arguments)
                .map((row, context) -> new Span(
                        row.getLong(1),
                        row.getLong(2),
                        row.getLong(3),
                        row.getLong(4),
                        row.getInt(5),
                        standingBelow(row.getString(6), row.getLong(7))))
                .list());
    }

    /** Of a job whose undo, if it has one, has come to that phase and position. */
    private static long standingBelow(@Nullable String phase, long position) {
        return switch (phase == null ? Checkpoint.Phase.PREPARE : Checkpoint.Phase.valueOf(phase)) {
            case ROWS -> position;
            case DERIVE -> 0;
            default -> Long.MAX_VALUE;
        };
    }

    private static List<JournalRecord> page(Handle handle, long first, long last, LongPredicate jobs)
            throws SQLException {
        List<JournalRecord> page = new ArrayList<>();
        AtomicInteger bytes = new AtomicInteger();
        Sql.scan(
                handle,
                RECORDS,
                row -> !jobs.test(row.getLong(2))
                        || (page.add(read(row)) && bytes.addAndGet(row.getBytes(3).length) < PAGE_BYTES),
                first,
                last);
        return page;
    }

    private static JournalRecord read(ResultSet row) throws SQLException {
        return new JournalRecord(row.getLong(1), row.getLong(2), JournalCodec.read(verifiedBytes(row)));
    }

    private static byte[] verifiedBytes(ResultSet row) throws SQLException {
        return Checksums.verified(row.getBytes(3), row.getInt(4), "a journal record");
    }
}
