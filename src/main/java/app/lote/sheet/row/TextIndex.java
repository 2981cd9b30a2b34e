package app.lote.sheet.row;

import app.lote.sheet.format.TextStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * A map from text to text for a million entries, which would not fit the heap as a {@code HashMap}: the texts go to a
 * {@link TextStore}, under an open-addressed table of their indexes.
 */
final class TextIndex implements AutoCloseable {

    /** Never part of a cell's text. */
    static final String SEPARATOR = "\0";

    private final TextStore entries = new TextStore();

    /** The key's hash in the upper half and its entry's index, plus one, in the lower. */
    private long[] slots = new long[64];

    private int keys;

    @Nullable
    String get(String key) {
        try {
            int slot = slotOf(key + SEPARATOR);
            return slots[slot] == 0 ? null : entryAt(slot).substring(key.length() + 1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void put(String key, String value) {
        try {
            String start = key + SEPARATOR;
            int slot = slotOf(start);
            entries.add(start + value);
            keys += slots[slot] == 0 ? 1 : 0;
            slots[slot] = ((long) hashOf(start) << 32) | entries.size();
            if (keys > slots.length / 4 * 3) {
                grow();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int hashOf(String start) {
        return (int) (HashBuckets.hash(start) >>> 32);
    }

    /** The key's slot, or the free one where it belongs. */
    private int slotOf(String start) throws IOException {
        int hash = hashOf(start);
        int slot = home(hash);
        while (slots[slot] != 0 && !(slots[slot] >> 32 == hash && entryAt(slot).startsWith(start))) {
            slot = (slot + 1) % slots.length;
        }
        return slot;
    }

    private int home(int hash) {
        return hash >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }

    private String entryAt(int slot) throws IOException {
        return entries.get((int) slots[slot] - 1);
    }

    private void grow() {
        long[] old = slots;
        slots = new long[old.length * 2];
        for (long entry : old) {
            if (entry != 0) {
                int slot = home((int) (entry >> 32));
                while (slots[slot] != 0) {
                    slot = (slot + 1) % slots.length;
                }
                slots[slot] = entry;
            }
        }
    }

    @Override
    public void close() {
        try {
            entries.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
