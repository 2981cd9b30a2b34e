package app.lote.store.job;

import app.lote.model.job.Job;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.supplier.SupplierRef;
import app.lote.store.db.Database;
import app.lote.store.db.StoredJson;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * What imports have taught about sheets with given headers in a catalog: the user's answers on how to read them, and the
 * limit on price changes. Each import's lesson is kept apart, so that its undo brings the one before back.
 */
public final class RememberedAnswers {
    private static final String LATEST =
            " FROM lessons WHERE catalog = (SELECT id FROM catalogs WHERE name = ?) AND headers = ? AND %s ORDER BY id DESC LIMIT 1";

    private final Database database;

    public RememberedAnswers(Database database) {
        this.database = database;
    }

    /**
     * What one import teaches.
     *
     * @param setsLimit whether it says anything about the limit, which a null {@code maxChange} then lifts
     * @param reading how a supplier's list was read; null for any other file
     */
    public record Lesson(
            List<String> headers,
            @Nullable SheetAnswers answers,
            boolean setsLimit,
            @Nullable BigDecimal maxChange,
            @Nullable ReadOptions reading) {}

    public SheetAnswers.Memory answersIn(String catalog) {
        return headers -> database.read(handle -> handle.select(
                        "SELECT answers" + LATEST.formatted("answers IS NOT NULL"), catalog, StoredJson.write(headers))
                .map((row, context) -> StoredJson.read(row.getString(1), SheetAnswers.class))
                .findOne());
    }

    public Optional<BigDecimal> limitFor(String catalog, List<String> headers) {
        return database.read(handle -> handle.select(
                        "SELECT max_change" + LATEST.formatted("sets_limit"), catalog, StoredJson.write(headers))
                .mapTo(BigDecimal.class)
                .findOne()
                .map(limit -> new BigDecimal(limit.toPlainString())));
    }

    public void learn(Job job, Lesson lesson) {
        if (lesson.answers() != null || lesson.setsLimit() || lesson.reading() != null) {
            database.write(handle -> handle.execute(
                    "MERGE INTO lessons VALUES (?, ?, ?, ?, ?, ?, ?)",
                    job.id(),
                    Optional.ofNullable(job.spec().supplier())
                            .map(SupplierRef::id)
                            .orElse(job.catalog().id()),
                    StoredJson.write(lesson.headers()),
                    lesson.answers() == null ? null : StoredJson.write(lesson.answers()),
                    lesson.setsLimit(),
                    lesson.maxChange(),
                    lesson.reading() == null ? null : StoredJson.write(lesson.reading())));
        }
    }

    static void forget(Handle handle, long job) {
        handle.execute("DELETE FROM lessons WHERE id = ?", job);
    }
}
