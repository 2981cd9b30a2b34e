package app.lote.store.job;

import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.store.catalog.ValueCodec;
import app.lote.store.db.Database;
import app.lote.store.db.KeyedRow;
import app.lote.store.db.KeyedTable;
import app.lote.store.db.Pages;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import app.lote.text.Message;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * What jobs report about single rows, in the order in which they reported it. Skipped rows that follow each other for the
 * same reason share one stored row: most of a supplier's list may match nothing, every week.
 */
public final class ProblemStore {
    private static final int PAGE = 2_000;
    private static final KeyedTable TABLE = new KeyedTable(
            "problems", List.of("id", "place", "kind", "sku", "header", "cell", "message", "alike", "earlier"));

    private final Database database;

    public ProblemStore(Database database) {
        this.database = database;
    }

    /** The id is that of the last. */
    private record Run(long id, List<Problem> problems) {}

    /** The next problem of that job takes the id after this. */
    public static long lastId(Handle handle, long job) throws SQLException {
        return Sql.lastId(handle, "problems", before(job), last(job));
    }

    /** The problems take the ids that follow {@code after}. */
    public static void append(Handle handle, long after, List<Problem> problems) throws SQLException {
        List<Run> runs = new ArrayList<>();
        for (int from = 0, next = 1; next <= problems.size(); next++) {
            if (next == problems.size() || next - from == PAGE || !areAlike(problems.get(from), problems.get(next))) {
                runs.add(new Run(after + next, problems.subList(from, next)));
                from = next;
            }
        }
        TABLE.insert(handle, runs, ProblemStore::write);
    }

    /** Read page by page as the stream is consumed. */
    public Stream<Problem> stream(long job) {
        return Pages.stream((@Nullable Run last) -> runsAfter(last == null ? before(job) : last.id(), job))
                .flatMap(run -> run.problems().stream());
    }

    public List<Problem> page(long job, Problem.Kind kind, int offset, int limit) {
        return page("kind = '" + kind.name() + "'", false, job, offset, limit);
    }

    /** The warnings that are about the whole job, and none of its rows. */
    public List<Problem> notices(long job) {
        return page("kind = 'WARNING' AND place = 0 AND sku IS NULL", false, job, 0, PAGE);
    }

    /** What an undo has left alone. It goes from the last row to the first, so this is in row order. */
    public List<Problem> pageBackwards(long job, int offset, int limit) {
        return page("kind <> 'HELD'", true, job, offset, limit);
    }

    /** Reads every problem. */
    public static void verify(Handle handle) throws SQLException {
        Sql.scan(handle, "SELECT * FROM problems", row -> !readAll(row).isEmpty());
    }

    /** Lower than the id of each of the job's problems. */
    public static long before(long job) {
        return job << Integer.SIZE;
    }

    public static long last(long job) {
        return before(job + 1) - 1;
    }

    public static long jobOf(long problem) {
        return problem >> Integer.SIZE;
    }

    /** The problem that has the row's own id. */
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

    private static boolean areAlike(Problem one, Problem other) {
        return one.kind() == Problem.Kind.SKIPPED
                && other.kind() == one.kind()
                && Objects.equals(one.message(), other.message())
                && Objects.equals(one.column(), other.column())
                && Objects.equals(one.value(), other.value());
    }

    private static void write(Run run, KeyedRow row) {
        List<Problem> earlier = run.problems().subList(0, run.problems().size() - 1);
        Problem problem = run.problems().get(earlier.size());
        row.setLong(1, run.id());
        row.setLong(2, problem.place().key());
        row.setString(3, problem.kind().name());
        row.setString(4, problem.sku());
        row.setString(5, problem.column());
        row.setString(6, problem.value());
        row.setString(7, StoredJson.write(problem.message()));
        row.setInt(8, earlier.size());
        row.setBytes(
                9,
                earlier.isEmpty()
                        ? null
                        : ValueCodec.pack(out -> {
                            for (Problem alike : earlier) {
                                ValueCodec.writeText(out.packInt(alike.part()).packInt(alike.row()), alike.sku());
                            }
                        }));
    }

    private static List<Problem> readAll(ResultSet row) throws SQLException {
        Problem last = read(row);
        byte[] earlier = row.getBytes("earlier");
        return earlier == null
                ? List.of(last)
                : ValueCodec.unpack(earlier, in -> {
                    List<Problem> all = new ArrayList<>();
                    while (in.hasNext()) {
                        all.add(new Problem(
                                in.unpackInt(),
                                in.unpackInt(),
                                last.kind(),
                                ValueCodec.readText(in),
                                last.column(),
                                last.value(),
                                last.message()));
                    }
                    all.add(last);
                    return all;
                });
    }

    private List<Run> runsAfter(long id, long job) {
        return database.read(handle -> {
            List<Run> runs = new ArrayList<>();
            Sql.scan(
                    handle,
                    "SELECT * FROM problems WHERE id > ? AND id <= ? ORDER BY id",
                    row -> runs.add(new Run(row.getLong("id"), readAll(row))) && row.getLong("id") - id < PAGE,
                    id,
                    last(job));
            return runs;
        });
    }

    private List<Problem> page(String condition, boolean backwards, long job, int offset, int limit) {
        List<Problem> page = new ArrayList<>();
        AtomicInteger toSkip = new AtomicInteger(offset);
        Sql.RowVisitor reader = row -> {
            int count = row.getInt("alike") + 1;
            int skipped = Math.max(0, toSkip.getAndAdd(-count));
            if (skipped < count) {
                List<Problem> run = new ArrayList<>(readAll(row));
                if (backwards) {
                    Collections.reverse(run);
                }
                run.stream().skip(skipped).limit((long) limit - page.size()).forEach(page::add);
            }
            return page.size() < limit;
        };
        return database.read(handle -> {
            String order = backwards ? " ORDER BY id DESC" : " ORDER BY id";
            Sql.scan(
                    handle,
                    "SELECT * FROM problems WHERE id BETWEEN ? AND ? AND " + condition + order,
                    reader,
                    before(job),
                    last(job));
            return page;
        });
    }
}
