package app.lote.store.catalog;

import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import java.util.Collection;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/** The products that the user has dismissed from "Attention". */
public final class ConcernStore {
    /** In place of a shop's id, for the products that are below cost. */
    public static final int NO_SHOP = 0;

    private static final String FORGET = "DELETE FROM dismissed_concerns WHERE catalog = ? AND shop = ? AND sku = ?";

    private final Database database;

    public ConcernStore(Database database) {
        this.database = database;
    }

    public Set<String> dismissed(int catalog, int shop) {
        return database.read(handle -> handle.select(
                        "SELECT sku FROM dismissed_concerns WHERE catalog = ? AND shop = ?", catalog, shop)
                .mapTo(String.class)
                .set());
    }

    public void dismiss(int catalog, int shop, Collection<String> skus) {
        forEach("MERGE INTO dismissed_concerns VALUES (?, ?, ?)", catalog, shop, skus);
    }

    public void forget(int catalog, int shop, Collection<String> skus) {
        forEach(FORGET, catalog, shop, skus);
    }

    /** For the batch that lifts a product's price to its cost. Nobody may be looking when that happens. */
    public static void forgetBelowCost(Handle handle, int catalog, String sku) {
        Sql.unchecked(() -> Sql.update(handle, FORGET, catalog, NO_SHOP, sku));
    }

    private void forEach(String statement, int catalog, int shop, Collection<String> skus) {
        database.write(handle -> {
            for (String sku : skus) {
                Sql.update(handle, statement, catalog, shop, sku);
            }
            return skus.size();
        });
    }
}
