package app.lote.sheet.survey;

import app.lote.sheet.format.Cell;
import app.lote.sheet.row.HashBuckets;
import app.lote.sheet.value.CleanText;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Counts the codes that stand on several rows. Each row is one long: 40 bits of its code's hash (8 more choose its
 * bucket), and 12 each for its price and stock. That is exact enough to decide whether to ask.
 */
final class RepeatCounter {

    private static final int VALUE_BITS = 12;
    private static final int VALUE_MASK = (1 << VALUE_BITS) - 1;
    private static final int CODE_SHIFT = 2 * VALUE_BITS;
    private static final int MOST_UNASKED = 20;
    private static final int ROWS_FOR_AN_EXAMPLE = 256;

    /**
     * @param differing the repeated codes whose rows give different prices or stock
     * @param example one of those, if the first rows have any
     */
    record Result(
            int codes,
            int repeated,
            int differing,
            @Nullable String example) {
        boolean needsAnAnswer() {
            return differing > MOST_UNASKED || differing * 2 > codes;
        }
    }

    private final HashBuckets rows = new HashBuckets();
    private final Map<String, Long> firstRows = new HashMap<>();
    private @Nullable String example;
    private @Nullable RepeatCounter tiers;
    private int codes;
    private int repeated;
    private int differing;

    /** A blank price or stock differs from no other. */
    void add(String code, Cell price, Cell stock) {
        long hash = HashBuckets.hash(code);
        long entry = (hash << 8 >>> CODE_SHIFT << CODE_SHIFT) | (digest(price) << VALUE_BITS) | digest(stock);
        rows.add(hash, entry);
        if (example == null && firstRows.size() < ROWS_FOR_AN_EXAMPLE) {
            Long earlier = firstRows.put(CleanText.excerpt(code), entry);
            example = earlier != null && differ(earlier, entry) ? CleanText.excerpt(code) : null;
        }
    }

    /** For a row that is added under its code and its tier, so that its code's other rows are still noticed. */
    void addTiered(String code) {
        tiers = tiers == null ? new RepeatCounter() : tiers;
        tiers.add(code, Cell.BLANK, Cell.BLANK);
    }

    /** Whether a code has several such rows. Can be asked once. */
    boolean hasTiers() {
        return tiers != null && tiers.count().repeated() > 0;
    }

    private static long digest(Cell cell) {
        return cell.isBlankAsNumber() ? 0 : 1 + (cell.text().hashCode() & Integer.MAX_VALUE) % (VALUE_MASK - 2);
    }

    /** Can be asked once. */
    Result count() {

        for (int bucket = 0; bucket < HashBuckets.COUNT; bucket++) {
            tally(rows.take(bucket));
        }
        return new Result(codes, repeated, differing, example);
    }

    /** The first entry of each code gathers what its rows have given. They meet in an open-addressed table. */
    private void tally(long[] entries) {
        int[] firsts = new int[Integer.highestOneBit(entries.length + 1) * 4];
        BitSet again = new BitSet();
        BitSet different = new BitSet();
        for (int i = 0; i < entries.length; i++) {
            int slot = (int) (entries[i] >>> CODE_SHIFT) & (firsts.length - 1);
            while (firsts[slot] != 0 && (entries[firsts[slot] - 1] ^ entries[i]) >>> CODE_SHIFT != 0) {
                slot = (slot + 1) & (firsts.length - 1);
            }
            int first = firsts[slot] - 1;
            if (first < 0) {
                firsts[slot] = i + 1;
                codes++;
            } else {
                again.set(first);
                if (differ(entries[first], entries[i])) {
                    different.set(first);
                }
                entries[first] |= entries[i];
            }
        }
        repeated += again.cardinality();
        differing += different.cardinality();
    }

    private static boolean differ(long entry, long other) {
        for (int shift = 0; shift < CODE_SHIFT; shift += VALUE_BITS) {
            long value = (entry >>> shift) & VALUE_MASK;
            long otherValue = (other >>> shift) & VALUE_MASK;
            if (value != 0 && otherValue != 0 && value != otherValue) {
                return true;
            }
        }
        return false;
    }
}
