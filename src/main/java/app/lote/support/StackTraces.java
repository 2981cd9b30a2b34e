package app.lote.support;

import java.util.Arrays;

/** Describes an error for the log where its message may quote a secret or a URL. */
public final class StackTraces {
    private StackTraces() {}

    public static String withoutMessage(Throwable error) {
        return error.getClass().getName() + " at " + Arrays.toString(error.getStackTrace());
    }
}
