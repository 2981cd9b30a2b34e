package app.lote.model.origin;

import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a test of an origin or a mailbox has found.
 *
 * @param untrusted the fingerprint that the server showed, if it was refused for that
 */
public record TestResult(
        Outcome outcome, List<Message> lines, @Nullable String untrusted) {
    public enum Outcome implements Keyed {
        GOOD,
        /** It works, but no list would be saved by itself now. */
        DOUBTFUL,
        FAILED
    }

    public static TestResult of(boolean good, List<Message> lines) {
        return new TestResult(good ? Outcome.GOOD : Outcome.DOUBTFUL, lines, null);
    }

    public static TestResult failed(Failure why, @Nullable String untrusted) {
        return new TestResult(Outcome.FAILED, List.of(why.message()), untrusted);
    }
}
