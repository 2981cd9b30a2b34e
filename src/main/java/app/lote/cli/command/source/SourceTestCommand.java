package app.lote.cli.command.source;

import app.lote.cli.ExitStatus;
import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.Terminal;
import app.lote.model.source.Quote;
import app.lote.model.source.SourceProbeResult;
import app.lote.service.Sources;
import app.lote.service.json.PublicJson;
import app.lote.text.Message;
import app.lote.text.Texts;
import com.google.gson.JsonObject;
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
        SourceProbeResult test =
                sources.test(sources.get(name), null, sku, terminal.invocation().environment());
        Message verdict = verdict(test, terminal.texts());
        if (json) {
            terminal.print(asJson(test));
        } else {
            test.request().lines().forEach(line -> terminal.print("> " + Terminal.oneLine(line)));
            if (test.status() != null) {
                terminal.print("< " + test.status() + " (" + test.took().toMillis() + " ms)");
            }
            test.reply().lines().forEach(line -> terminal.print("< " + Terminal.oneLine(line)));
        }
        if (!(test.quote() instanceof Quote.Found)) {
            terminal.say(verdict);
            return ExitStatus.FAILED;
        }
        if (!json) {
            terminal.print(verdict);
        }
        return ExitStatus.DONE;
    }

    private static Message verdict(SourceProbeResult test, Texts texts) {
        if (test.quote() instanceof Quote.Found found) {
            String currency = found.currency() == null ? "" : " " + found.currency();
            return Message.of("cli.source.price", texts.price(found.price()) + currency);
        }
        return test.whyNoPrice();
    }

    private static JsonObject asJson(SourceProbeResult test) {
        JsonObject object = new JsonObject();
        object.addProperty("request", test.request());
        object.addProperty("status", test.status());
        object.addProperty("reply", test.reply());
        object.addProperty("millis", test.took().toMillis());
        Quote.Found found = test.quote() instanceof Quote.Found price ? price : null;
        object.add("price", found == null ? null : PublicJson.number(found.price()));
        object.addProperty("currency", found == null ? null : found.currency());
        object.addProperty("error", found == null ? Texts.english().get(test.whyNoPrice()) : null);
        return object;
    }
}
