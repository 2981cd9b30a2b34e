package app.lote.store.job;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * One start of an import. Its writes count only while the import is still running under this attempt's number.
 *
 * @param job as it stood at the start
 * @param resumed whether anyone has ever resumed the import
 * @param answeredSku one that the price source priced in an earlier run
 */
public record JobLease(
        JobStatus job, boolean resumed, @Nullable String answeredSku) {
    static final String OWNS = "id = ? AND state = 'RUNNING' AND attempts = ?";

    public long id() {
        return job.id();
    }

    public boolean owns(JobStatus now) {
        return now.state() == JobState.RUNNING && now.attempts() == job.attempts();
    }

    public boolean isCurrent(Handle handle) throws SQLException {
        try (PreparedStatement query = handle.getConnection().prepareStatement("SELECT 1 FROM imports WHERE " + OWNS)) {
            query.setLong(1, id());
            query.setInt(2, job.attempts());
            return query.executeQuery().next();
        }
    }
}
