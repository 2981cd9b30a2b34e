package app.lote.store;

import app.lote.model.Counts;
import app.lote.model.Failure;
import app.lote.model.ImportJob;
import app.lote.model.ImportOptions;
import app.lote.model.ImportState;
import app.lote.model.Layout;
import app.lote.model.Message;
import app.lote.model.Reason;
import app.lote.model.Schedule;
import app.lote.model.StageTimes;
import app.lote.model.Submission;
import app.lote.model.Undo;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Reads import records, within whatever transaction the caller has. */
final class ImportRows {
    private ImportRows() {}

    static ImportJob get(Handle handle, long id) {
        return where(handle, "id = ?", id).stream()
                .findFirst()
                .orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "core.import.not-found", Long.toString(id)));
    }

    /** Oldest first. */
    static List<ImportJob> where(Handle handle, String condition, Object... arguments) {
        return handle.select("SELECT * FROM imports i WHERE " + condition + " ORDER BY id", arguments)
                .map((row, context) -> read(row))
                .list();
    }

    private static ImportJob read(ResultSet row) throws SQLException {
        String reason = row.getString("reason");
        return new ImportJob(
                row.getLong("id"),
                new Submission(
                        row.getString("file_name"),
                        row.getString("file_copy"),
                        row.getObject("retry_of", Long.class),
                        row.getString("dropped_at")),
                StoredJson.read(row.getString("options"), ImportOptions.class),
                ImportState.valueOf(row.getString("state")),
                StoredJson.readNullable(row.getString("layout"), Layout.class),
                row.getObject("total", Integer.class),
                counts(row),
                row.getInt("attempts"),
                reason == null ? null : Reason.valueOf(reason),
                StoredJson.readNullable(row.getString("error"), Message.class),
                schedule(row),
                times(row),
                undo(row),
                ImportJob.Shelf.valueOf(row.getString("shelf")));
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

    private static Schedule schedule(ResultSet row) throws SQLException {
        return new Schedule(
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

    private static @Nullable Undo undo(ResultSet row) throws SQLException {
        String outcome = row.getString("undo_outcome");
        return outcome == null
                ? null
                : new Undo(
                        ImportState.valueOf(outcome),
                        row.getInt("undo_done"),
                        row.getInt("undo_restored"),
                        row.getInt("undo_kept"));
    }

    private static @Nullable Instant timeOrNull(ResultSet row, String column) throws SQLException {
        Long millis = row.getObject(column, Long.class);
        return millis == null ? null : Instant.ofEpochMilli(millis);
    }
}
