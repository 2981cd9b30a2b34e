package app.lote.store.db;

import java.nio.ByteBuffer;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** Sets of numbers in Roaring's portable format. */
public final class Bitmaps {
    private Bitmaps() {}

    public static byte[] toBytes(RoaringBitmap numbers) {
        numbers.runOptimize();
        ByteBuffer bytes = ByteBuffer.allocate(numbers.serializedSizeInBytes());
        numbers.serialize(bytes);
        return bytes.array();
    }

    public static RoaringBitmap fromBytes(byte[] bytes) {
        return new ImmutableRoaringBitmap(ByteBuffer.wrap(bytes)).toRoaringBitmap();
    }
}
