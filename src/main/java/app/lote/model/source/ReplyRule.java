package app.lote.model.source;

import app.lote.support.Keyed;
import java.util.List;

/**
 * For a service that reports trouble in its reply's body instead of its status.
 *
 * @param pointer a JSON Pointer from the reply's root
 * @param values any of which, standing there as text or as a number, has that meaning
 */
public record ReplyRule(String pointer, List<String> values, Meaning meaning) {
    public ReplyRule {
        values = List.copyOf(values);
    }

    public enum Meaning implements Keyed {
        THROTTLED,
        NOT_FOUND,
        /** As status 503. */
        DOWN,
        /** The secret is not accepted. */
        REFUSED,
        WRONG_ADDRESS
    }
}
