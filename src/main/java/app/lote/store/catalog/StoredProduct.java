package app.lote.store.catalog;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.store.db.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;

/**
 * A product with its bookkeeping.
 *
 * @param id the row key that created it
 * @param seenBy the row key that last saved it or found it unchanged
 */
record StoredProduct(long id, Product product, long seenBy, PriceOrigin origin) {
    /** Which row set the price and when, and whether it was the price source's. */
    record PriceOrigin(long key, long millis, boolean lookedUp) {
        static final PriceOrigin NONE = new PriceOrigin(0, 0, false);

        static PriceOrigin read(ResultSet row) throws SQLException {
            return new PriceOrigin(row.getLong("priced_by"), row.getLong("priced_at"), row.getBoolean("looked_up"));
        }
    }

    static StoredProduct read(ResultSet row) throws SQLException {
        String extra = row.getString("extra");
        Product product = Product.builder(ProductTable.skuOf(row.getString("code")))
                .set(Field.NAME, row.getString("name"))
                .set(Field.PRICE, row.getBigDecimal("price"))
                .set(Field.CURRENCY, row.getString("currency"))
                .set(Field.STOCK, row.getBigDecimal("stock"))
                .set(Field.CATEGORY, row.getString("category"))
                .set(Field.BARCODE, row.getString("barcode"))
                .set(Field.BRAND, row.getString("brand"))
                .set(Field.DESCRIPTION, row.getString("description"))
                .extra(extra == null ? Map.of() : StoredJson.readTexts(extra))
                .build();
        return new StoredProduct(row.getLong("id"), product, row.getLong("seen_by"), PriceOrigin.read(row));
    }

    /** A price is an amount and a currency. */
    static boolean samePrice(Product one, Product other) {
        return Objects.equals(one.get(Field.PRICE), other.get(Field.PRICE))
                && Objects.equals(one.currency(), other.currency());
    }
}
