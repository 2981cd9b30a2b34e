package app.lote.support;

import app.lote.text.Message;

/** The one way to refuse a number that is out of range. */
public final class Limits {
    private Limits() {}

    public static void require(String what, long value, long least, long most) {
        if (value < least || value > most) {
            throw Failure.of(Reason.INVALID, "core.out-of-range", Message.of("core.limit." + what), least, most, value);
        }
    }
}
