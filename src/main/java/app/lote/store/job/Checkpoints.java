package app.lote.store.job;

import app.lote.model.job.Checkpoint;
import app.lote.model.job.Counts;
import app.lote.model.job.StageTimes;
import app.lote.store.db.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import org.jdbi.v3.core.Handle;

/** Each job's checkpoint, and where its records lie in the journal. */
public final class Checkpoints {
    private Checkpoints() {}

    /**
     * Saved progress also resets the count of runs without any.
     *
     * @param record the journal record that is committed with it, unless that would have no {@code edits}
     */
    public static void save(Handle handle, long job, Checkpoint next, long record, int edits) throws SQLException {
        Counts counts = next.counts();
        StageTimes spent = next.spent();
        Long written = edits == 0 ? null : record;
        Sql.update(
                handle,
                """
                UPDATE checkpoints SET phase = ?, position = ?, total = ?, canary = ?,
                    created = ?, updated = ?, unchanged = ?, skipped = ?, rejected = ?, warnings = ?, held = ?, outdated = ?, withdrawn = ?,
                    unmatched = ?,
                    reading_nanos = ?, validating_nanos = ?, looking_up_nanos = ?, saving_nanos = ?,
                    runs_without_progress = CASE WHEN position = ? THEN runs_without_progress ELSE 0 END,
                    first_record = COALESCE(first_record, ?), last_record = COALESCE(?, last_record), edits = edits + ?
                WHERE job = ?""",
                next.phase().name(),
                next.position(),
                next.total(),
                next.canary(),
                counts.created(),
                counts.updated(),
                counts.unchanged(),
                counts.skipped(),
                counts.rejected(),
                counts.warnings(),
                counts.held(),
                counts.outdated(),
                counts.withdrawn(),
                counts.unmatched(),
                spent.reading().toNanos(),
                spent.validating().toNanos(),
                spent.lookingUp().toNanos(),
                spent.saving().toNanos(),
                next.position(),
                written,
                written,
                edits,
                job);
    }

    static Checkpoint read(ResultSet row) throws SQLException {
        Counts counts = new Counts(
                row.getInt("created"),
                row.getInt("updated"),
                row.getInt("unchanged"),
                row.getInt("skipped"),
                row.getInt("rejected"),
                row.getInt("warnings"),
                row.getInt("held"),
                row.getInt("outdated"),
                row.getInt("withdrawn"),
                row.getInt("unmatched"));
        StageTimes spent = new StageTimes(
                Duration.ofNanos(row.getLong("reading_nanos")),
                Duration.ofNanos(row.getLong("validating_nanos")),
                Duration.ofNanos(row.getLong("looking_up_nanos")),
                Duration.ofNanos(row.getLong("saving_nanos")));
        return new Checkpoint(
                Checkpoint.Phase.valueOf(row.getString("phase")),
                row.getLong("position"),
                row.getObject("total", Integer.class),
                counts,
                spent,
                row.getString("canary"));
    }
}
