package app.lote.model.shop;

import app.lote.text.Message;

/** What is to happen to one price or one stock in a shop. */
public sealed interface Decision {
    Decision NOTHING = new Nothing();

    /** Whether the shop has all that it is to get, so that nothing is left to send, accept or try again. */
    static boolean leavesNothingOpen(Decision decision) {
        return decision instanceof Nothing || decision instanceof Agree;
    }

    /** Nothing is sent, and there is nothing to say. */
    record Nothing() implements Decision {}

    /** The shop already shows what it should. */
    record Agree(Agreement agreement) implements Decision {}

    record Send(FieldWrite write) implements Decision {}

    /** It is sent only once the user accepts it. */
    record Hold(FieldWrite write, Message why) implements Decision {}

    record Skip(Message why) implements Decision {}

    record Reject(Message why) implements Decision {}
}
