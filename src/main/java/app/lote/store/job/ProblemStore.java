package app.lote.store.job;

import app.lote.model.change.RowPlace;
import app.lote.model.sheet.Problem;
import app.lote.store.db.Database;
import app.lote.store.db.KeyedTable;
import app.lote.store.db.Pages;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import app.lote.text.Message;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** What jobs report about single rows, in the order in which they reported it. */
public final class ProblemStore {
    private static final int PAGE = 2_000;
    private static final KeyedTable TABLE =
            new KeyedTable("problems", List.of("id", "place", "kind", "sku", "header", "cell", "message"));

    private final Database database;

    public ProblemStore(Database database) {
        this.database = database;
    }

    /** The next problem of that job takes the id after this. */
    public static long lastId(Handle handle, long job) throws SQLException {
        return Sql.lastId(handle, "problems", before(job), last(job));
    }

    public static void add(Handle handle, long id, Problem problem) throws SQLException {
        TABLE.insert(handle, row -> {
            row.setLong(1, id);
            row.setLong(2, problem.place().key());
            row.setString(3, problem.kind().name());
            row.setString(4, problem.sku());
            row.setString(5, problem.column());
            row.setString(6, problem.value());
            row.setString(7, StoredJson.write(problem.message()));
        });
    }

    /** Read page by page as the stream is consumed. */
    public Stream<Problem> stream(long job) {
        return Pages.stream((@Nullable Numbered last) -> select(
                        "id > ? AND id <= ? ORDER BY id LIMIT ?",
                        last == null ? before(job) : last.id(),
                        last(job),
                        PAGE))
                .map(Numbered::problem);
    }

    public List<Problem> page(long job, Problem.Kind kind, int offset, int limit) {
        return problems(
                "id BETWEEN ? AND ? AND kind = ? ORDER BY id LIMIT ? OFFSET ?",
                before(job),
                last(job),
                kind.name(),
                limit,
                offset);
    }

    /** An undo goes from the last row to the first, so this gives its problems in row order. */
    public List<Problem> pageBackwards(long job, int offset, int limit) {
        return problems("id BETWEEN ? AND ? ORDER BY id DESC LIMIT ? OFFSET ?", before(job), last(job), limit, offset);
    }

    /** Reads every problem. */
    public static void verify(Handle handle) throws SQLException {
        Sql.scan(handle, "SELECT * FROM problems", row -> read(row).row() >= 0);
    }

    /** Lower than the id of each of the job's problems. */
    public static long before(long job) {
        return job << Integer.SIZE;
    }

    public static long last(long job) {
        return before(job + 1) - 1;
    }

    public static Problem read(ResultSet row) throws SQLException {
        RowPlace place = RowPlace.ofKey(row.getLong("place"));
        return new Problem(
                place.part(),
                place.row(),
                Problem.Kind.valueOf(row.getString("kind")),
                row.getString("sku"),
                row.getString("header"),
                row.getString("cell"),
                StoredJson.read(row.getString("message"), Message.class));
    }

    private List<Problem> problems(String condition, Object... arguments) {
        return select(condition, arguments).stream().map(Numbered::problem).toList();
    }

    private List<Numbered> select(String condition, Object... arguments) {
        return database.read(handle -> handle.select("SELECT * FROM problems WHERE " + condition, arguments)
                .map((row, context) -> new Numbered(row.getLong("id"), read(row)))
                .list());
    }

    private record Numbered(long id, Problem problem) {}
}
