package app.lote.service;

import app.lote.model.Failure;
import org.jspecify.annotations.Nullable;

/** How a run ended: at the end of its work, by a failure, or because it was told to. */
record Ending(boolean complete, @Nullable Failure failure) {
    static final Ending COMPLETE = new Ending(true, null);
    static final Ending STOPPED = new Ending(false, null);

    static Ending failed(Failure failure) {
        return new Ending(false, failure);
    }
}
