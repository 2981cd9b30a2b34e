package app.lote.store.migration;

import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** The step from format 2 to format 3. So far it copies the tables as they are. */
final class Format2Step {
    private final Handle old;
    private final Database target;
    private final BulkWriter writer;

    Format2Step(Handle old, Database target, MigrationProgress progress) {
        this.old = old;
        this.target = target;
        this.writer = new BulkWriter(target, progress::advance);
    }

    static long commitsOf(Handle old) throws SQLException {
        return Sql.number(old, "SELECT commits FROM store_state");
    }

    boolean copy(Path files) throws SQLException {
        writer.execute("DELETE FROM catalogs");
        for (String table : List.of(
                "catalogs products offers suppliers sku_blocks past_prices jobs checkpoints timeline journal inherited_values problems held_changes lessons sources outbox shops shop_links shop_writes shop_runs"
                        .split(" "))) {
            Sql.scan(old, "SELECT * FROM " + table, row -> {
                Object[] values = new Object[row.getMetaData().getColumnCount()];
                for (int i = 0; i < values.length; i++) {
                    values[i] = row.getObject(i + 1);
                }
                return writer.execute(
                        "INSERT INTO " + table + " VALUES (?" + ", ?".repeat(values.length - 1) + ")", values);
            });
        }
        writer.flush();
        target.countOnFrom(commitsOf(old));
        return true;
    }
}
