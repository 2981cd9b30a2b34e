package app.lote.sheet.row;

import java.util.Arrays;

/**
 * Gathers a number for each row, so that equal codes meet in one bucket, which is small enough for the processor's
 * cache. In 256 separate arrays, five million take some 50 MB, and growing never needs room for a second copy of all.
 */
public final class HashBuckets {

    public static final int COUNT = 256;

    private static final long[] EMPTY = {};

    private final long[][] buckets = new long[COUNT][];
    private final int[] sizes = new int[COUNT];

    public HashBuckets() {
        Arrays.fill(buckets, EMPTY);
    }

    /** FNV-1a with a final mix. At 64 bits, two of five million codes share a hash in one file of a million. */
    public static long hash(String text) {
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
        }
        hash = (hash ^ (hash >>> 32)) * 0xd6e8feb86659fd93L;
        return hash ^ (hash >>> 32);
    }

    /** Into the bucket that the top byte of {@code hash} names. */
    public void add(long hash, long entry) {
        int bucket = (int) (hash >>> 56);
        int size = sizes[bucket]++;
        if (size == buckets[bucket].length) {
            buckets[bucket] = Arrays.copyOf(buckets[bucket], size + size / 2 + 16);
        }
        buckets[bucket][size] = entry;
    }

    /** A bucket's entries. It is empty afterwards. */
    public long[] take(int bucket) {
        long[] entries = Arrays.copyOf(buckets[bucket], sizes[bucket]);
        buckets[bucket] = EMPTY;
        sizes[bucket] = 0;

        return entries;
    }
}
