package app.lote.store.shop;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Entity;
import app.lote.model.change.ProductState;
import app.lote.model.shop.Agreement;
import app.lote.model.shop.ItemAgreement;
import app.lote.model.shop.OwnValues;
import app.lote.model.shop.ShopField;
import app.lote.store.catalog.CatalogTable;
import app.lote.store.catalog.ProductTable;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.KeyedRow;
import app.lote.store.db.KeyedTable;
import app.lote.store.db.Sql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** One shop's agreements, within one transaction. */
public final class AgreementTable {
    public static final String NAME = "shop_agreements";

    private static final KeyedTable TABLE = new KeyedTable(NAME, List.of("id", "agreement", "checksum"));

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
        return find(RoaringBitmap.bitmapOf(product)).get(product);
    }

    /** Writes nothing if the agreement is the stored one, so that a job which changes nothing takes no room. */
    public void save(int product, @Nullable ItemAgreement stored, ItemAgreement agreement) {
        if (!agreement.equals(stored)) {
            byte[] bytes = ShopCodec.toBytes(agreement);
            BiConsumer<byte[], KeyedRow> fill = (same, row) -> {
                row.setLong(1, Entity.of(shop, product));
                row.setBytes(2, bytes);
                row.setInt(3, Checksums.of(bytes));
            };
            Sql.unchecked(() -> {
                if (stored == null) {
                    TABLE.insert(handle, List.of(bytes), fill);
                } else {
                    TABLE.update(handle, List.of(bytes), fill);
                }
            });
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
        Map<Integer, ItemAgreement> agreements = find(numbers);
        List<ProductAgreement> products = new ArrayList<>();
        long[] entities = CatalogTable.entities(catalog, numbers);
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

    private Map<Integer, ItemAgreement> find(RoaringBitmap products) {
        Map<Integer, ItemAgreement> agreements = new HashMap<>();
        KeyedTable.Visitor reader = row -> {
            byte[] bytes =
                    Checksums.verified(requireNonNull(row.getBytes(2)), row.getInt(3), "an agreement with a shop");
            agreements.put(Entity.number(row.getLong(1)), ShopCodec.itemAgreement(bytes));
            return true;
        };
        Sql.unchecked(() -> TABLE.scanKeys(handle, CatalogTable.entities(shop, products), LARGEST_GAP, reader));
        return agreements;
    }
}
