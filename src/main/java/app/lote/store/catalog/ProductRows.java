package app.lote.store.catalog;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.Derived;
import app.lote.model.change.Value;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.KeyedRow;
import app.lote.store.db.StoredJson;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessageBufferPacker;

/** A product as a row: a column for each field, and one value for all that its offers add. */
@SuppressWarnings("EnumOrdinal") // the columns follow the fields, and a new field goes last
final class ProductRows {
    private static final Field[] FIELDS = Field.values();
    private static final int FIRST_FIELD = 2;
    private static final int EXTRA = FIRST_FIELD + FIELDS.length;
    private static final int CHECKSUM = EXTRA + 2 + PriceOrigin.COLUMNS.size();
    private static final int SUPPLY = CHECKSUM + 1;

    private ProductRows() {}

    static List<String> columns() {
        List<String> columns = new ArrayList<>(List.of("id"));
        Field.ALL.forEach(field -> columns.add(field.key()));
        columns.addAll(List.of("extra", "locked"));
        columns.addAll(PriceOrigin.COLUMNS);
        columns.addAll(List.of("checksum", "supply", "cost", "margin"));
        return columns;
    }

    static StoredProduct read(KeyedRow row) {
        Product.Builder product = Product.builder("");
        for (Field field : FIELDS) {
            int column = FIRST_FIELD + field.ordinal();
            product.set(field, field.isNumber() ? row.getBigDecimal(column) : row.getString(column));
        }
        String extra = row.getString(EXTRA);
        if (extra != null) {
            product.extra(StoredJson.readTexts(extra));
        }
        StoredProduct plain = new StoredProduct(
                row.getLong(1), product.build(), row.getBoolean(EXTRA + 1), PriceOrigin.read(row, EXTRA + 2));
        byte[] supply = row.getBytes(SUPPLY);
        DamagedDataException.unless(checksum(plain, extra, supply) == row.getInt(CHECKSUM), "a product's checksum");
        return supply == null ? plain : ValueCodec.unpack(supply, in -> SupplyCodec.read(in, plain));
    }

    /** The packer is only lent, as a buffer. */
    static void write(StoredProduct stored, KeyedRow row, MessageBufferPacker packer) {
        Product product = stored.product();
        row.setLong(1, stored.entity());
        for (Field field : FIELDS) {
            int column = FIRST_FIELD + field.ordinal();
            if (field.isNumber()) {
                row.setBigDecimal(column, (BigDecimal) product.get(field));
            } else {
                row.setString(column, (String) product.get(field));
            }
        }
        String extra = product.extra().isEmpty() ? null : StoredJson.writeTexts(product.extra());
        row.setString(EXTRA, extra);
        row.setBoolean(EXTRA + 1, stored.locked());
        stored.origin().write(row, EXTRA + 2);
        byte[] supply = stored.supply() == null && stored.facts().isEmpty()
                ? null
                : ValueCodec.pack(packer, out -> SupplyCodec.write(out, stored));
        row.setInt(CHECKSUM, checksum(stored, extra, supply));
        row.setBytes(SUPPLY, supply);
        Derived derived =
                stored.supply() == null ? Derived.NOTHING : stored.supply().derived();
        Value.Price cost = derived.cost();
        row.setBigDecimal(SUPPLY + 1, cost == null ? null : cost.amount());
        row.setBigDecimal(
                SUPPLY + 2,
                cost == null ? null : derived.marginAt(stored.state(true).price()));
    }

    /** A field with no value adds nothing, so that a new field leaves the stored checksums right. */
    private static int checksum(StoredProduct stored, @Nullable String extra, byte @Nullable [] supply) {
        int sum = Checksums.add(Checksums.add(Long.hashCode(stored.entity()), extra), stored.locked());
        for (Field field : FIELDS) {
            Object value = stored.product().get(field);
            if (value != null) {
                sum = Checksums.add(sum + field.ordinal(), value);
            }
        }
        return stored.origin().addTo(supply == null ? sum : sum + Checksums.of(supply));
    }
}
