package app.lote.ui.background;

import javafx.event.Event;
import javafx.event.EventType;

/** Fired at the window to end Lote, which a request to close the window may not do. */
public final class QuitRequest extends Event {
    public static final EventType<QuitRequest> TYPE = new EventType<>(Event.ANY, "LOTE_QUIT");

    private static final long serialVersionUID = 1;

    public QuitRequest() {
        super(TYPE);
    }
}
