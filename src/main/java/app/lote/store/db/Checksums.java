package app.lote.store.db;

import java.math.BigDecimal;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** The checksums that are stored beside data. They are part of the stored format. */
public final class Checksums {
    private static final int MULTIPLIER = 0x9E3779B1;

    private Checksums() {}

    public static int of(byte[] bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    public static byte[] verified(byte[] bytes, int checksum, String what) {
        DamagedDataException.unless(of(bytes) == checksum, what);
        return bytes;
    }

    /** Adds a column's value to its row's checksum. It uses only hash codes that Java specifies. */
    public static int add(int sum, @Nullable Object value) {
        int hash = value instanceof BigDecimal number
                ? 31 * number.unscaledValue().intValue() + number.scale()
                : Objects.hashCode(value);
        return (sum + hash) * MULTIPLIER + (value == null ? 1 : 2);
    }
}
