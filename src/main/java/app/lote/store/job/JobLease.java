package app.lote.store.job;

import app.lote.model.job.Job;
import app.lote.model.job.JobState;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import org.jdbi.v3.core.Handle;

/**
 * One start of a job. Its attempt's number is a fencing token: its writes count only while the job is still running under
 * that number.
 *
 * @param job as it stood at the start
 */
public record JobLease(Job job) {

    public long id() {
        return job.id();
    }

    public boolean owns(Job now) {
        return now.state() == JobState.RUNNING
                && now.runs().attempts() == job.runs().attempts();
    }

    public boolean isCurrent(Handle handle) throws SQLException {
        return Sql.number(
                        handle,
                        "SELECT 1 FROM jobs WHERE id = ? AND state = 'RUNNING' AND attempts = ?",
                        id(),
                        job.runs().attempts())
                == 1;
    }
}
