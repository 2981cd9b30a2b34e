package app.lote.store.job;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.EditSpec;
import app.lote.model.sheet.RowMend;
import app.lote.store.db.Database;
import app.lote.store.db.StoredJson;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * The mends that the next file with some headers starts from. Each import's layout has those that still held for it, and
 * each edit has its own, so nothing more is stored, and an undo of either takes its part away.
 */
public final class RememberedMends {
    /** So many lists in a row may have been held as a whole, which says nothing about their cells. */
    private static final int IMPORTS_LOOKED_AT = 10;

    private final Database database;

    public RememberedMends(Database database) {
        this.database = database;
    }

    /** A supplier's file with new headers starts from that supplier's last. */
    public List<RowMend> forFile(String catalog, @Nullable SupplierRef supplier, List<String> headers) {
        return database.read(handle -> handle
                .select(
                        """
                        SELECT id FROM remembered_answers WHERE catalog = (SELECT id FROM catalogs WHERE name = ?)
                        AND id > 0 AND (headers = ? OR ?) ORDER BY CASE WHEN headers = ? THEN 0 ELSE 1 END, id DESC LIMIT ?""",
                        supplier == null ? catalog : supplier.offersCatalog(),
                        StoredJson.write(headers),
                        supplier != null,
                        StoredJson.write(headers),
                        IMPORTS_LOOKED_AT)
                .mapTo(long.class)
                .list()
                .stream()
                .flatMap(id -> JobRows.statuses(handle, "j.id = ?", id).stream())
                .filter(job -> job.layout() != null && !job.isHeldWhole())
                .findFirst()
                .map(last -> leftBy(handle, last))
                .orElse(List.of()));
    }

    private static List<RowMend> leftBy(Handle handle, JobStatus last) {
        Map<String, RowMend> byCode = new LinkedHashMap<>();
        for (RowMend carried : requireNonNull(last.layout()).mends()) {
            if (JobRows.where(handle, "j.parent = ? AND j.kind = 'UNDO'", carried.edit())
                    .isEmpty()) {
                byCode.put(carried.code(), carried);
            }
        }
        List<JobStatus> edits = JobRows.statuses(
                handle,
                "kind = 'EDIT' AND state = 'SUCCEEDED' AND rejected = 0 AND (parent = ? OR parent IN (SELECT id FROM jobs WHERE parent = ?))",
                last.id(),
                last.id());
        for (JobStatus edit : edits) {
            RowMend mend = ((EditSpec) edit.job().spec()).mend();
            if (mend != null && edit.undoJob() == null) {
                byCode.put(mend.code(), mend.madeBy(edit.id()));
            }
        }
        return List.copyOf(byCode.values());
    }
}
