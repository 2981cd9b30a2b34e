package app.lote.cli.output;

import app.lote.model.origin.TestResult;
import app.lote.service.json.PublicJson;
import app.lote.text.Message;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a test of an origin or a mailbox has found, for a person or as JSON. */
public final class TestPrinter {
    private record ResultJson(
            TestResult.Outcome outcome,
            List<Message> lines,
            @Nullable String untrusted) {}

    private TestPrinter() {}

    /** Returns the exit status. The subject says, in JSON, what was tested. */
    public static int print(TestResult result, Map<String, Object> subject, Terminal terminal, boolean json) {
        if (json) {
            terminal.print(
                    PublicJson.of(subject, new ResultJson(result.outcome(), result.lines(), result.untrusted())));
        } else if (result.outcome() == TestResult.Outcome.FAILED) {
            result.lines().forEach(terminal::say);
        } else {
            result.lines().forEach(terminal::print);
        }
        return switch (result.outcome()) {
            case GOOD -> ExitStatus.DONE;
            case DOUBTFUL -> ExitStatus.ROWS_REJECTED;
            case FAILED -> ExitStatus.FAILED;
        };
    }
}
