package app.lote.store.migration;

import app.lote.store.catalog.ValueCodec;
import app.lote.store.db.Checksums;
import app.lote.store.db.Sql;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;
import org.msgpack.value.Value;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** Copies format 2's shops. That format named a product's field by a slot: twice its number, and one more for the stock. */
final class Format2Shops {
    private static final List<String> FIELDS = List.of("price", "stock");

    private final Handle old;
    private final BulkWriter writer;

    /** The catalog of each shop that has not been removed. */
    private final Map<Integer, Integer> catalogs = new HashMap<>();

    Format2Shops(Handle old, BulkWriter writer) {
        this.old = old;
        this.writer = writer;
    }

    /** Format 2 did not tell an undone publish from an undone pull. */
    private record Withheld(Value value, boolean undone) {}

    private record Agreement(boolean reached, Value value, List<Withheld> withheld) {
        static Agreement read(MessageUnpacker in) throws IOException {
            Agreement agreement = new Agreement(in.unpackBoolean(), in.unpackValue(), new ArrayList<>());
            for (int left = in.unpackInt(); left > 0; left--) {
                agreement.withheld.add(new Withheld(in.unpackValue(), in.unpackBoolean()));
            }
            return agreement;
        }

        void write(MessagePacker out) throws IOException {
            out.packBoolean(reached).packValue(value);
            out.packValue(Format2Values.quantity(BigDecimal.ZERO)).packInt(withheld.size());
            for (Withheld held : withheld) {
                out.packValue(held.value).packString(held.undone ? "undone-publish" : "lost-reply");
            }
        }
    }

    void copy() throws SQLException {
        Sql.forEach(old, "SELECT * FROM shops", this::copyShop);
        Sql.scan(old, "SELECT id, link, checksum FROM shop_links", this::copyAgreements);
        Sql.scan(old, "SELECT * FROM shop_writes", this::copyWrite);
        writer.copyRows(old, "SELECT * FROM shop_runs", "shop_runs");
    }

    /** The fields that were ticked in a publish's review. */
    static String upgradeTicked(String slots) {
        byte[] fields =
                ValueCodec.pack(out -> writeFields(out, Base64.getDecoder().decode(slots), new RoaringBitmap()));
        return Base64.getEncoder().encodeToString(fields);
    }

    private boolean copyShop(ResultSet row) throws SQLException {
        int id = row.getInt("id");
        int catalog = row.getInt("catalog");
        String name = row.getString("name");
        String secretEnv = row.getString("secret_env");
        JsonObject connection = JsonTrees.object(row.getString("connection"));
        if (connection.get("kind").getAsString().equals("DEMO")) {
            connection.addProperty("address", "");
        }
        int checksum = 0;
        for (Object value : Arrays.asList(id, name, catalog, connection.toString(), secretEnv)) {
            checksum = Checksums.add(checksum, value);
        }
        writer.insert("shops", id, name, catalog, connection.toString(), secretEnv, checksum);
        if (name == null) {
            return true;
        }
        catalogs.put(id, catalog);

        // Until the shop is read again, nothing says that it can take a stock status.
        int products = (int) Sql.lastId(
                old, "products", Format2Values.key(catalog, 0), Format2Values.key(catalog, Integer.MAX_VALUE));
        int decimals = row.getInt("decimals");
        byte[] unsendable = row.getBytes("unsendable");
        byte[] listed = row.getBytes("listed");
        byte[] notes = ValueCodec.pack(out -> {
            writeFields(
                    out.packInt(decimals).packBoolean(false),
                    unsendable,
                    RoaringBitmap.bitmapOfRange(1, products + 1L));
            writeFields(out, listed, new RoaringBitmap());
            writeBitmap(out, new RoaringBitmap());
            writeBitmap(out.packLong(0), new RoaringBitmap());
        });
        return writer.insert("shop_notes", id, notes, Checksums.of(notes));
    }

    private boolean copyAgreements(ResultSet row) throws SQLException {
        long id = row.getLong(1);
        Map<String, Agreement> fields = new LinkedHashMap<>();
        String remoteId = ValueCodec.unpack(Format2Values.verified(row.getBytes(2), row.getInt(3)), in -> {
            String item = in.unpackString();
            for (String field : FIELDS) {
                fields.put(field, Agreement.read(in));
            }
            return item;
        });
        fields.values().removeIf(agreement -> !agreement.reached && agreement.withheld.isEmpty());
        byte[] bytes = ValueCodec.pack(out -> {
            out.packString(remoteId).packMapHeader(fields.size());
            for (Map.Entry<String, Agreement> field : fields.entrySet()) {
                field.getValue().write(out.packString(field.getKey()));
            }
        });

        int shop = Format2Values.ownerOf(id);
        Integer catalog = catalogs.get(shop);
        fields.forEach((field, agreement) -> {
            if (catalog != null && agreement.withheld.stream().anyMatch(Withheld::undone)) {
                writer.insert("shop_undone_values", Format2Values.key(catalog, (int) id), field, shop);
            }
        });
        return writer.insert("shop_agreements", id, bytes, Checksums.of(bytes));
    }

    private boolean copyWrite(ResultSet row) throws SQLException {
        byte[] sent = Format2Values.verified(row.getBytes("sent"), row.getInt("checksum"));
        byte[] bytes = ValueCodec.unpack(
                sent,
                in -> ValueCodec.pack(out -> {
                    // The item's id, parent and detail, the values before and after, and the decimals.
                    for (int member = 0; member < 6; member++) {
                        out.packValue(in.unpackValue());
                    }
                    Agreement.read(in).write(out);
                    Agreement.read(in).write(out);
                }));
        int slot = (int) row.getLong("id");
        return writer.insert(
                "shop_writes",
                Format2Values.key(Format2Values.ownerOf(row.getLong("id")), slot / 2),
                FIELDS.get(slot % 2),
                row.getObject("unsettled_in"),
                0L,
                row.getBoolean("arrived"),
                bytes,
                Checksums.of(bytes));
    }

    private static void writeFields(MessagePacker out, byte @Nullable [] slots, RoaringBitmap statuses)
            throws IOException {
        List<RoaringBitmap> products = List.of(new RoaringBitmap(), new RoaringBitmap());
        if (slots != null) {
            new ImmutableRoaringBitmap(ByteBuffer.wrap(slots))
                    .stream().forEach(slot -> products.get(slot % 2).add(slot / 2));
        }
        out.packMapHeader(3);
        writeBitmap(out.packString("price"), products.get(0));
        writeBitmap(out.packString("stock"), products.get(1));
        writeBitmap(out.packString("stock-status"), statuses);
    }

    private static void writeBitmap(MessagePacker out, RoaringBitmap numbers) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(numbers.serializedSizeInBytes());
        numbers.serialize(bytes);
        out.packBinaryHeader(bytes.capacity()).writePayload(bytes.array());
    }
}
