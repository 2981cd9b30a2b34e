package app.lote.store.migration;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.store.db.Sql;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Fills an empty database in format 2, in transactions of a bounded size. It leaves the SKUs unindexed, as that format allows. */
final class Format2Writer {
    private static final int MOST_BYTES = 2_000_000;
    private static final int BYTES_FOR_A_ROW = 200;

    private final Handle target;
    private int bytes;

    Format2Writer(Handle target) throws SQLException {
        this.target = target;
        try (Statement statement = target.getConnection().createStatement()) {
            statement.execute(IOUtils.resourceToString("/app/lote/store/migration/format-2.sql", UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        target.getConnection().setAutoCommit(false);
    }

    /** Returns true, to end a row visitor with. */
    boolean execute(String sql, @Nullable Object... arguments) throws SQLException {
        Sql.update(target, sql, arguments);
        bytes += BYTES_FOR_A_ROW;
        for (Object value : arguments) {
            bytes += value instanceof String text ? text.length() : value instanceof byte[] data ? data.length : 0;
        }
        if (bytes > MOST_BYTES) {
            commit();
        }
        return true;
    }

    boolean insert(String table, @Nullable Object... columns) throws SQLException {
        return insert(table, Arrays.asList(columns));
    }

    boolean insert(String table, List<@Nullable Object> columns) throws SQLException {
        return execute(
                "INSERT INTO " + table + " VALUES (?" + ", ?".repeat(columns.size() - 1) + ")", columns.toArray());
    }

    /** Returns its name. */
    String addDryRunTable(long job) throws SQLException {
        execute("CREATE TABLE trial_" + job + " AS SELECT * FROM offers WITH NO DATA");
        return "trial_" + job;
    }

    void finish() throws SQLException {
        commit();
        target.getConnection().setAutoCommit(true);
    }

    private void commit() throws SQLException {
        target.getConnection().commit();
        bytes = 0;
    }
}
