package app.lote.store.catalog;

import app.lote.model.change.Value;
import app.lote.store.db.DamagedDataException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePackException;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;
import org.msgpack.core.buffer.ArrayBufferInput;

/** A field's value in MessagePack: nil, a string, true, a tie's number, {number: [variants]}, [digits, scale] or [digits, scale, currency]. */
public final class ValueCodec {
    private static final int QUANTITY_ITEMS = 2;
    private static final int PRICE_ITEMS = 3;

    /** Each unpacker allocates this buffer, although text in an array is decoded without it. */
    private static final MessagePack.UnpackerConfig UNPACKERS =
            new MessagePack.UnpackerConfig().withStringDecoderBufferSize(64);

    private ValueCodec() {}

    /** Writes to a packer. */
    @FunctionalInterface
    public interface Packing {
        void to(MessagePacker out) throws IOException;
    }

    /** Reads from an unpacker. */
    @FunctionalInterface
    public interface Unpacking<T> {
        T from(MessageUnpacker in) throws IOException;
    }

    public static byte[] pack(Packing packing) {
        return pack(MessagePack.newDefaultBufferPacker(), packing);
    }

    /** A packer brings a buffer of its own, so many small values are better packed with one. */
    static byte[] pack(MessageBufferPacker out, Packing packing) {
        try {
            out.clear();
            packing.to(out);
            return out.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static <T> T unpack(byte[] bytes, Unpacking<T> unpacking) {
        return unpack(newUnpacker(), bytes, 0, bytes.length, unpacking);
    }

    /** An unpacker brings a text decoder of its own, so many small values are better unpacked with one. */
    static MessageUnpacker newUnpacker() {
        return UNPACKERS.newUnpacker(new byte[0]);
    }

    static <T> T unpack(MessageUnpacker in, byte[] bytes, int offset, int length, Unpacking<T> unpacking) {
        try {
            in.reset(new ArrayBufferInput(bytes, offset, length));
            return unpacking.from(in);
        } catch (IOException | MessagePackException e) {
            throw new DamagedDataException("a stored value cannot be read: " + e);
        }
    }

    public static byte[] toBytes(@Nullable Value value) {
        return pack(out -> write(out, value));
    }

    public static @Nullable Value fromBytes(byte[] bytes) {
        return unpack(bytes, in -> Optional.ofNullable(read(in))).orElse(null);
    }

    public static void write(MessagePacker out, @Nullable Value value) throws IOException {
        if (value instanceof Value.Text text) {
            out.packString(text.text());
        } else if (value instanceof Value.Quantity quantity) {
            writeNumber(out.packArrayHeader(QUANTITY_ITEMS), quantity.number());
        } else if (value instanceof Value.Price price) {
            writeNumber(out.packArrayHeader(PRICE_ITEMS), price.amount());
            writeText(out, price.currency());
        } else if (value instanceof Value.Tie tie && tie.variants().isEmpty()) {
            out.packInt(tie.product());
        } else if (value instanceof Value.Tie tie) {
            out.packMapHeader(1)
                    .packInt(tie.product())
                    .packArrayHeader(tie.variants().size());
            for (int variant : tie.variants()) {
                out.packInt(variant);
            }
        } else if (value == Value.Flag.ON) {
            out.packBoolean(true);
        } else {
            out.packNil();
        }
    }

    public static @Nullable Value read(MessageUnpacker in) throws IOException {
        return switch (in.getNextFormat().getValueType()) {
            case STRING -> new Value.Text(in.unpackString());
            case INTEGER -> new Value.Tie(in.unpackInt());
            case MAP -> readTieWithVariants(in);
            case ARRAY ->
                in.unpackArrayHeader() == QUANTITY_ITEMS
                        ? new Value.Quantity(readNumber(in))
                        : new Value.Price(readNumber(in), readText(in));
            default -> in.tryUnpackNil() || !in.unpackBoolean() ? null : Value.Flag.ON;
        };
    }

    public static void writeText(MessagePacker out, @Nullable String text) throws IOException {
        if (text == null) {
            out.packNil();
        } else {
            out.packString(text);
        }
    }

    public static @Nullable String readText(MessageUnpacker in) throws IOException {
        return in.tryUnpackNil() ? null : in.unpackString();
    }

    private static Value.Tie readTieWithVariants(MessageUnpacker in) throws IOException {
        in.unpackMapHeader();
        int product = in.unpackInt();
        List<Integer> variants = new ArrayList<>();
        for (int left = in.unpackArrayHeader(); left > 0; left--) {
            variants.add(in.unpackInt());
        }
        return new Value.Tie(product, variants);
    }

    /** MessagePack's integers end at 64 bits, so longer digits are a string. */
    static void writeNumber(MessagePacker out, BigDecimal number) throws IOException {
        BigInteger digits = number.unscaledValue();
        if (digits.bitLength() < Long.SIZE) {
            out.packLong(digits.longValue());
        } else {
            out.packString(digits.toString());
        }
        out.packInt(number.scale());
    }

    static BigDecimal readNumber(MessageUnpacker in) throws IOException {
        return in.getNextFormat().getValueType().isStringType()
                ? new BigDecimal(new BigInteger(in.unpackString()), in.unpackInt())
                : BigDecimal.valueOf(in.unpackLong(), in.unpackInt());
    }
}
