package app.lote.store.catalog;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Spares a first import its look-ups: a catalog that was empty can hold only what this run has put there. It keeps a
 * bit for each SKU's hash, so it may suspect a SKU wrongly but never misses one.
 */
final class SeenSkuFilter {
    private static final int BITS = 25;
    /** Spreads the hashes of SKUs that differ only in their last digits. */
    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private final @Nullable BitSet met;

    SeenSkuFilter(boolean catalogIsEmpty) {
        met = catalogIsEmpty ? new BitSet(1 << BITS) : null;
    }

    /** Whether the catalog may hold this SKU. From then on it may. */
    boolean meet(String sku) {
        if (met == null) {
            return true;
        }
        int bit = (sku.hashCode() * GOLDEN_RATIO) >>> (Integer.SIZE - BITS);
        boolean before = met.get(bit);
        met.set(bit);
        return before;
    }
}
