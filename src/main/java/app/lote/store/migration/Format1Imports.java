package app.lote.store.migration;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.change.FieldKey;
import app.lote.model.change.RowPlace;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.ListSource;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Counts;
import app.lote.model.job.JobState;
import app.lote.model.job.StageTimes;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.job.spec.JobSpec;
import app.lote.model.job.spec.UndoSpec;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import app.lote.store.files.FileCopies;
import app.lote.store.job.Checkpoints;
import app.lote.store.job.ProblemStore;
import app.lote.text.Message;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Turns format 1's imports into jobs, each undo into a job of its own, and copies the small tables that go with them. */
final class Format1Imports {
    private static final int PROBLEMS_A_ROW = 16;

    private final Handle old;
    private final BulkWriter writer;
    private final Format1Products products;
    private final Format1Journals journals;
    private final FileCopies copies;

    Format1Imports(
            Handle old, BulkWriter writer, Format1Products products, Format1Journals journals, FileCopies copies) {
        this.old = old;
        this.writer = writer;
        this.products = products;
        this.journals = journals;
        this.copies = copies;
    }

    void copy() throws SQLException {
        Sql.forEach(
                old,
                "SELECT i.*, COALESCE(c.id, 0) AS catalog_id FROM imports i LEFT JOIN catalogs c ON c.name = i.catalog ORDER BY precedence NULLS LAST, i.id",
                this::copyImport);
        copyRows("SELECT * FROM timeline", "timeline");
        copyRows("SELECT * FROM outbox ORDER BY _ROWID_", "outbox");
        copyRows(
                "SELECT -ROWNUM(), c.id, m.headers, m.fields, FALSE, NULL, NULL FROM mappings m JOIN catalogs c ON c.name = m.catalog",
                "lessons");
        Sql.forEach(
                old,
                "SELECT name, definition FROM sources",
                row -> writer.execute(
                        "INSERT INTO sources VALUES (?, ?)",
                        row.getString(1),
                        StoredJson.write(
                                Format1Sources.upgrade(StoredJson.read(row.getString(2), PriceSource.class)))));
    }

    private boolean copyImport(ResultSet row) throws SQLException {
        long id = row.getLong("id");
        int catalog = row.getInt("catalog_id");
        ImportSpec spec = specOf(row);
        String outcome = row.getString("undo_outcome");
        boolean pruned = row.getString("shelf").equals("PRUNED");
        if (spec.isDryRun()
                && !pruned
                && !JobState.valueOf(row.getString("state")).isFinished()) {
            products.copyTrial(id, catalog);
        }
        List<FieldKey> columns = columnsOf(spec);
        Format1Journals.Span span = pruned
                ? journals.copyStamps(id, catalog, columns)
                : journals.copy(id, catalog, columns, row.getObject("undo_below", Long.class));
        addJob(
                row,
                id,
                spec,
                row.getObject("retry_of", Long.class),
                outcome != null ? outcome : row.getString("state"));
        Checkpoint checkpoint = checkpointOf(row, pruned ? 0 : copyProblems(id));
        addCheckpoint(id, checkpoint, row.getInt("fruitless"), span);
        if (outcome != null) {
            boolean finished = JobState.valueOf(row.getString("state")).isFinished();
            int restored = row.getInt("undo_restored");
            int kept = row.getInt("undo_kept");
            Counts counts = new Counts(0, restored, row.getInt("undo_done") - restored - kept, kept, 0, 0, 0, 0);
            Counts saved = checkpoint.counts();
            addJob(
                    row,
                    UndoSpec.idFor(id),
                    new UndoSpec(),
                    id,
                    finished ? JobState.SUCCEEDED.name() : row.getString("state"));
            addCheckpoint(
                    UndoSpec.idFor(id),
                    new Checkpoint(
                            Checkpoint.Phase.ROWS,
                            span.undoPosition(),
                            saved.created() + saved.updated() + saved.unchanged(),
                            counts,
                            StageTimes.NONE,
                            null),
                    row.getInt("fruitless"),
                    null);
            copyKeptRows(id);
        }
        return true;
    }

