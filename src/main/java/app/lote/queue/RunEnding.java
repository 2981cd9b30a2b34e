package app.lote.queue;

import app.lote.support.Failure;
import org.jspecify.annotations.Nullable;

/** How a run ended: at the end of its work, by a failure, or because it was told to. */
record RunEnding(boolean complete, @Nullable Failure failure) {
    static final RunEnding COMPLETE = new RunEnding(true, null);
    static final RunEnding STOPPED = new RunEnding(false, null);

    static RunEnding failed(Failure failure) {
        return new RunEnding(false, failure);
    }
}
