package app.lote.store.db;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;

/** Plain JDBC, for the statements that run with every batch or over a whole table: Jdbi costs too much for those. */
public final class Sql {
    private Sql() {}

    /** Takes one row of a result, and says whether it wants more. */
    @FunctionalInterface
    public interface RowVisitor {
        boolean visit(ResultSet row) throws SQLException;
    }

    public static int update(Handle handle, String sql, @Nullable Object... arguments) throws SQLException {
        try (PreparedStatement statement = prepare(handle, sql, arguments)) {
            return statement.executeUpdate();
        }
    }

    /** The first column of the first row; 0 if there is none. */
    public static long number(Handle handle, String sql, @Nullable Object... arguments) throws SQLException {
        try (PreparedStatement query = prepare(handle, sql, arguments);
                ResultSet row = query.executeQuery()) {
            return row.next() ? row.getLong(1) : 0;
        }
    }

    public static void forEach(Handle handle, String sql, RowVisitor visitor, @Nullable Object... arguments)
            throws SQLException {
        try (PreparedStatement query = prepare(handle, sql, arguments);
                ResultSet row = query.executeQuery()) {
            boolean wanted = true;
            while (wanted && row.next()) {
                wanted = visitor.visit(row);
            }
        }
    }

    /** As {@link #forEach}, with no result held in memory. */
    public static void scan(Handle handle, String sql, RowVisitor visitor, @Nullable Object... arguments)
            throws SQLException {
        SessionLocal session = sessionOf(handle);
        boolean lazy = session.isLazyQueryExecution();
        session.setLazyQueryExecution(true); // the statement that does this would commit the open transaction
        try {
            forEach(handle, sql, visitor, arguments);
        } finally {
            session.setLazyQueryExecution(lazy);
        }
    }

    /** The highest key of a table within these bounds, or the lower bound if there is none. */
    public static long lastId(Handle handle, String table, long from, long to) throws SQLException {
        long last = number(
                handle, "SELECT id FROM " + table + " WHERE id BETWEEN ? AND ? ORDER BY id DESC LIMIT 1", from, to);
        return last == 0 ? from : last;
    }

    static MVStore storeOf(Handle handle) {
        return sessionOf(handle).getDatabase().getStore().getMvStore();
    }

    static SessionLocal sessionOf(Handle handle) {
        return (SessionLocal) ((JdbcConnection) handle.getConnection()).getSession();
    }

    private static PreparedStatement prepare(Handle handle, String sql, @Nullable Object[] arguments)
            throws SQLException {
        PreparedStatement statement = handle.getConnection().prepareStatement(sql);
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i]);
        }
        return statement;
    }

    /** JDBC work with no result. */
    @FunctionalInterface
    public interface Statements {
        void run() throws SQLException;
    }

    /** For callers that cannot throw a checked exception. {@link Database} takes the result for a database error. */
    public static void unchecked(Statements work) {
        try {
            work.run();
        } catch (SQLException e) {
            throw new UnableToExecuteStatementException(e, null);
        }
    }

    /** Reads something, and keeps what it finds to itself. */
    @FunctionalInterface
    public interface Reading {
        void on(Handle handle) throws SQLException;
    }
}