    private ImportSpec specOf(ResultSet row) throws SQLException {
        ImportOptions options = StoredJson.read(row.getString("options"), ImportOptions.class);
        Pricing pricing = options.pricing();
        if (pricing.source() != null) {
            options = options.with(new Pricing(
                    Format1Sources.upgrade(pricing.source()), pricing.pace(), pricing.keepSheetPrice(), false));
        }
        String copy = row.getString("file_copy");
        String dropped = row.getString("dropped_at");
        SubmittedFile file = new SubmittedFile(
                row.getString("file_name"), copy, copies.fingerprintOf(copy), dropped == null ? null : uriOf(dropped));
        return new ImportSpec(
                file,
                options,
                StoredJson.readNullable(row.getString("layout"), Layout.class),
                null,
                row.getObject("retry_of") == null ? null : new ImportSpec.Retry(true, Set.of()),
                ImportSpec.LimitMemory.TEACHES_IF_SET,
                ListSource.PLAIN);
    }

    private static @Nullable String uriOf(String path) {
        try {
            return Path.of(path).toUri().toString();
        } catch (InvalidPathException e) {
            return null; // it cannot be named in this locale, so the watched folder will take it for a new file
        }
    }

    private static List<FieldKey> columnsOf(ImportSpec spec) {
        Set<FieldKey> fields = new LinkedHashSet<>(List.of(FieldKey.EXISTS));
        Layout layout = spec.layout();
        if (spec.options().pricing().use() != PriceUse.SHEET) {
            fields.add(FieldKey.PRICE);
        }
        if (layout != null) {
            layout.columns().keySet().stream()
                    .filter(field -> field != Field.SKU && field != Field.CURRENCY)
                    .map(FieldKey::of)
                    .forEach(fields::add);
            IntStream.range(0, layout.headers().size())
                    .filter(column -> !layout.columns().containsValue(column))
                    .forEach(
                            column -> fields.add(FieldKey.extra(layout.headers().get(column))));
        }
        return List.copyOf(fields);
    }

