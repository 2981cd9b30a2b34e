package app.lote.store.catalog;

/** One row of one import as a single number, which sorts by import and then by row. */
public final class RowKey {
    private static final int ROW_BITS = 24;

    private RowKey() {}

    public static long of(long importId, int row) {
        return (importId << ROW_BITS) + row;
    }

    public static long first(long importId) {
        return of(importId, 0);
    }

    public static long last(long importId) {
        return first(importId + 1) - 1;
    }

    static long importOf(long key) {
        return key >> ROW_BITS;
    }

    public static int rowOf(long key) {
        return (int) (key - first(importOf(key)));
    }
}
