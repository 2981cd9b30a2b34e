package app.lote.sheet;

import java.util.function.LongConsumer;

/** Tells a listener that reading goes on, which is also the listener's chance to stop it. */
final class Pulse {
    private static final int ROWS_A_BEAT = 1000;

    private LongConsumer listener;
    private long rows;

    Pulse(LongConsumer listener) {
        this.listener = listener;
    }

    static Pulse unheard() {
        return new Pulse(rows -> {});
    }

    void tell(LongConsumer newListener) {
        listener = newListener;
    }

    void row() {
        if (++rows % ROWS_A_BEAT == 0) {
            beat();
        }
    }

    void beat() {
        listener.accept(rows);
    }
}
