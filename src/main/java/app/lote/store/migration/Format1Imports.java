package app.lote.store.migration;

import static java.util.Objects.requireNonNullElse;

import app.lote.store.db.Sql;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Turns format 1's imports into jobs, each undo into a job of its own, and copies the small tables that go with them. */
final class Format1Imports {
    private static final int PROBLEMS_A_ROW = 16;
    private static final Set<String> FINISHED = Set.of("SUCCEEDED", "CANCELLED");

    private final Handle old;
    private final Format2Writer writer;
    private final Format1Products products;
    private final Format1Journals journals;
    private final Path copies;

    Format1Imports(Handle old, Format2Writer writer, Format1Products products, Format1Journals journals, Path copies) {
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
                        Format1Sources.upgrade(JsonTrees.object(row.getString(2)))
                                .toString()));
    }

    private boolean copyImport(ResultSet row) throws SQLException {
        long id = row.getLong("id");
        int catalog = row.getInt("catalog_id");
        JsonObject spec = Format1Specs.specOf(row, copies);
        String outcome = row.getString("undo_outcome");
        boolean pruned = row.getString("shelf").equals("PRUNED");
        boolean finished = FINISHED.contains(row.getString("state"));
        if (row.getBoolean("dry_run") && !pruned && !finished) {
            products.copyDryRun(id, catalog);
        }
        List<String> columns = Format1Specs.fieldsOf(spec);
        Format1Journals.Span span = pruned
                ? journals.copyStamps(id, catalog, columns)
                : journals.copy(id, catalog, columns, row.getObject("undo_below", Long.class));
        addJob(
                row,
                id,
                spec,
                row.getObject("retry_of", Long.class),
                outcome != null ? outcome : row.getString("state"));
        addCheckpoint(row, pruned ? 0 : copyProblems(id), span);
        if (outcome != null) {
            addJob(row, -id, new JsonObject(), id, finished ? "SUCCEEDED" : row.getString("state"));
            addUndoCheckpoint(row, span.undoPosition());
            copyKeptRows(id);
        }
        return true;
    }

    /** The import and its undo shared one record. Its times and errors were those of whichever of them ran last. */
    private void addJob(ResultSet row, long id, JsonObject spec, @Nullable Long parent, String state)
            throws SQLException {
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
                undo ? "UNDO" : "IMPORT",
                spec.toString(),
                row.getInt("catalog_id"),
                row.getString("catalog"),
                parent,
                undo ? null : row.getString("file_copy"),
                undo ? null : row.getString("request_key"),
                !undo && row.getBoolean("dry_run"),
                precedence,
                state,
                ranLast ? row.getString("reason") : null,
                ranLast ? row.getString("error") : null,
                row.getString("shelf"),
                row.getBoolean("attended"),
                !undo && spec.getAsJsonObject("file").has("origin"),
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

    private void addCheckpoint(ResultSet row, int outdated, Format1Journals.Span span) throws SQLException {
        List<@Nullable Object> columns = new ArrayList<>();
        columns.add(row.getLong("id"));
        columns.add(row.getObject("total") == null ? "PREPARE" : "ROWS");
        columns.add(positionOf(row));
        for (String name : List.of("total", "created", "updated", "unchanged", "skipped", "rejected", "warnings")) {
            columns.add(row.getObject(name));
        }
        columns.addAll(List.of(0, outdated, 0));
        for (String name : List.of(
                "reading_nanos", "validating_nanos", "looking_up_nanos", "saving_nanos", "answered_sku", "fruitless")) {
            columns.add(row.getObject(name));
        }
        columns.add(span.edits() == 0 ? null : span.first());
        columns.add(span.edits() == 0 ? null : span.last());
        columns.add(span.edits());
        writer.insert("checkpoints", columns);
    }

    /** A retry goes on after the place of its last row. Any other import goes by its counts. */
    private long positionOf(ResultSet row) throws SQLException {
        int done = savedBy(row) + row.getInt("skipped") + row.getInt("rejected");
        if (row.getObject("retry_of") == null || done == 0) {
            return 0;
        }
        return Format1Entry.rowOf(Sql.number(
                        old,
                        "SELECT id FROM problems WHERE id >= ? AND kind = 'REJECTED' ORDER BY id LIMIT 1 OFFSET ?",
                        Format1Entry.firstKey(row.getLong("retry_of")) * PROBLEMS_A_ROW,
                        done - 1)
                / PROBLEMS_A_ROW);
    }

    private void addUndoCheckpoint(ResultSet row, long position) throws SQLException {
        int restored = row.getInt("undo_restored");
        int kept = row.getInt("undo_kept");
        writer.execute(
                """
                INSERT INTO checkpoints (job, phase, position, total, updated, unchanged, skipped, fruitless)
                VALUES (?, 'ROWS', ?, ?, ?, ?, ?, ?)""",
                -row.getLong("id"),
                position,
                savedBy(row),
                restored,
                row.getInt("undo_done") - restored - kept,
                kept,
                row.getInt("fruitless"));
    }

    private static int savedBy(ResultSet row) throws SQLException {
        return row.getInt("created") + row.getInt("updated") + row.getInt("unchanged");
    }

    /** Returns how many of them are rows that were skipped as outdated. */
    private int copyProblems(long importId) throws SQLException {
        AtomicLong id = new AtomicLong(Format2Values.key(importId, 0));
        AtomicInteger outdated = new AtomicInteger();
        Sql.scan(
                old,
                "SELECT * FROM problems WHERE id >= ? AND id < ? ORDER BY id",
                row -> {
                    String message = row.getString("message");
                    outdated.addAndGet(message.startsWith("[\"core.row.outdated\"") ? 1 : 0);
                    return writer.insert(
                            "problems",
                            id.incrementAndGet(),
                            Format1Entry.rowOf(row.getLong("id") / PROBLEMS_A_ROW),
                            row.getString("kind"),
                            row.getString("sku"),
                            row.getString("header"),
                            row.getString("cell"),
                            message);
                },
                Format1Entry.firstKey(importId) * PROBLEMS_A_ROW,
                Format1Entry.firstKey(importId + 1) * PROBLEMS_A_ROW);
        return outdated.get();
    }

    private void copyKeptRows(long importId) throws SQLException {
        AtomicLong id = new AtomicLong(Format2Values.key(-importId, 0));
        Sql.scan(
                old,
                "SELECT * FROM kept_rows WHERE id >= ? AND id < ? ORDER BY id DESC",
                row -> writer.insert(
                        "problems",
                        id.incrementAndGet(),
                        Format1Entry.rowOf(row.getLong("id")),
                        "SKIPPED",
                        row.getString("sku"),
                        null,
                        null,
                        "[\"core.row.kept\",\"" + row.getLong("later_import") + "\"]"),
                Format1Entry.firstKey(importId),
                Format1Entry.firstKey(importId + 1));
    }

    private void copyRows(String query, String table) throws SQLException {
        Sql.scan(old, query, row -> {
            List<@Nullable Object> columns = new ArrayList<>();
            for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
                columns.add(row.getObject(column));
            }
            return writer.insert(table, columns);
        });
    }
}
