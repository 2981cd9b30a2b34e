package app.lote.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.cli.Cli;
import app.lote.cli.command.CommandContext;
import app.lote.cli.output.Invocation;
import app.lote.cli.output.Terminal;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** Runs terminal commands in this process, on a fixture's Lote. */
public final class Commands {
    private Commands() {}

    public record Result(int status, String out, String err) {
        public JsonObject json() {
            return JsonParser.parseString(out).getAsJsonObject();
        }

        public List<JsonObject> jsonLines() {
            return out.lines()
                    .map(line -> JsonParser.parseString(line).getAsJsonObject())
                    .toList();
        }
    }

    /** Paths count from the fixture's home. A tilde is a space within an argument. */
    public static Result run(LoteFixture lote, String line, Locale locale, Map<String, String> environment) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Invocation invocation = new Invocation(
                Stream.of(line.split(" ")).map(word -> word.replace('~', ' ')).toList(),
                lote.home.toString(),
                environment,
                locale.toLanguageTag(),
                "UTF-8",
                false,
                UUID.randomUUID().toString(),
                null);
        Cli cli = new Cli(new Terminal(invocation, out, err));
        int status = cli.parse().orElseGet(() -> cli.run(new CommandContext(lote.services(), lote::work, doors -> {})));
        return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    public static Result run(LoteFixture lote, String line) {
        return run(lote, line, Locale.US, lote.environment);
    }

    /** Fails the test unless the command ends with that status. */
    public static Result expect(LoteFixture lote, int status, String line) {
        Result result = run(lote, line);
        assertThat(result.status()).as("lote %s: %s", line, result.err()).isEqualTo(status);
        return result;
    }
}
