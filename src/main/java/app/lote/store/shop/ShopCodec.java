package app.lote.store.shop;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Value;
import app.lote.model.shop.Agreement;
import app.lote.model.shop.FieldWrite;
import app.lote.model.shop.ItemLink;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.remote.ItemRef;
import app.lote.store.catalog.ValueCodec;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** Links and writes in MessagePack, and sets of numbers as Roaring bitmaps. */
public final class ShopCodec {
    private ShopCodec() {}

    static byte[] toBytes(RoaringBitmap numbers) {
        numbers.runOptimize();
        ByteBuffer bytes = ByteBuffer.allocate(numbers.serializedSizeInBytes());
        numbers.serialize(bytes);
        return bytes.array();
    }

    /** Empty for null. */
    static RoaringBitmap numbers(byte @Nullable [] bytes) {
        return bytes == null
                ? new RoaringBitmap()
                : new ImmutableRoaringBitmap(ByteBuffer.wrap(bytes)).toRoaringBitmap();
    }

    /** For a job's spec, which is JSON. */
    public static String toText(RoaringBitmap numbers) {
        return Base64.getEncoder().encodeToString(toBytes(numbers));
    }

    public static RoaringBitmap numbers(String text) {
        return numbers(Base64.getDecoder().decode(text));
    }

    static byte[] toBytes(ItemLink link) {
        return ValueCodec.pack(out -> {
            out.packString(link.remoteId());
            write(out, link.price());
            write(out, link.stock());
        });
    }

    static ItemLink link(byte[] bytes) {
        return ValueCodec.unpack(bytes, in -> new ItemLink(in.unpackString(), agreement(in), agreement(in)));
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
                        agreement(in)));
    }

    private static void write(MessagePacker out, Agreement agreement) throws IOException {
        ValueCodec.write(out.packBoolean(agreement.reached()), agreement.value());
        out.packInt(agreement.withheld().size());
        for (Agreement.Withheld withheld : agreement.withheld()) {
            ValueCodec.write(out, withheld.value());
            out.packBoolean(withheld.undone());
        }
    }

    private static Agreement agreement(MessageUnpacker in) throws IOException {
        boolean reached = in.unpackBoolean();
        Value value = ValueCodec.read(in);
        List<Agreement.Withheld> withheld = new ArrayList<>();
        for (int left = in.unpackInt(); left > 0; left--) {
            withheld.add(new Agreement.Withheld(requireNonNull(ValueCodec.read(in)), in.unpackBoolean()));
        }
        return new Agreement(reached, value, List.copyOf(withheld));
    }
}
