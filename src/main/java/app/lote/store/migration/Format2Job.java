package app.lote.store.migration;

import app.lote.store.db.Sql;
import com.google.gson.JsonObject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.jdbi.v3.core.Handle;

/**
 * As much of a format-2 job as its journal and its held changes are read by. An undo's id is minus its parent's.
 *
 * @param supplier 0 if it is about none
 * @param action that of a job on offers; otherwise empty
 * @param accepts whether it accepted what its parent held
 * @param looksUp whether it has a price source
 * @param writesCatalog false for a dry run, a publish and the undo of a publish
 * @param standingBelow its entries from this position on have been undone
 */
record Format2Job(
        long id,
        String kind,
        int catalog,
        int supplier,
        String action,
        boolean accepts,
        boolean looksUp,
        long precedence,
        long startedAt,
        boolean writesCatalog,
        long standingBelow) {

    static Map<Long, Format2Job> readAll(Handle old) throws SQLException {
        Map<Long, Format2Job> jobs = new HashMap<>();
        Sql.scan(old, """
                SELECT j.*, u.state AS undo_state, c.phase AS undo_phase, c.position AS undo_position
                FROM jobs j LEFT JOIN jobs u ON u.id = -j.id LEFT JOIN checkpoints c ON c.job = -j.id""", row -> jobs.put(row.getLong("id"), read(row)) == null);
        return jobs;
    }

    boolean isUndo() {
        return id < 0;
    }

    /** Whether the catalog still has what that entry gave, or what has replaced it. */
    boolean stands(long record, int index) {
        return writesCatalog && !isUndo() && Format2Entry.position(record, index) < standingBelow;
    }

    private static Format2Job read(ResultSet row) throws SQLException {
        JsonObject spec = JsonTrees.object(row.getString("spec"));
        String kind = row.getString("kind");
        boolean toShop = kind.equals("PUBLISH") || (kind.equals("UNDO") && spec.has("shop"));
        long standingBelow = "ROWS".equals(row.getString("undo_phase")) ? row.getLong("undo_position") : Long.MAX_VALUE;
        return new Format2Job(
                row.getLong("id"),
                kind,
                row.getInt("catalog"),
                row.getInt("supplier"),
                spec.has("action") ? spec.get("action").getAsString() : "",
                spec.has("retry")
                        && spec.getAsJsonObject("retry").get("acceptsChanges").getAsBoolean(),
                kind.equals("IMPORT")
                        && spec.getAsJsonObject("options")
                                .getAsJsonObject("pricing")
                                .has("source"),
                row.getLong("precedence"),
                row.getLong("started_at"),
                !toShop && !row.getBoolean("dry_run"),
                "SUCCEEDED".equals(row.getString("undo_state")) ? 0 : standingBelow);
    }
}
