package app.lote.store.db;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.h2.engine.SessionLocal;
import org.h2.index.Cursor;
import org.h2.message.DbException;
import org.h2.result.Row;
import org.h2.result.SearchRow;
import org.h2.result.SimpleRowValue;
import org.h2.table.Table;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Some columns of a large table whose only index is its BIGINT key, read and written through H2's engine without SQL. The
 * rows belong to the connection's transaction as any others do. H2 spends as long on taking a row through a statement as
 * on storing it.
 */
public final class KeyedTable {
    private final String name;
    private final List<String> columns;
    private volatile int @Nullable [] positions;

    /** The key is the first of the columns. To write rows, name all that the table has. */
    public KeyedTable(String name, List<String> columns) {
        this.name = name;
        this.columns = columns;
    }

    /** Takes one row, and says whether it wants more. */
    @FunctionalInterface
    public interface Visitor {
        boolean visit(KeyedRow row) throws SQLException;
    }

    /** The rows with a key within these bounds, in its order. False if the visitor has stopped. */
    public boolean scan(Handle handle, long from, long to, Visitor visitor) throws SQLException {
        SessionLocal session = Sql.sessionOf(handle);
        if (!inEngine(() -> hasSnapshot(session))) {
            Sql.number(handle, "SELECT 1");
        }
        Table table = tableIn(session);
        int[] places = positionsIn(table);
        Cursor cursor = inEngine(() -> table.getScanIndex(session).find(session, key(from), key(to), false));
        Supplier<Boolean> next = cursor::next;
        while (inEngine(next)) {
            if (!visitor.visit(new KeyedRow(cursor.get(), places))) {
                return false;
            }
        }
        return true;
    }

    /** The rows with these keys. Keys that lie no further apart than {@code gap} are read in one range. */
    public void scanKeys(Handle handle, long[] sorted, int gap, Visitor visitor) throws SQLException {
        Visitor wantedOnly = row -> Arrays.binarySearch(sorted, row.getLong(1)) < 0 || visitor.visit(row);
        boolean wanted = true;
        for (int from = 0, to = 0; from < sorted.length && wanted; from = ++to) {
            while (to + 1 < sorted.length && sorted[to + 1] - sorted[to] <= gap) {
                to++;
            }
            wanted = scan(handle, sorted[from], sorted[to], wantedOnly);
        }
    }

    public void insert(Handle handle, Consumer<KeyedRow> fill) throws SQLException {
        insert(handle, List.of(fill), Consumer::accept);
    }

    public <T> void insert(Handle handle, List<T> items, BiConsumer<T, KeyedRow> fill) throws SQLException {
        write(handle, items, fill, Table::addRow);
    }

    /** Replaces whole rows, which must exist. */
    public <T> void update(Handle handle, List<T> items, BiConsumer<T, KeyedRow> fill) throws SQLException {
        // Of the old row, H2 needs only the key.
        write(handle, items, fill, (table, session, row) -> table.updateRow(session, row, row));
    }

    private interface RowWrite {
        void to(Table table, SessionLocal session, Row row);
    }

    private <T> void write(Handle handle, List<T> items, BiConsumer<T, KeyedRow> fill, RowWrite write)
            throws SQLException {
        if (items.isEmpty()) {
            return;
        }
        SessionLocal session = Sql.sessionOf(handle);
        Table table = tableIn(session);
        int[] places = positionsIn(table);
        List<Row> rows = new ArrayList<>(items.size());
        for (T item : items) {
            Row row = table.getTemplateRow();
            fill.accept(item, new KeyedRow(row, places));
            row.setKey(row.getValue(places[0]).getLong());
            rows.add(row);
        }
        WriteLog.note(handle, name, rows);
        inEngine(() -> {
            rows.forEach(row -> write.to(table, session, row));
            return true;
        });
    }

    /** A reader's snapshot of all tables is taken by its first SQL statement. The writer needs none. */
    private static boolean hasSnapshot(SessionLocal session) {
        return session.getIsolationLevel().allowNonRepeatableRead()
                || session.getTransaction().hasStatementDependencies();
    }

    private Table tableIn(SessionLocal session) throws SQLException {
        return inEngine(
                () -> session.getDatabase().getMainSchema().getTableOrView(session, name.toUpperCase(Locale.ROOT)));
    }

    private int[] positionsIn(Table table) throws SQLException {
        int[] known = positions;
        if (known == null) {
            known = inEngine(() -> columns.stream()
                    .mapToInt(column ->
                            table.getColumn(column.toUpperCase(Locale.ROOT)).getColumnId())
                    .toArray());
            positions = known;
        }
        return known;
    }

    private static SearchRow key(long id) {
        SearchRow row = new SimpleRowValue(0);
        row.setKey(id);
        return row;
    }

    /** Reports the engine's errors as its JDBC driver does. */
    private static <T> T inEngine(Supplier<T> work) throws SQLException {
        try {
            return work.get();
        } catch (RuntimeException | OutOfMemoryError e) {
            throw DbException.toSQLException(e);
        }
    }
}
