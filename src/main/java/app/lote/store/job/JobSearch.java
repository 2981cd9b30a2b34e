package app.lote.store.job;

import app.lote.model.catalog.ProductMatcher;
import app.lote.model.job.DemoScope;
import app.lote.model.job.JobQuery;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.JobKind;
import app.lote.model.job.spec.JobSpec;
import app.lote.model.shop.ShopRef;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Finds jobs for a {@link JobQuery}, the newest first. Only those of the wanted page are read in full. */
public final class JobSearch {
    private static final String FROM = " FROM jobs j JOIN checkpoints c ON c.job = j.id WHERE ";
    private static final String UNDONE = "EXISTS (SELECT 1 FROM jobs u WHERE u.parent = j.id AND u.kind = 'UNDO')";
    private static final String DEMO_CATALOGS = "SELECT catalog FROM jobs WHERE demo_data";
    private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\p{N}]+");

    private final Database database;

    /** How many jobs, and how many rows they have changed. */
    public record Totals(int jobs, int updated) {}

    public JobSearch(Database database) {
        this.database = database;
    }

    public List<JobStatus> page(JobQuery query, Instant now, int offset, int limit) {
        List<String> words = wordsOf(query.search());
        return database.read(handle -> {
            List<Long> ids = new ArrayList<>();
            Sql.scan(
                    handle,
                    "SELECT j.id, j.kind, j.spec, (SELECT name FROM suppliers WHERE id = j.supplier)" + FROM
                            + condition(query, now) + " ORDER BY j.id DESC",
                    row -> {
                        if (words.isEmpty() || matches(row, words)) {
                            ids.add(row.getLong(1));
                        }
                        return ids.size() < offset + limit;
                    });
            return ids.stream()
                    .skip(offset)
                    .map(id -> JobRows.status(handle, id))
                    .toList();
        });
    }

    /** Of a query's filters alone, whatever its words. */
    public Totals totals(JobQuery query, Instant now) {
        return database.read(handle -> handle.select("SELECT COUNT(*), SUM(c.updated)" + FROM + condition(query, now))
                .map((row, context) -> new Totals(row.getInt(1), row.getInt(2)))
                .one());
    }

    /** Whether the user has imported a file anywhere but among made-up data. */
    public boolean hasOwnFile() {
        return database.read(handle -> Sql.number(
                        handle,
                        "SELECT 1 FROM jobs WHERE kind = 'IMPORT' AND NOT dry_run AND catalog NOT IN (" + DEMO_CATALOGS
                                + ") LIMIT 1"))
                == 1;
    }

    /** A number that rises whenever a job or an undo has changed that catalog, or its suppliers' offers. */
    public long lastChangeIn(int catalog) {
        return database.read(handle -> Sql.number(
                handle,
                "SELECT MAX(c.last_record)" + FROM + "j.catalog = ? AND NOT j.dry_run AND j.kind <> 'PUBLISH'",
                catalog));
    }

    /** Only numbers and constants go into it. The jobs of a demo that was removed are never found. */
    private static String condition(JobQuery query, Instant now) {
        DemoScope scope = query.scope();
        String whose = query.supplier() != 0
                ? "j.supplier = " + query.supplier()
                : scope.catalog() == 0 ? "TRUE" : "j.catalog " + (scope.inDemo() ? "= " : "<> ") + scope.catalog();
        return String.join(
                " AND ",
                "j.id > 0",
                whose,
                conditionOf(query.kind()),
                conditionOf(query.outcome()),
                "COALESCE(j.stopped_at, j.accepted_at) >= "
                        + query.period().start(now).toEpochMilli(),
                "j.catalog NOT IN (SELECT id FROM catalogs WHERE name IS NULL AND id IN (" + DEMO_CATALOGS + "))");
    }

    private static String conditionOf(JobQuery.Kind kind) {
        return switch (kind) {
            case ANY -> "TRUE";
            case LISTS -> "j.kind = 'IMPORT' AND j.supplier IS NOT NULL";
            case SHEETS -> "j.kind = 'IMPORT' AND j.supplier IS NULL";
            case PUBLISHES -> "j.kind = 'PUBLISH'";
            case PULLS -> "j.kind = 'PULL'";
            case RULES -> "j.kind IN ('RULES', 'REPRICE', 'OFFERS')";
            case BY_HAND -> "j.kind IN ('EDIT', 'DECISION')";
        };
    }

    private static String conditionOf(JobQuery.Outcome outcome) {
        return switch (outcome) {
            case ANY -> "TRUE";
            case SAVED -> "j.state = 'SUCCEEDED' AND NOT j.dry_run AND c.edits > 0 AND NOT " + UNDONE;
            case HELD -> "c.held > 0 AND NOT j.dry_run";
            case REJECTED -> "c.rejected > 0 AND NOT j.dry_run";
            case FAILED -> "j.state = 'FAILED'";
            case UNFINISHED -> "j.state NOT IN ('SUCCEEDED', 'CANCELLED', 'FAILED')";
            case CANCELLED -> "j.state = 'CANCELLED'";
            case UNDONE -> UNDONE;
            case DRY_RUN -> "j.dry_run";
        };
    }

    /** A spec's JSON is parsed only if it has the words, which may yet turn out to be in its keys or its options. */
    private static boolean matches(ResultSet row, List<String> words) throws SQLException {
        String number = row.getString(1);
        String json = row.getString(3);
        String supplier = Objects.requireNonNullElse(row.getString(4), "");
        if (!hasAll(words, number, json + " " + supplier)) {
            return false;
        }
        JobSpec spec = StoredJson.read(json, JobKind.valueOf(row.getString(2)).specType());
        ShopRef shop = spec.shop();
        return hasAll(
                words, number, spec.title().arguments() + " " + supplier + " " + (shop == null ? "" : shop.name()));
    }

    private static boolean hasAll(List<String> words, String number, String text) {
        String plain = ProductMatcher.plain(text);
        return words.stream().allMatch(word -> word.equals(number) || plain.contains(word));
    }

    private static List<String> wordsOf(String search) {
        return NO_LETTER
                .splitAsStream(ProductMatcher.plain(Normalizer.normalize(search, Normalizer.Form.NFC)))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
