package app.lote.cli.command.source;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.source.Quote;
import app.lote.model.source.SourceProbeResult;
import app.lote.service.json.PublicJson;
import app.lote.service.settings.Sources;
import app.lote.text.Message;
import app.lote.text.Texts;
import com.google.gson.JsonObject;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "test")
final class SourceTestCommand extends LoteCommand {
    @Parameters(index = "0", paramLabel = "NAME", descriptionKey = "source-name")
    String name;

    @Parameters(index = "1", paramLabel = "SKU", descriptionKey = "code")
    String sku;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Sources sources = context.lote().sources();
        SourceProbeResult probe = sources.probe(
                sources.get(name), null, sku, terminal.invocation().environment());
        Message verdict = verdict(probe, terminal.texts());
        if (json) {
            terminal.print(asJson(probe));
        } else {
            probe.request().lines().forEach(line -> terminal.print("> " + Terminal.oneLine(line)));
            if (probe.status() != null) {
                terminal.print("< " + probe.status() + " (" + probe.took().toMillis() + " ms)");
            }
            probe.reply().lines().forEach(line -> terminal.print("< " + Terminal.oneLine(line)));
        }
        if (!(probe.quote() instanceof Quote.Found)) {
            terminal.say(verdict);
            return ExitStatus.FAILED;
        }
        if (!json) {
            terminal.print(verdict);
        }
        return ExitStatus.DONE;
    }

    private static Message verdict(SourceProbeResult probe, Texts texts) {
        if (probe.quote() instanceof Quote.Found found) {
            return Message.of("cli.source.price", texts.money(found.price(), found.currency()));
        }
        return probe.whyNoPrice();
    }

    private static JsonObject asJson(SourceProbeResult probe) {
        record ProbeJson(
                String request,
                @Nullable Integer status,
                String reply,
                long millis,
                @Nullable BigDecimal price,
                @Nullable String currency,
                @Nullable Message error) {}
        Quote.Found found = probe.quote() instanceof Quote.Found price ? price : null;
        return PublicJson.of(new ProbeJson(
                probe.request(),
                probe.status(),
                probe.reply(),
                probe.took().toMillis(),
                found == null ? null : found.price(),
                found == null ? null : found.currency(),
                found == null ? probe.whyNoPrice() : null));
    }
}
