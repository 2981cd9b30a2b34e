package app.lote.store;

import app.lote.model.ImportJob;
import app.lote.model.ImportState;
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
public record Run(ImportJob job, boolean resumed, @Nullable String answeredSku) {
    static final String OWNS = "id = ? AND state = 'RUNNING' AND attempts = ?";

    public long id() {
        return job.id();
    }

    public boolean owns(ImportJob now) {
        return now.state() == ImportState.RUNNING && now.attempts() == job.attempts();
    }

    boolean isCurrent(Handle handle) throws SQLException {
        try (PreparedStatement query = handle.getConnection().prepareStatement("SELECT 1 FROM imports WHERE " + OWNS)) {
            query.setLong(1, id());
            query.setInt(2, job.attempts());
            return query.executeQuery().next();
        }
    }
}
