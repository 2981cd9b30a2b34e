package app.lote.store.migration;

import app.lote.store.db.Compaction;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Gathers the many small writes to the present format into transactions of a bounded size. */
final class BulkWriter {
    private static final int MOST_CHARACTERS = 2_000_000;
    private static final int CHARACTERS_FOR_A_WRITE = 200;

    private final Database target;
    private final IntConsumer onRows;
    private final List<Write> pending = new ArrayList<>();
    private int characters;

    interface Write {
        void to(Handle handle) throws SQLException;
    }

    BulkWriter(Database target, IntConsumer onRows) {
        this.target = target;
        this.onRows = onRows;
    }

    /** The size is roughly how much text the write holds. Always returns true, to end a row visitor with. */
    boolean add(int size, Write write) {
        pending.add(write);
        characters += size + CHARACTERS_FOR_A_WRITE;
        if (characters > MOST_CHARACTERS) {
            flush();
        }
        return true;
    }

    boolean execute(String sql, @Nullable Object... arguments) {
        int size = Arrays.stream(arguments)
                .mapToInt(value ->
                        value instanceof String text ? text.length() : value instanceof byte[] bytes ? bytes.length : 0)
                .sum();
        return add(size, handle -> Sql.update(handle, sql, arguments));
    }

    boolean insert(String table, @Nullable Object... columns) {
        return execute("INSERT INTO " + table + " VALUES (?" + ", ?".repeat(columns.length - 1) + ")", columns);
    }

    /** By their names, so that the columns which are left out take their defaults. */
    boolean insert(String table, Map<String, @Nullable Object> columns) {
        return insert(
                table + " (" + String.join(", ", columns.keySet()) + ")",
                columns.values().toArray());
    }

    void copyRows(Handle old, String query, String table) throws SQLException {
        Sql.scan(old, query, row -> insert(table, columnsOf(row)));
    }

    static Map<String, @Nullable Object> columnsOf(ResultSet row) throws SQLException {
        Map<String, @Nullable Object> columns = new LinkedHashMap<>();
        ResultSetMetaData names = row.getMetaData();
        for (int column = 1; column <= names.getColumnCount(); column++) {
            columns.put(names.getColumnLabel(column).toLowerCase(Locale.ROOT), row.getObject(column));
        }
        return columns;
    }

    /** It sees only what has been flushed. */
    <T> T read(Database.Work<T> work) {
        return target.read(work);
    }

    /** For work that cannot share a transaction, such as making a table. */
    <T> T alone(Database.Work<T> work) {
        flush();
        return target.write(work);
    }

    void rowsDone(int count) {
        onRows.accept(count);
    }

    void flush() {
        target.write(handle -> {
            for (Write write : pending) {
                write.to(handle);
            }
            return true;
        });
        pending.clear();
        characters = 0;
        Compaction compaction = new Compaction(target);
        if (compaction.isUrgent()) {
            compaction.run();
        }
    }
}
