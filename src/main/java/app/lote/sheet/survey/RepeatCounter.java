package app.lote.sheet.survey;

import app.lote.sheet.format.Cell;
import app.lote.sheet.row.HashBuckets;
import app.lote.sheet.value.CleanText;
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

    /** A blank price or stock differs from no other. */
    void add(String code, Cell price, Cell stock) {
        long hash = HashBuckets.hash(code);
        long entry = (hash << 8 >>> CODE_SHIFT << CODE_SHIFT) | (digest(price) << VALUE_BITS) | digest(stock);
        rows.add(hash, entry);
        if (example == null && firstRows.size() < ROWS_FOR_AN_EXAMPLE) {
            Long earlier = firstRows.put(CleanText.excerpt(code), entry);
            example = earlier != null && earlier != entry ? CleanText.excerpt(code) : null;
        }
    }

    private static long digest(Cell cell) {
        return cell.isBlankAsNumber() ? 0 : 1 + (cell.text().hashCode() & Integer.MAX_VALUE) % (VALUE_MASK - 2);
    }

    /** Can be asked once. */
    Result count() {
        int codes = 0;
        int repeated = 0;
        int differing = 0;
        for (int bucket = 0; bucket < HashBuckets.COUNT; bucket++) {
            long[] sorted = rows.takeSorted(bucket);
            for (int start = 0; start < sorted.length; codes++) {
                int end = start + 1;
                while (end < sorted.length && (sorted[end] ^ sorted[start]) >>> CODE_SHIFT == 0) {
                    end++;
                }
                if (end > start + 1) {
                    repeated++;
                    differing += differ(sorted, start, end, 0) || differ(sorted, start, end, VALUE_BITS) ? 1 : 0;
                }
                start = end;
            }
        }
        return new Result(codes, repeated, differing, example);
    }

    private static boolean differ(long[] entries, int start, int end, int shift) {
        long seen = 0;
        for (int i = start; i < end; i++) {
            long value = (entries[i] >>> shift) & VALUE_MASK;
            if (value != 0 && seen != 0 && value != seen) {
                return true;
            }
            seen = value == 0 ? seen : value;
        }
        return false;
    }
}
