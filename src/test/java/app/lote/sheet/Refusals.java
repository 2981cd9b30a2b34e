package app.lote.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Texts;
import java.util.List;
import java.util.Locale;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

final class Refusals {
    private Refusals() {}

    /** Also words the message in every way that a user may meet it, which fails on a faulty pattern. */
    static void assertRefused(ThrowingCallable reading, Reason reason, String... says) {
        Failure failure = catchThrowableOfType(Failure.class, reading);
        assertThat(failure).hasMessageContainingAll(says);
        assertThat(failure.reason()).isEqualTo(reason);
        for (Locale locale : List.of(Locale.US, Texts.PORTUGUESE)) {
            assertThat(Texts.forTerminal(locale).get(failure.message())).doesNotContain("{");
            assertThat(Texts.forWindow(locale).get(failure.message())).doesNotContain("{", "--");
        }
    }
}
