package app.lote.store.shop;

import app.lote.model.change.Entity;
import app.lote.model.change.ProductState;
import app.lote.model.shop.Agreement;
import app.lote.model.shop.ItemAgreement;
import app.lote.model.shop.OwnValues;
import app.lote.model.shop.ShopField;
import app.lote.store.catalog.ProductTable;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Sql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** One shop's agreements, within one transaction. */
public final class AgreementTable {
    private static final String SELECT = "SELECT id, agreement, checksum FROM shop_agreements WHERE id BETWEEN ? AND ?";

    /** Rows this close together are read in one range: passing over a row costs less than a query. */
    private static final int LARGEST_GAP = 4;

    private final Handle handle;
    private final int shop;

    public AgreementTable(OpenBatch batch, int shop) {
        this(batch.handle(), shop);
    }

    AgreementTable(Handle handle, int shop) {
        this.handle = handle;
        this.shop = shop;
    }

    public @Nullable ItemAgreement find(int product) {
        return find(new int[] {product}).get(product);
    }

    /** Writes nothing if the agreement is the stored one, so that a job which changes nothing takes no room. */
    public void save(int product, @Nullable ItemAgreement stored, ItemAgreement agreement) {
        if (!agreement.equals(stored)) {
            byte[] bytes = ShopCodec.toBytes(agreement);
            Sql.unchecked(() -> Sql.update(
                    handle,
                    stored == null
                            ? "INSERT INTO shop_agreements (agreement, checksum, id) VALUES (?, ?, ?)"
                            : "UPDATE shop_agreements SET agreement = ?, checksum = ? WHERE id = ?",
                    bytes,
                    Checksums.of(bytes),
                    Entity.of(shop, product)));
        }
    }

    /** Changes what is agreed with that item on one field. */
    public void update(int product, String remoteId, ShopField field, UnaryOperator<Agreement> change) {
        ItemAgreement stored = find(product);
        ItemAgreement agreement = ItemAgreement.to(remoteId, stored);
        save(product, stored, agreement.with(field, change.apply(agreement.of(field))));
    }

    /** The catalog's products with these numbers, in their order. A deleted one has no values. */
    public List<ProductAgreement> products(int catalog, RoaringBitmap numbers) {
        Map<Integer, ItemAgreement> agreements = find(numbers.toArray());
        List<ProductAgreement> products = new ArrayList<>();
        long[] entities =
                numbers.stream().mapToLong(number -> Entity.of(catalog, number)).toArray();
        Sql.unchecked(() -> ProductTable.CATALOGS.visit(handle, entities, stored -> {
            int number = Entity.number(stored.entity());
            ProductState state = stored.state(true);
            return !numbers.contains(number)
                    || products.add(new ProductAgreement(
                            number,
                            stored.product().sku(),
                            stored.product().name(),
                            OwnValues.of(state),
                            state.derived(),
                            agreements.get(number)));
        }));
        DamagedDataException.unless(products.size() == entities.length, "a product is missing");
        return products;
    }

    private Map<Integer, ItemAgreement> find(int[] sorted) {
        Map<Integer, ItemAgreement> agreements = new HashMap<>();
        Sql.RowVisitor reader = row -> {
            byte[] bytes = Checksums.verified(row.getBytes(2), row.getInt(3), "an agreement with a shop");
            agreements.put(Entity.number(row.getLong(1)), ShopCodec.itemAgreement(bytes));
            return true;
        };
        Sql.unchecked(() -> {
            int from = 0;
            for (int next = 1; next <= sorted.length; next++) {
                if (next == sorted.length || sorted[next] - sorted[next - 1] > LARGEST_GAP) {
                    Sql.forEach(
                            handle, SELECT, reader, Entity.of(shop, sorted[from]), Entity.of(shop, sorted[next - 1]));
                    from = next;
                }
            }
        });
        return agreements;
    }
}
