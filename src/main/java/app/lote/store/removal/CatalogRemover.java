package app.lote.store.removal;

import app.lote.model.change.Entity;
import app.lote.model.job.JobStatus;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.db.Sql;
import app.lote.store.job.JobRows;
import app.lote.store.job.Transitions;
import app.lote.store.shop.ShopStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.sql.SQLException;
import org.jdbi.v3.core.Handle;

/**
 * Removes a catalog for good. Only the name goes here; {@link Pruning}
 * then deletes what nothing can reach any more.
 */
public final class CatalogRemover {
    private final Transitions transitions;

    public CatalogRemover(Transitions transitions) {
        this.transitions = transitions;
    }

    /** The rows of its jobs go with it. */
    public void removeCatalog(String name) {
        transitions.write(handle -> {
            int catalog = CatalogRow.named(handle, name).id();
            if (catalog == 0) {
                // "main" is offered even when it is not stored, and dry runs into any new catalog have this id too.
                return 0;
            }
            requireFree(handle, name);
            for (JobStatus status : JobRows.statuses(handle, "catalog = ? AND retention <> 'PRUNED'", catalog)) {
                transitions.record(handle, status.job(), status.state(), Message.of("core.step.catalog-removed"));
            }
            Sql.update(
                    handle, "UPDATE jobs SET retention = 'PRUNED', catalog_name = ? WHERE catalog = ?", name, catalog);
            Sql.update(
                    handle,
                    "DELETE FROM held_changes WHERE entity BETWEEN ? AND ?",
                    Entity.of(catalog, 0),
                    Entity.lastOf(catalog));
            return Sql.update(handle, "UPDATE catalogs SET name = NULL, deleted = NULL WHERE id = ?", catalog);
        });
    }

    /** Refuses as {@link #removeCatalog} would, and changes nothing. */
    public void requireRemovable(String name) {
        transitions.read(handle -> requireFree(handle, name));
    }

    private static boolean requireFree(Handle handle, String name) throws SQLException {
        int catalog = CatalogRow.named(handle, name).id();
        if (catalog != 0) {
            ShopStore.requireNoShopOn(handle, catalog);
            SupplierStore.requireNoneOn(handle, catalog);
            String unfinished =
                    "catalog = ? AND retention <> 'PRUNED' AND state NOT IN ('SUCCEEDED', 'CANCELLED', 'FAILED')";
            JobRows.statuses(handle, unfinished, catalog).stream().findFirst().ifPresent(job -> {
                throw Failure.of(Reason.CONFLICT, "core.catalog.busy", name, Long.toString(job.id()));
            });
        }
        return true;
    }
}
