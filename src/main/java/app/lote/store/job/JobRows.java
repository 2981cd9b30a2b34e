package app.lote.store.job;

import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.Counts;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.JobTimes;
import app.lote.model.job.StageTimes;
import app.lote.model.job.UndoProgress;
import app.lote.model.sheet.Layout;
import app.lote.store.db.StoredJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Reads import records, within whatever transaction the caller has. */
public final class JobRows {
    private JobRows() {}

    public static JobStatus get(Handle handle, long id) {
        return where(handle, "id = ?", id).stream()
                .findFirst()
                .orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "core.import.not-found", Long.toString(id)));
    }

    /** Oldest first. */
    static List<JobStatus> where(Handle handle, String condition, Object... arguments) {
        return handle.select("SELECT * FROM imports i WHERE " + condition + " ORDER BY id", arguments)
                .map((row, context) -> read(row))
                .list();
    }

    private static JobStatus read(ResultSet row) throws SQLException {
        String reason = row.getString("reason");
        return new JobStatus(
                row.getLong("id"),
                new SubmittedFile(
                        row.getString("file_name"),
                        row.getString("file_copy"),
                        row.getObject("retry_of", Long.class),
                        row.getString("dropped_at")),
                StoredJson.read(row.getString("options"), ImportOptions.class),
                JobState.valueOf(row.getString("state")),
                StoredJson.readNullable(row.getString("layout"), Layout.class),
                row.getObject("total", Integer.class),
                counts(row),
                row.getInt("attempts"),
                reason == null ? null : Reason.valueOf(reason),
                StoredJson.readNullable(row.getString("error"), Message.class),
                schedule(row),
                times(row),
                undo(row),
                JobStatus.Shelf.valueOf(row.getString("shelf")));
    }

    private static Counts counts(ResultSet row) throws SQLException {
        return new Counts(
                row.getInt("created"),
                row.getInt("updated"),
                row.getInt("unchanged"),
                row.getInt("skipped"),
                row.getInt("rejected"),
                row.getInt("warnings"));
    }

    private static JobTimes schedule(ResultSet row) throws SQLException {
        return new JobTimes(
                Instant.ofEpochMilli(row.getLong("accepted_at")),
                Instant.ofEpochMilli(row.getLong("not_before")),
                Instant.ofEpochMilli(row.getLong("deadline")),
                timeOrNull(row, "started_at"),
                timeOrNull(row, "stopped_at"));
    }

    private static StageTimes times(ResultSet row) throws SQLException {
        return new StageTimes(
                Duration.ofNanos(row.getLong("reading_nanos")),
                Duration.ofNanos(row.getLong("validating_nanos")),
                Duration.ofNanos(row.getLong("looking_up_nanos")),
                Duration.ofNanos(row.getLong("saving_nanos")));
    }

    private static @Nullable UndoProgress undo(ResultSet row) throws SQLException {
        String outcome = row.getString("undo_outcome");
        return outcome == null
                ? null
                : new UndoProgress(
                        JobState.valueOf(outcome),
                        row.getInt("undo_done"),
                        row.getInt("undo_restored"),
                        row.getInt("undo_kept"));
    }

    private static @Nullable Instant timeOrNull(ResultSet row, String column) throws SQLException {
        Long millis = row.getObject(column, Long.class);
        return millis == null ? null : Instant.ofEpochMilli(millis);
    }
}
