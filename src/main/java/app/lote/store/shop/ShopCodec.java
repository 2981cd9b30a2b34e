package app.lote.store.shop;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Value;
import app.lote.model.shop.Agreement;
import app.lote.model.shop.FieldWrite;
import app.lote.model.shop.ItemAgreement;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.Sale;
import app.lote.store.catalog.ValueCodec;
import app.lote.store.db.Bitmaps;
import app.lote.store.db.DamagedDataException;
import app.lote.support.Keyed;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;
import org.roaringbitmap.RoaringBitmap;

/** Agreements, writes and notes in MessagePack. Fields are written by their keys, so a new one changes no stored record. */
public final class ShopCodec {
    private ShopCodec() {}

    /** For a job's spec, which is JSON. */
    public static String toText(FieldSet fields) {
        return Base64.getEncoder().encodeToString(ValueCodec.pack(out -> write(out, fields)));
    }

    public static FieldSet fieldSet(String text) {
        return ValueCodec.unpack(Base64.getDecoder().decode(text), ShopCodec::fieldSet);
    }

    static byte[] toBytes(ShopNotes notes) {
        return ValueCodec.pack(out -> {
            write(out.packInt(notes.decimals()).packBoolean(notes.addsTax()), notes.unsendable());
            write(out, notes.listed());
            write(out, notes.sellingAtZero());
            write(out.packLong(notes.needless().upToJob()), notes.needless().products());
        });
    }

    static ShopNotes notes(byte[] bytes) {
        return ValueCodec.unpack(
                bytes,
                in -> new ShopNotes(
                        in.unpackInt(),
                        in.unpackBoolean(),
                        fieldSet(in),
                        fieldSet(in),
                        bitmap(in),
                        new ShopNotes.NeedlessRestocks(in.unpackLong(), bitmap(in))));
    }

    static byte[] toBytes(ItemAgreement item) {
        return ValueCodec.pack(out -> {
            out.packString(item.remoteId()).packMapHeader(item.fields().size());
            for (Map.Entry<ShopField, Agreement> field : item.fields().entrySet()) {
                write(out.packString(field.getKey().key()), field.getValue());
            }
        });
    }

    static ItemAgreement itemAgreement(byte[] bytes) {
        return ValueCodec.unpack(bytes, in -> {
            String remoteId = in.unpackString();
            Map<ShopField, Agreement> fields = new EnumMap<>(ShopField.class);
            for (int left = in.unpackMapHeader(); left > 0; left--) {
                fields.put(constant(ShopField.class, in.unpackString()), agreement(in));
            }
            return new ItemAgreement(remoteId, fields);
        });
    }

    static <E extends Enum<E> & Keyed> E constant(Class<E> type, String key) {
        return Keyed.find(type, key).orElseThrow(() -> new DamagedDataException("a shop's record names " + key));
    }

    static byte[] toBytes(FieldWrite write) {
        return ValueCodec.pack(out -> {
            out.packString(write.item().id());
            ValueCodec.writeText(out, write.item().parent());
            out.packString(write.item().detail());
            ValueCodec.write(out, write.before());
            ValueCodec.write(out, write.after());
            out.packInt(write.decimals());
            write(out, write.former());
            write(out, write.onArrival());
            for (Sale sale : write.sales()) {
                out.packString(sale.item())
                        .packString(sale.price().toPlainString())
                        .packBoolean(sale.running());
                ValueCodec.writeText(out, Objects.toString(sale.from(), null));
                ValueCodec.writeText(out, Objects.toString(sale.until(), null));
            }
        });
    }

    static FieldWrite fieldWrite(ShopField field, byte[] bytes) {
        return ValueCodec.unpack(
                bytes,
                in -> new FieldWrite(
                        field,
                        new ItemRef(in.unpackString(), ValueCodec.readText(in), in.unpackString()),
                        ValueCodec.read(in),
                        ValueCodec.read(in),
                        in.unpackInt(),
                        agreement(in),
                        agreement(in),
                        sales(in)));
    }

    /** They end the record, and few writes have any. */
    private static List<Sale> sales(MessageUnpacker in) throws IOException {
        List<Sale> sales = new ArrayList<>();
        while (in.hasNext()) {
            sales.add(new Sale(
                    in.unpackString(),
                    new BigDecimal(in.unpackString()),
                    in.unpackBoolean(),
                    instant(in),
                    instant(in)));
        }
        return List.copyOf(sales);
    }

    private static @Nullable Instant instant(MessageUnpacker in) throws IOException {
        String text = ValueCodec.readText(in);
        return text == null ? null : Instant.parse(text);
    }

    private static void write(MessagePacker out, Agreement agreement) throws IOException {
        ValueCodec.write(out.packBoolean(agreement.reached()), agreement.value());
        ValueCodec.write(out, new Value.Quantity(agreement.sold()));
        if (agreement.cutCount() != null) {
            ValueCodec.write(out, agreement.cutCount());
        }
        out.packInt(agreement.withheld().size());
        for (Agreement.Withheld withheld : agreement.withheld()) {
            ValueCodec.write(out, withheld.value());
            out.packString(withheld.cause().key());
        }
    }

    private static void write(MessagePacker out, FieldSet fields) throws IOException {
        out.packMapHeader(ShopField.ALL.size());
        for (ShopField field : ShopField.ALL) {
            write(out.packString(field.key()), fields.productsWith(field));
        }
    }

    private static void write(MessagePacker out, RoaringBitmap numbers) throws IOException {
        byte[] bytes = Bitmaps.toBytes(numbers);
        out.packBinaryHeader(bytes.length).writePayload(bytes);
    }

    private static FieldSet fieldSet(MessageUnpacker in) throws IOException {
        FieldSet fields = new FieldSet();
        for (int left = in.unpackMapHeader(); left > 0; left--) {
            fields.productsWith(constant(ShopField.class, in.unpackString())).or(bitmap(in));
        }
        return fields;
    }

    private static RoaringBitmap bitmap(MessageUnpacker in) throws IOException {
        return Bitmaps.fromBytes(in.readPayload(in.unpackBinaryHeader()));
    }

    private static Agreement agreement(MessageUnpacker in) throws IOException {
        boolean reached = in.unpackBoolean();
        Value value = ValueCodec.read(in);
        BigDecimal sold = ShopField.amountOf(requireNonNull(ValueCodec.read(in)));
        Value cutCount = in.getNextFormat().getValueType().isIntegerType() ? null : ValueCodec.read(in);
        List<Agreement.Withheld> withheld = new ArrayList<>();
        for (int left = in.unpackInt(); left > 0; left--) {
            withheld.add(new Agreement.Withheld(
                    requireNonNull(ValueCodec.read(in)), constant(Agreement.Cause.class, in.unpackString())));
        }
        return new Agreement(reached, value, sold, cutCount, List.copyOf(withheld));
    }
}
