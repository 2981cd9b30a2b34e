package app.lote.sheet.format;

import java.util.BitSet;
import java.util.Set;
import java.util.stream.Collectors;

/** Gathers the columns that a sheet hides. Those past the limit hold nothing, and are not kept. */
public final class HiddenColumns {
    private final BitSet columns = new BitSet();

    /** Columns count from 0, and both ends are included. */
    public void add(long first, long last) {
        long end = Math.min(last + 1, SheetLimit.COLUMNS.most());
        if (first >= 0 && first < end) {
            columns.set((int) first, (int) end);
        }
    }

    public Set<Integer> toSet() {
        return columns.stream().boxed().collect(Collectors.toUnmodifiableSet());
    }
}
