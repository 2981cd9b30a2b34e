package app.lote.store.migration;

import java.util.function.IntConsumer;

/** Turns the rows that a step has copied into a percentage of the whole migration. */
final class MigrationProgress {
    private final IntConsumer listener;
    private final int from;
    private final int to;
    private long rows = 1;
    private long done;
    private int told;

    MigrationProgress(IntConsumer listener, int from, int to) {
        this.listener = listener;
        this.from = from;
        this.to = to;
        this.told = from;
    }

    void expect(long count) {
        rows = Math.max(1, count);
    }

    void advance(int count) {
        done = Math.min(rows, done + count);
        int percent = from + (int) ((to - from) * done / rows);
        if (percent > told) {
            told = percent;
            listener.accept(percent);
        }
    }
}
