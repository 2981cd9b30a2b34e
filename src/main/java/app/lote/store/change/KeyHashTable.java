package app.lote.store.change;

import java.util.Arrays;

/**
 * From the hash of a SKU or a barcode to the numbers of the products that may have it, in about twelve bytes a product. It is open
 * addressing in arrays of longs, each a hash and a number. The hash ignores case, so a lookup also meets the SKUs that
 * differ only by that.
 */
public final class KeyHashTable {
    /** Many small tables grow one at a time, where one large table would need its size twice over. */
    private static final int SEGMENTS = 256;

    private static final int ASCII_END = 0x80;
    private static final int ASCII_CASE_BIT = 0x20;
    private static final int[] NO_NUMBERS = {};

    private final long[][] segments = new long[SEGMENTS][16];
    private final int[] sizes = new int[SEGMENTS];

    public static int hash(String key) {
        long hash = 0;
        for (int i = 0, length = key.length(); i < length; i++) {
            char c = key.charAt(i);
            hash = (hash + ((c < ASCII_END ? c : Character.toLowerCase(c)) | ASCII_CASE_BIT)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> Integer.SIZE;
        }
        return (int) hash;
    }

    public void add(int hash, int number) {
        int segment = hash & (SEGMENTS - 1);
        long[] slots = segments[segment];
        if (++sizes[segment] > slots.length * 4L / 5) {
            long[] larger = new long[slots.length * 3 / 2];
            for (long slot : slots) {
                if (slot != 0) {
                    place(larger, slot);
                }
            }
            slots = larger;
            segments[segment] = larger;
        }
        place(slots, ((long) hash << Integer.SIZE) | number);
    }

    public int[] candidates(int hash) {
        long[] slots = segments[hash & (SEGMENTS - 1)];
        int[] numbers = NO_NUMBERS;
        for (int at = home(slots, hash); slots[at] != 0; at = at + 1 == slots.length ? 0 : at + 1) {
            if ((int) (slots[at] >> Integer.SIZE) == hash) {
                numbers = Arrays.copyOf(numbers, numbers.length + 1);
                numbers[numbers.length - 1] = (int) slots[at];
            }
        }
        return numbers;
    }

    private static void place(long[] slots, long slot) {
        int at = home(slots, (int) (slot >> Integer.SIZE));
        while (slots[at] != 0) {
            at = at + 1 == slots.length ? 0 : at + 1;
        }
        slots[at] = slot;
    }

    private static int home(long[] slots, int hash) {
        return (int) ((Integer.toUnsignedLong(hash) * slots.length) >>> Integer.SIZE);
    }
}
