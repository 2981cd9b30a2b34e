package app.lote.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TerminalTest {
    private static final Charset DOS = Charset.forName("IBM850");

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Terminal terminal =
            new Terminal(new Invocation(List.of(), "", Map.of(), "en", DOS.name(), true, "key", null), out, out);

    @Test
    void signsThatTheEncodingLacksAreSpeltInAscii() {
        terminal.print("“Pão…” 5 → 6, Šálek");
        terminal.flush();

        assertThat(out.toString(DOS).strip()).isEqualTo("\"Pão...\" 5 -> 6, Sálek");
    }

    @Test
    void jsonMeansTheSameInAnyEncoding() {
        JsonPrimitive name = new JsonPrimitive("Pão 电 😀");

        terminal.print(name);
        terminal.flush();

        assertThat(JsonParser.parseString(out.toString(DOS))).isEqualTo(name);
    }
}
