package app.lote.store.job;

import app.lote.model.sheet.SheetAnswers;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about sheets with given headers in a catalog: how to read them, and the limit on price changes.
 * Each import's answers are kept apart, so that its undo brings the ones before back.
 */
public final class RememberedAnswers {
    private static final String LATEST = """
            SELECT * FROM remembered_answers WHERE catalog = (SELECT id FROM catalogs WHERE name = ?) AND headers = ? AND %s
            ORDER BY id DESC LIMIT 1""";

    private final Database database;

    public RememberedAnswers(Database database) {
        this.database = database;
    }

    /**
     * What one import has to be remembered by.
     *
     * @param setsLimit whether it says anything about the limit, which a null {@code maxChange} then lifts
     */
    public record Entry(
            @Nullable SheetAnswers answers,
            boolean setsLimit,
            @Nullable BigDecimal maxChange) {}

    public SheetAnswers.Memory answersIn(String catalog) {
        return headers -> latest(catalog, headers, "answers IS NOT NULL").map(Entry::answers);
    }

    public Optional<BigDecimal> limitFor(String catalog, List<String> headers) {
        return latest(catalog, headers, "sets_limit").map(Entry::maxChange);
    }

    /** Whether a sheet with these headers has been imported into that catalog as selling prices. */
    public boolean knows(String catalog, List<String> headers) {
        return latest(catalog, headers, "TRUE").isPresent();
    }

    /** For a supplier's list, the catalog is its hidden one. */
    public static void remember(Handle handle, long job, int catalog, List<String> headers, Entry entry) {
        String answers = entry.answers() == null ? null : StoredJson.write(entry.answers());
        handle.execute(
                "MERGE INTO remembered_answers VALUES (?, ?, ?, ?, ?, ?, ?)",
                job,
                catalog,
                StoredJson.write(headers),
                answers,
                entry.setsLimit(),
                entry.maxChange(),
                checksum(answers, entry.maxChange()));
    }

    public static void verify(Handle handle) throws SQLException {
        Sql.scan(handle, "SELECT * FROM remembered_answers", row -> read(row) != null);
    }

    static void forget(Handle handle, long job) {
        handle.execute("DELETE FROM remembered_answers WHERE id = ?", job);
    }

    /** The answers of a job that can no longer be undone replace for good those that they overrule. */
    public static void forgetReplacedBy(Handle handle, long job) {
        handle.execute("""
                DELETE FROM remembered_answers l WHERE EXISTS (SELECT 1 FROM remembered_answers n
                    WHERE n.id = ? AND l.id < n.id AND l.catalog = n.catalog AND l.headers = n.headers
                    AND (l.answers IS NULL OR n.answers IS NOT NULL) AND (n.sets_limit OR NOT l.sets_limit))""", job);
    }

    private Optional<Entry> latest(String catalog, List<String> headers, String condition) {
        return database.read(handle -> handle.select(LATEST.formatted(condition), catalog, StoredJson.write(headers))
                .map((row, context) -> read(row))
                .findOne());
    }

    private static Entry read(ResultSet row) throws SQLException {
        String answers = row.getString("answers");
        BigDecimal limit = row.getBigDecimal("max_change");
        DamagedDataException.unless(checksum(answers, limit) == row.getInt("checksum"), "a remembered answer");
        return new Entry(
                StoredJson.readNullable(answers, SheetAnswers.class),
                row.getBoolean("sets_limit"),
                limit == null ? null : new BigDecimal(limit.toPlainString()));
    }

    private static int checksum(@Nullable String answers, @Nullable BigDecimal limit) {
        return Checksums.add(Checksums.add(0, answers), limit == null ? null : limit.stripTrailingZeros());
    }
}