    /** The import and its undo shared one record. Its times and errors were those of whichever of them ran last. */
    private void addJob(ResultSet row, long id, JobSpec spec, @Nullable Long parent, String state) throws SQLException {
        boolean undo = id < 0;
        boolean ranLast = undo || row.getString("undo_outcome") == null;
        Long stopped = row.getObject("stopped_at", Long.class);
        long precedence = requireNonNullElse(row.getObject("precedence", Long.class), row.getLong("not_before"));
        writer.execute(
                """
                INSERT INTO jobs (id, kind, spec, catalog, catalog_name, parent, file_copy, request_key, dry_run, precedence, state,
                    reason, error, shelf, attended, dropped, resumed, attempts, retried, last_run, accepted_at, not_before,
                    deadline, started_at, stopped_at, aged_from, products_before)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                id,
                spec.kind().name(),
                StoredJson.write(spec),
                row.getInt("catalog_id"),
                row.getString("catalog"),
                parent,
                spec.fileCopy(),
                undo ? null : row.getString("request_key"),
                spec.isDryRun(),
                precedence,
                state,
                ranLast ? row.getString("reason") : null,
                ranLast ? row.getString("error") : null,
                row.getString("shelf"),
                row.getBoolean("attended"),
                spec instanceof ImportSpec file && file.file().origin() != null,
                row.getBoolean("resumed"),
                undo ? 0 : row.getInt("attempts"),
                undo ? 0 : row.getInt("retried"),
                row.getLong("last_run"),
                row.getLong("accepted_at"),
                row.getLong("not_before"),
                row.getLong("deadline"),
                row.getObject("started_at"),
                stopped,
                requireNonNullElse(stopped, row.getLong("not_before")),
                products.countBefore(row.getInt("catalog_id"), Math.abs(id)));
    }

    private Checkpoint checkpointOf(ResultSet row, int outdated) throws SQLException {
        Counts counts = new Counts(
                row.getInt("created"),
                row.getInt("updated"),
                row.getInt("unchanged"),
                row.getInt("skipped"),
                row.getInt("rejected"),
                row.getInt("warnings"),
                0,
                outdated);
        StageTimes spent = new StageTimes(
                Duration.ofNanos(row.getLong("reading_nanos")),
                Duration.ofNanos(row.getLong("validating_nanos")),
                Duration.ofNanos(row.getLong("looking_up_nanos")),
                Duration.ofNanos(row.getLong("saving_nanos")));
        Integer total = row.getObject("total", Integer.class);
        long position = 0;
        Long original = row.getObject("retry_of", Long.class);
        if (original != null && counts.cursor() > 0) { // a retry goes on after the place of its last row
            position = Format1Entry.rowOf(Sql.number(
                            old,
                            "SELECT id FROM problems WHERE id >= ? AND kind = 'REJECTED' ORDER BY id LIMIT 1 OFFSET ?",
                            Format1Entry.firstKey(original) * PROBLEMS_A_ROW,
                            counts.cursor() - 1)
                    / PROBLEMS_A_ROW);
        }
        return new Checkpoint(
                total == null ? Checkpoint.Phase.PREPARE : Checkpoint.Phase.ROWS,
                position,
                total,
                counts,
                spent,
                row.getString("answered_sku"));
    }

    private void addCheckpoint(long id, Checkpoint checkpoint, int fruitless, Format1Journals.@Nullable Span span) {
        writer.add(0, handle -> {
            Sql.update(handle, "INSERT INTO checkpoints (job) VALUES (?)", id);
            Checkpoints.save(handle, id, checkpoint, span == null ? 0 : span.first(), span == null ? 0 : span.edits());
            Sql.update(
                    handle,
                    "UPDATE checkpoints SET fruitless = ?, last_record = ? WHERE job = ?",
                    fruitless,
                    span == null || span.edits() == 0 ? null : span.last(),
                    id);
        });
    }

    /** Returns how many of them are rows that were skipped as outdated. */
    private int copyProblems(long importId) throws SQLException {
        AtomicLong id = new AtomicLong(ProblemStore.before(importId));
        AtomicInteger outdated = new AtomicInteger();
        Sql.scan(
                old,
                "SELECT * FROM problems WHERE id >= ? AND id < ? ORDER BY id",
                row -> {
                    Problem problem = new Problem(
                            Format1Entry.rowOf(row.getLong("id") / PROBLEMS_A_ROW),
                            Problem.Kind.valueOf(row.getString("kind")),
                            row.getString("sku"),
                            row.getString("header"),
                            row.getString("cell"),
                            StoredJson.read(row.getString("message"), Message.class));
                    outdated.addAndGet(problem.isOutdated() ? 1 : 0);
                    return addProblem(id.incrementAndGet(), problem);
                },
                Format1Entry.firstKey(importId) * PROBLEMS_A_ROW,
                Format1Entry.firstKey(importId + 1) * PROBLEMS_A_ROW);
        return outdated.get();
    }

    private void copyKeptRows(long importId) throws SQLException {
        AtomicLong id = new AtomicLong(ProblemStore.before(UndoSpec.idFor(importId)));
        Sql.scan(
                old,
                "SELECT * FROM kept_rows WHERE id >= ? AND id < ? ORDER BY id DESC",
                row -> addProblem(
                        id.incrementAndGet(),
                        Problem.about(
                                new RowPlace(0, Format1Entry.rowOf(row.getLong("id"))),
                                Problem.Kind.SKIPPED,
                                row.getString("sku"),
                                Message.of("core.row.kept", row.getString("later_import")))),
                Format1Entry.firstKey(importId),
                Format1Entry.firstKey(importId + 1));
    }

    private boolean addProblem(long id, Problem problem) {
        return writer.add(0, handle -> ProblemStore.add(handle, id, problem));
    }

    private void copyRows(String query, String table) throws SQLException {
        Sql.scan(old, query, row -> {
            Object[] values = new Object[row.getMetaData().getColumnCount()];
            for (int i = 0; i < values.length; i++) {
                values[i] = row.getObject(i + 1);
            }
            return writer.execute(
                    "INSERT INTO " + table + " VALUES (?" + ", ?".repeat(values.length - 1) + ")", values);
        });
    }
}
