package app.lote.sheet.format;

import java.util.function.LongConsumer;

/** Tells a listener that reading goes on, which is also the listener's chance to stop it. */
public final class ReadHeartbeat {
    private static final int ROWS_PER_BEAT = 1000;

    private LongConsumer listener;
    private long rows;

    public ReadHeartbeat(LongConsumer listener) {
        this.listener = listener;
    }

    public static ReadHeartbeat silent() {
        return new ReadHeartbeat(rows -> {});
    }

    public void setListener(LongConsumer newListener) {
        listener = newListener;
    }

    public void row() {
        if (++rows % ROWS_PER_BEAT == 0) {
            beat();
        }
    }

    public void beat() {
        listener.accept(rows);
    }
}
