package app.lote.store.job;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.job.Job;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.JobTimes;
import app.lote.model.job.spec.JobKind;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Reads job records, within whatever transaction the caller has. Conditions call the table {@code j}. */
public final class JobRows {
    /** The condition for a job with unmatched rows and no matched ones, about which nothing has been done since. */
    static final String LEFT_UNMATCHED = """
            CASE WHEN unmatched > 0 AND created + updated + unchanged + outdated = 0 AND j.retention = 'KEPT' AND NOT j.dry_run
            THEN NOT EXISTS (SELECT 1 FROM jobs l JOIN checkpoints lc ON lc.job = l.id
                WHERE l.id > j.id AND l.supplier = j.supplier AND l.kind IN ('IMPORT', 'OFFERS') AND NOT l.dry_run AND lc.edits > 0
                AND NOT EXISTS (SELECT 1 FROM jobs u WHERE u.parent = l.id AND u.kind = 'UNDO'))
            ELSE FALSE END""";

    private JobRows() {}

    static Job get(Handle handle, long id) {
        return where(handle, "j.id = ?", id).stream()
                .findFirst()
                .orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "core.import.not-found", Long.toString(id)));
    }

    static JobStatus status(Handle handle, long number) {
        Job job = get(handle, number);
        if (job.isUndo()) {
            throw Failure.of(Reason.NOT_FOUND, "core.import.not-found", Long.toString(number));
        }
        return statusOf(handle, job);
    }

    /** Of each job that meets the condition, itself or by its undo. Oldest first. */
    public static List<JobStatus> statuses(Handle handle, String condition, Object... arguments) {
        List<Job> matches = where(handle, condition, arguments);
        Map<Long, Job> byNumber = new TreeMap<>();
        for (Job job : matches) {
            byNumber.computeIfAbsent(job.number(), number -> job.isUndo() ? get(handle, number) : job);
        }
        return byNumber.values().stream().map(job -> statusOf(handle, job)).toList();
    }

    /** Oldest first. */
    public static List<Job> where(Handle handle, String condition, Object... arguments) {
        List<Job> jobs = new ArrayList<>();
        Sql.unchecked(() -> Sql.forEach(handle, """
                SELECT j.*, c.*, COALESCE((SELECT name FROM catalogs WHERE id = j.catalog), j.catalog_name) AS present_name
                FROM jobs j JOIN checkpoints c ON c.job = j.id WHERE\s""" + condition, row -> jobs.add(read(row)), arguments));
        jobs.sort(Comparator.comparingLong(Job::number).thenComparing(Job::isUndo));
        return jobs;
    }

    /** A spec may hold a rule or a limit, and so decide a price. */
    public static int checksumOf(String spec) {
        return Checksums.add(0, spec);
    }

    /** Checks each job's spec against its checksum, without parsing it. */
    public static void verifySpecs(Handle handle) throws SQLException {
        Sql.scan(
                handle,
                "SELECT spec, spec_checksum FROM jobs",
                row -> !specIn(row).isEmpty());
    }

    private static String specIn(ResultSet row) throws SQLException {
        String spec = row.getString("spec");
        DamagedDataException.unless(checksumOf(spec) == row.getInt("spec_checksum"), "a job's spec");
        return spec;
    }

    private static JobStatus statusOf(Handle handle, Job job) {
        Job undo = where(handle, "j.parent = ? AND j.kind = 'UNDO'", job.id()).stream()
                .findFirst()
                .orElse(null);
        Job holder = undo != null ? undo : job;
        int waiting = holder.checkpoint().counts().held() == 0
                ? 0
                : handle.select("SELECT " + HeldChanges.waitingCount("j") + " FROM jobs j WHERE id = ?", holder.id())
                        .mapTo(int.class)
                        .one();
        JobStatus status = new JobStatus(job, undo, waiting, false);
        boolean awaitsTies = undo == null
                && status.matchedNothing()
                && !where(handle, "j.id = ? AND " + LEFT_UNMATCHED, job.id()).isEmpty();
        return awaitsTies ? new JobStatus(job, null, waiting, true) : status;
    }

    private static Job read(ResultSet row) throws SQLException {
        String reason = row.getString("reason");
        return new Job(
                row.getLong("id"),
                StoredJson.read(
                        specIn(row), JobKind.valueOf(row.getString("kind")).specType()),
                new CatalogRef(row.getInt("catalog"), row.getString("present_name")),
                row.getObject("parent", Long.class),
                row.getLong("precedence"),
                row.getInt("products_before"),
                JobState.valueOf(row.getString("state")),
                new Job.Runs(
                        row.getInt("attempts"),
                        row.getBoolean("resumed"),
                        reason == null ? null : Reason.valueOf(reason),
                        StoredJson.readNullable(row.getString("error"), Message.class)),
                new JobTimes(
                        Instant.ofEpochMilli(row.getLong("accepted_at")),
                        Instant.ofEpochMilli(row.getLong("not_before")),
                        Instant.ofEpochMilli(row.getLong("deadline")),
                        timeOrNull(row, "started_at"),
                        timeOrNull(row, "stopped_at")),
                Checkpoints.read(row),
                Job.Retention.valueOf(row.getString("retention")));
    }

    private static @Nullable Instant timeOrNull(ResultSet row, String column) throws SQLException {
        Long millis = row.getObject(column, Long.class);
        return millis == null ? null : Instant.ofEpochMilli(millis);
    }
}
