package app.lote.store.backup;

import app.lote.model.catalog.RowChange;
import app.lote.model.change.Entity;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.CatalogTable;
import app.lote.store.catalog.CatalogVerifier;
import app.lote.store.change.InheritedValues;
import app.lote.store.change.Journal;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Sql;
import app.lote.store.job.HeldChanges;
import app.lote.store.job.JobRows;
import app.lote.store.job.JobStore;
import app.lote.store.job.ProblemStore;
import app.lote.store.job.RememberedAnswers;
import app.lote.store.job.SourceStore;
import app.lote.store.shop.ShopStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.Threads;
import com.google.gson.JsonParser;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jdbi.v3.core.Handle;
import org.roaringbitmap.RoaringBitmap;

/** Reads a database through, and throws a {@link DamagedDataException} at the first thing that is wrong with it. */
public final class DataVerifier {
    /** Each reads a table that has no reader of its own here, or an index that no other reading goes through. */
    private static final List<String> OTHER_READINGS = List.of(
            "SELECT NULL FROM moved_files ORDER BY id",
            "SELECT NULL FROM notified_alerts ORDER BY alert_key",
            "SELECT link_state FROM supplier_lists",
            "SELECT body, error FROM outbox ORDER BY id",
            "SELECT NULL FROM timeline ORDER BY job_number",
            "SELECT NULL FROM jobs ORDER BY parent",
            "SELECT NULL FROM jobs ORDER BY request_key");

    private DataVerifier() {}

    /** How much was found sound. */
    public record Tally(int catalogs, int products, int jobs) {}

    public static Tally verifyAll(Handle handle) throws SQLException {
        try {
            List<CatalogVerifier> catalogs = new ArrayList<>();
            Queue<Sql.Reading> readings = new ConcurrentLinkedQueue<>(List.of(DataVerifier::readOtherTables));
            for (CatalogRow catalog : CatalogRow.all(handle)) {
                CatalogVerifier verifier = new CatalogVerifier(handle, catalog);
                catalogs.add(verifier);
                readings.addAll(verifier.readings());
            }
            readAll(handle, readings);
            return new Tally(
                    (int) CatalogRow.all(handle).stream()
                            .filter(row -> !row.holdsOffers())
                            .count(),
                    catalogs.stream().mapToInt(CatalogVerifier::conclude).sum(),
                    verifyJobs(handle));
        } catch (IllegalArgumentException | IndexOutOfBoundsException | NullPointerException e) {
            throw new DamagedDataException("a stored record makes no sense: " + e);
        }
    }

    /** Only what the commits after that one have written, for a file that is otherwise known to be sound. */
    static void verifySince(Handle handle, long commit) throws SQLException {
        verifyJobs(handle);
        SupplierStore.verify(handle);
        Map<Integer, RoaringBitmap> changed = new HashMap<>();
        Journal.scan(handle, commit, record -> {
            record.edits().stream()
                    .filter(edit -> !edit.changes().isEmpty() || edit.kind() != RowChange.Kind.UNCHANGED)
                    .forEach(edit -> changed.computeIfAbsent(
                                    Entity.catalog(edit.entity()), catalog -> new RoaringBitmap())
                            .add(Entity.number(edit.entity())));
        });
        for (Map.Entry<Integer, RoaringBitmap> catalog : changed.entrySet()) {
            long[] entities = CatalogTable.entities(catalog.getKey(), catalog.getValue());
            CatalogTable.of(catalog.getKey()).visit(handle, entities, stored -> true);
        }
    }

    /** A file that is opened for reading only stands still, so a second connection can take half of the work. */
    private static void readAll(Handle handle, Queue<Sql.Reading> readings) throws SQLException {
        CompletableFuture<Boolean> second = handle.getConnection().isReadOnly()
                ? Threads.supply("verify", () -> handle.getJdbi().withHandle(other -> drain(readings, other)))
                : CompletableFuture.completedFuture(true);
        try {
            drain(readings, handle);
        } finally {
            readings.clear();
            second.exceptionally(error -> false).join();
        }
        Threads.resultOf(second);
    }

    private static boolean drain(Queue<Sql.Reading> readings, Handle handle) {
        Sql.unchecked(() -> {
            for (Sql.Reading next = readings.poll(); next != null; next = readings.poll()) {
                next.on(handle);
            }
        });
        return true;
    }

    private static void readOtherTables(Handle handle) throws SQLException {
        Journal.verify(handle, 0);
        ProblemStore.verify(handle);
        SourceStore.readAll(handle);
        HeldChanges.verify(handle);
        InheritedValues.verify(handle);
        RememberedAnswers.verify(handle);
        SupplierStore.verify(handle);
        ShopStore.verify(handle);
        JobRows.verifySpecs(handle);
        JobStore.steps(handle, "job_number IN (SELECT id FROM jobs WHERE retention <> 'PRUNED')");
        for (String query : OTHER_READINGS) {
            Sql.scan(handle, query, DataVerifier::parseAsJson);
        }
    }

    /**
     * Jobs are numbered without gaps, and each still has both ends of its journal. Pruned ones are only counted, so that years
     * of hourly lists do not slow each backup.
     */
    private static int verifyJobs(Handle handle) throws SQLException {
        JobRows.where(handle, "retention <> 'PRUNED'");
        long numbered = Sql.number(handle, "SELECT COUNT(*) FROM jobs WHERE kind <> 'UNDO'");
        DamagedDataException.unless(numbered == Sql.number(handle, "SELECT MAX(id) FROM jobs"), "a job is missing");
        DamagedDataException.unless(Sql.number(handle, """
                SELECT COUNT(*) FROM checkpoints c JOIN jobs j ON j.id = c.job WHERE retention <> 'PRUNED' AND first_record IS NOT NULL
                AND NOT (EXISTS (SELECT 1 FROM journal WHERE id = c.first_record) AND EXISTS (SELECT 1 FROM journal WHERE id = c.last_record))""") == 0, "a job's journal is missing");
        return (int) numbered;
    }

    private static boolean parseAsJson(ResultSet row) throws SQLException {
        for (int column = row.getMetaData().getColumnCount(); column > 0; column--) {
            String text = row.getString(column);
            DamagedDataException.unless(
                    text == null || !JsonParser.parseString(text).isJsonPrimitive(), "a record is no JSON");
        }
        return true;
    }
}
