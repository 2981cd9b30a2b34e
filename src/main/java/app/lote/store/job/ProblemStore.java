package app.lote.store.job;

import app.lote.model.sheet.Problem;
import app.lote.store.catalog.RowKey;
import app.lote.store.db.Database;
import app.lote.store.db.Pages;
import app.lote.store.db.StoredJson;
import app.lote.text.Message;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The rejected and skipped rows and the warnings of imports, and the rows that an undo left alone. */
public final class ProblemStore {
    static final int PER_ROW = 16;

    private static final int PAGE = 2_000;

    private final Database database;

    public ProblemStore(Database database) {
        this.database = database;
    }

    public static void append(Handle handle, long importId, List<Problem> inRowOrder) throws SQLException {
        if (inRowOrder.isEmpty()) {
            return;
        }
        try (PreparedStatement insert =
                handle.getConnection().prepareStatement("INSERT INTO problems VALUES (?, ?, ?, ?, ?, ?)")) {
            long id = 0;
            for (Problem problem : inRowOrder) {
                id = Math.max(id + 1, RowKey.of(importId, problem.row()) * PER_ROW);
                insert.setLong(1, id);
                insert.setString(2, problem.kind().name());
                insert.setString(3, problem.sku());
                insert.setString(4, problem.column());
                insert.setString(5, problem.value());
                insert.setString(6, StoredJson.write(problem.message()));
                insert.executeUpdate();
            }
        }
    }

    /** In row order, read page by page as the stream is consumed. */
    public Stream<Problem> stream(long importId) {
        return Pages.stream((@Nullable Numbered last) -> select(
                        "id BETWEEN ? AND ? ORDER BY id LIMIT ?",
                        last == null ? first(importId) : last.id() + 1,
                        last(importId),
                        PAGE))
                .map(Numbered::problem);
    }

    public List<Problem> page(long importId, Problem.Kind kind, int offset, int limit) {
        return select(
                        "id BETWEEN ? AND ? AND kind = ? ORDER BY id LIMIT ? OFFSET ?",
                        first(importId),
                        last(importId),
                        kind.name(),
                        limit,
                        offset)
                .stream()
                .map(Numbered::problem)
                .toList();
    }

    public List<Problem> keptByUndo(long importId, int offset, int limit) {
        return database.read(handle -> handle.select(
                        "SELECT * FROM kept_rows WHERE id BETWEEN ? AND ? ORDER BY id LIMIT ? OFFSET ?",
                        RowKey.first(importId),
                        RowKey.last(importId),
                        limit,
                        offset)
                .map((row, context) -> new Problem(
                        RowKey.rowOf(row.getLong("id")),
                        Problem.Kind.SKIPPED,
                        row.getString("sku"),
                        null,
                        null,
                        Message.of("core.row.kept", row.getString("later_import"))))
                .list());
    }

    public static long first(long importId) {
        return RowKey.first(importId) * PER_ROW;
    }

    public static long last(long importId) {
        return first(importId + 1) - 1;
    }

    private List<Numbered> select(String condition, Object... arguments) {
        return database.read(handle -> handle.select("SELECT * FROM problems WHERE " + condition, arguments)
                .map((row, context) -> new Numbered(
                        row.getLong("id"),
                        new Problem(
                                RowKey.rowOf(row.getLong("id") / PER_ROW),
                                Problem.Kind.valueOf(row.getString("kind")),
                                row.getString("sku"),
                                row.getString("header"),
                                row.getString("cell"),
                                StoredJson.read(row.getString("message"), Message.class))))
                .list());
    }

    private record Numbered(long id, Problem problem) {}
}
