package app.lote.store.job;

import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import org.jdbi.v3.core.Handle;

/** Tells what kinds of job have been at work since an earlier moment, for whoever keeps a count up to date. */
public final class JobSteps {
    private static final String OTHER_KIND = "j.kind NOT IN ('IMPORT', 'EDIT')";

    private final Database database;

    /**
     * A moment in the data's history.
     *
     * @param step the last one on any timeline
     * @param stepTime when that was, which tells it from a step with its number in a restored backup
     * @param record the journal's last
     */
    public record Mark(long step, long stepTime, long record) {}

    public JobSteps(Database database) {
        this.database = database;
    }

    public Mark mark() {
        return database.read(handle -> {
            long step = Sql.number(handle, "SELECT MAX(id) FROM timeline");
            return new Mark(step, timeOf(handle, step), Sql.number(handle, "SELECT MAX(id) FROM journal"));
        });
    }

    /** An undo is another kind, although its steps stand under the number of the job that it undoes. */
    public boolean onlyFilesAndEditsSince(Mark mark) {
        return database.read(handle -> timeOf(handle, mark.step()) == mark.stepTime()
                && Sql.number(handle, "SELECT 1 FROM jobs j WHERE state = 'RUNNING' AND " + OTHER_KIND + " LIMIT 1")
                        == 0
                && Sql.number(
                                handle,
                                "SELECT 1 FROM timeline t JOIN jobs j ON j.id = t.job_number WHERE t.id > ? AND ("
                                        + OTHER_KIND
                                        + " OR EXISTS (SELECT 1 FROM jobs u WHERE u.parent = j.id AND u.kind = 'UNDO')) LIMIT 1",
                                mark.step())
                        == 0);
    }

    private static long timeOf(Handle handle, long step) throws SQLException {
        return Sql.number(handle, "SELECT happened_at FROM timeline WHERE id = ?", step);
    }
}
