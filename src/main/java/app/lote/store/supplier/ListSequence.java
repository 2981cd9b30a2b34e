package app.lote.store.supplier;

import app.lote.store.catalog.PastOffers;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jdbi.v3.core.Handle;

/**
 * A supplier's lists that stand, in the order in which they were saved, each with the batches that count towards it. A
 * retry, a mended row or a withdrawal counts towards the list before it. What is left of an undone list, because a later
 * one has confirmed it, counts towards the next.
 */
public final class ListSequence {
    /** An import that brings a file of its own, and does not take up rows that its parent has left. A look into a mailbox has none. */
    private static final String IS_LIST = """
            j.kind = 'IMPORT' AND NOT EXISTS (SELECT 1 FROM jobs p JOIN checkpoints pc ON pc.job = p.id
                WHERE p.id = j.parent AND NOT p.dry_run AND pc.phase <> 'HELD' AND p.file_copy IS NOT NULL)""";

    private static final String SAVED_ROWS = "c.created + c.updated + c.unchanged + c.skipped";

    /** A link that has brought the same file again is no list. */
    private static final String HAS_COME = IS_LIST + " AND j.supplier = ? AND NOT j.dry_run AND (j.state <> 'SUCCEEDED'"
            + " OR c.phase = 'HELD' OR c.rejected + " + SAVED_ROWS + " > 0)";

    /** A job whose journal has been pruned has no first record, and is older than those that have one. */
    private static final String JOBS = """
            SELECT j.id, j.started_at, %s AND %s > 0, j.retention = 'PRUNED',
                EXISTS (SELECT 1 FROM jobs u WHERE u.parent = j.id AND u.kind = 'UNDO' AND u.state = 'SUCCEEDED'),
                j.kind IN ('IMPORT', 'EDIT')
            FROM jobs j JOIN checkpoints c ON c.job = j.id
            WHERE j.supplier = ? AND j.kind <> 'UNDO' AND NOT j.dry_run AND (c.first_record IS NOT NULL OR j.retention = 'PRUNED')
            ORDER BY c.first_record NULLS FIRST, j.last_run""".formatted(IS_LIST, SAVED_ROWS);

    private ListSequence() {}

    /** Its batches come oldest first. */
    public record SavedList(long job, Instant came, boolean pruned, List<PastOffers.Batch> batches) {}

    /** Oldest first. */
    static List<SavedList> of(Handle handle, int supplier) throws SQLException {
        List<SavedList> lists = new ArrayList<>();
        Map<Long, Integer> countsTowards = new HashMap<>();
        Set<Long> undone = new HashSet<>();
        Sql.RowVisitor reader = row -> {
            long job = row.getLong(1);
            if (row.getBoolean(5)) {
                undone.add(job);
            } else if (row.getBoolean(3)) {
                lists.add(
                        new SavedList(job, Instant.ofEpochMilli(row.getLong(2)), row.getBoolean(4), new ArrayList<>()));
            }
            countsTowards.put(job, undone.contains(job) ? lists.size() : lists.size() - 1);
            return true;
        };
        Sql.forEach(handle, JOBS, reader, supplier);
        // A list that was resumed after a later one has its last batches counted towards that one.
        int reached = 0;
        for (PastOffers.Batch batch : PastOffers.of(handle, supplier)) {
            int list = Math.max(reached, countsTowards.getOrDefault(batch.job(), 0));
            reached = undone.contains(batch.job()) ? reached : list;
            if (list < lists.size()) {
                lists.get(list).batches().add(batch);
            }
        }
        return lists;
    }

    /** The retries and the mended rows that count towards that list, oldest first. None once it is undone. */
    static List<Long> lateRowJobsOf(Handle handle, int supplier, long list) throws SQLException {
        List<Long> jobs = new ArrayList<>();
        AtomicLong latestList = new AtomicLong();
        Sql.RowVisitor reader = row -> {
            boolean stands = !row.getBoolean(5);
            if (stands && row.getBoolean(3)) {
                latestList.set(row.getLong(1));
            } else if (stands && row.getBoolean(6) && latestList.get() == list) {
                jobs.add(row.getLong(1));
            }
            return true;
        };
        Sql.forEach(handle, JOBS, reader, supplier);
        return jobs;
    }

    /** Differs whenever the jobs that {@link #of} goes by do. */
    static List<Object> stateOf(Handle handle, int supplier) throws SQLException {
        List<Object> state = new ArrayList<>();
        Sql.forEach(
                handle,
                JOBS,
                row -> state.add(List.of(row.getLong(1), row.getBoolean(3), row.getBoolean(4), row.getBoolean(5))),
                supplier);
        return state;
    }

    /** The jobs of all lists that have come, whatever became of them. Latest first. */
    static List<Long> jobsOf(Handle handle, int supplier) {
        return handle.select(
                        "SELECT j.id FROM jobs j JOIN checkpoints c ON c.job = j.id WHERE " + HAS_COME
                                + " ORDER BY j.id DESC",
                        supplier)
                .mapTo(long.class)
                .list();
    }
}
