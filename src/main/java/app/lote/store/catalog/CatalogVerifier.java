package app.lote.store.catalog;

import app.lote.model.change.Entity;
import app.lote.store.db.DamagedDataException;
import java.sql.SQLException;
import org.jdbi.v3.core.Handle;

/** Reads all of a catalog, and proves that its products are whole, that the index has each, and that no SKU stands twice. */
public final class CatalogVerifier {
    private final Handle handle;
    private final CatalogRow catalog;
    private int products;
    private int lastPastPrice;
    private String lastSku = "";

    /** Each product adds its hash and each index entry takes its hash away, so matching lists leave 0. */
    private long balance;

    private CatalogVerifier(Handle handle, CatalogRow catalog) {
        this.handle = handle;
        this.catalog = catalog;
    }

    /** Returns how many products it has. */
    public static int verify(Handle handle, CatalogRow catalog) throws SQLException {
        return new CatalogVerifier(handle, catalog).verify();
    }

    private int verify() throws SQLException {
        ProductTable.CATALOGS.scan(handle, catalog.id(), 0, stored -> {
            DamagedDataException.unless(Entity.number(stored.entity()) == ++products, "a product is missing");
            balance += hash(stored.product().sku(), products);
            lastPastPrice = Math.max(lastPastPrice, stored.origin().previous());
            return true;
        });
        new SkuIndex(handle, catalog).inOrder(false, entry -> {
            DamagedDataException.unless(entry.sku().compareTo(lastSku) > 0, "a SKU stands twice");
            lastSku = entry.sku();
            balance -= hash(entry.sku(), entry.number());
            return true;
        });
        DamagedDataException.unless(
                balance == 0 && catalog.indexed() <= products, "the SKU index does not match the products");
        DamagedDataException.unless(
                lastPastPrice <= PastPrices.verify(handle, catalog.id()), "a past price is missing");
        return products - catalog.deleted().getCardinality();
    }

    private static long hash(String sku, int number) {
        long mixed = (((long) sku.hashCode() << Integer.SIZE) | number) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }
}
