package app.lote.store.job;

import app.lote.model.catalog.ProductMatcher;
import app.lote.model.job.DemoScope;
import app.lote.model.job.FoundJob;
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
import org.jdbi.v3.core.Handle;

/** Finds jobs for a {@link JobQuery}, the newest first. Only those of the wanted page are read in full. */
public final class JobSearch {
    private static final String FROM = " FROM jobs j JOIN checkpoints c ON c.job = j.id WHERE ";
    private static final String UNDONE = "EXISTS (SELECT 1 FROM jobs u WHERE u.parent = j.id AND u.kind = 'UNDO')";
    private static final String DEMO_CATALOGS = "SELECT catalog FROM jobs WHERE demo_data";
    /** A step on offers that has left nothing to look at. The arguments name the tables of jobs and of checkpoints. */
    private static final String OFFER_STEP = "%1$s.kind = 'OFFERS' AND %1$s.parent IS NULL"
            + " AND %1$s.state IN ('SUCCEEDED', 'CANCELLED') AND %2$s.rejected + %2$s.warnings + %2$s.held = 0";

    private static final String FOLDED = "(" + OFFER_STEP.formatted("j", "c")
            + " AND EXISTS (SELECT 1 FROM jobs n JOIN checkpoints nc ON nc.job = n.id WHERE n.id = j.id + 1"
            + " AND n.supplier = j.supplier AND " + OFFER_STEP.formatted("n", "nc") + "))";

    private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\p{N}]+");

    private final Database database;

    /** How many jobs, and how many rows they have changed. */
    public record Totals(int jobs, int updated) {}

    public JobSearch(Database database) {
        this.database = database;
    }

    public List<FoundJob> page(JobQuery query, Instant now, int offset, int limit) {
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
            List<FoundJob> found = new ArrayList<>();
            for (long id : ids.subList(Math.min(offset, ids.size()), ids.size())) {
                JobStatus job = JobRows.status(handle, id);
                found.add(new FoundJob(job, query.foldsOfferSteps() ? foldedInto(handle, job) : 0));
            }
            return found;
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

    /** Jobs are numbered without gaps, so the run reaches back to the last one that is shown. */
    private static int foldedInto(Handle handle, JobStatus job) throws SQLException {
        if (job.job().spec().kind() != JobKind.OFFERS) {
            return 0;
        }
        String shown = "SELECT j.id" + FROM + "j.id > 0 AND j.id < ? AND NOT " + FOLDED + " ORDER BY j.id DESC LIMIT 1";
        return (int) (job.id() - 1 - Sql.number(handle, shown, job.id()));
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
                query.foldsOfferSteps() ? "NOT " + FOLDED : "TRUE",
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
