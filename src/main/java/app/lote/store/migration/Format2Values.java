package app.lote.store.migration;

import app.lote.store.db.DamagedDataException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;
import org.msgpack.value.ArrayValue;
import org.msgpack.value.Value;
import org.msgpack.value.ValueFactory;

/**
 * Format 2's keys, checksums and values. A value is MessagePack: nil, a string, true, a quantity as [digits, scale], or a
 * price as [digits, scale, currency].
 */
final class Format2Values {
    static final Value NONE = ValueFactory.newNil();
    static final Value ON = ValueFactory.newBoolean(true);

    private Format2Values() {}

    /** Of a catalog and a product's number, a job and a row, or the like. */
    static long key(long owner, int number) {
        return (owner << Integer.SIZE) | number;
    }

    static int ownerOf(long key) {
        return (int) (key >> Integer.SIZE);
    }

    static Value text(@Nullable String text) {
        return text == null ? NONE : ValueFactory.newString(text);
    }

    static Value quantity(@Nullable BigDecimal number) {
        return number == null ? NONE : ValueFactory.newArray(digitsOf(number), scaleOf(number));
    }

    static Value price(@Nullable BigDecimal amount, @Nullable String currency) {
        return amount == null ? NONE : ValueFactory.newArray(digitsOf(amount), scaleOf(amount), text(currency));
    }

    static @Nullable String textOf(Value value) {
        return value.isNilValue() ? null : value.asStringValue().asString();
    }

    /** Of a quantity or a price. */
    static BigDecimal numberOf(ArrayValue value) {
        return new BigDecimal(
                new BigInteger(value.get(0).toString()),
                value.get(1).asIntegerValue().toInt());
    }

    static byte[] toBytes(Value value) {
        try (MessageBufferPacker out = MessagePack.newDefaultBufferPacker()) {
            out.packValue(value);
            return out.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static int checksumOf(byte[] bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    static byte[] verified(byte[] bytes, int checksum) {
        DamagedDataException.unless(checksumOf(bytes) == checksum, "a record's checksum");
        return bytes;
    }

    /** Adds a column's value to its row's checksum. */
    static int add(int sum, @Nullable Object value) {
        int hash = Objects.hashCode(value);
        if (value instanceof BigDecimal number) {
            BigDecimal plain = number.stripTrailingZeros();
            hash = 31 * plain.unscaledValue().intValue() + plain.scale();
        }
        return (sum + hash) * 0x9E3779B1 + (value == null ? 1 : 2);
    }

    /** MessagePack's integers end at 64 bits, so longer digits are a string. */
    private static Value digitsOf(BigDecimal number) {
        BigInteger digits = number.stripTrailingZeros().unscaledValue();
        return digits.bitLength() < Long.SIZE ? ValueFactory.newInteger(digits.longValue()) : text(digits.toString());
    }

    private static Value scaleOf(BigDecimal number) {
        return ValueFactory.newInteger(number.stripTrailingZeros().scale());
    }
}
