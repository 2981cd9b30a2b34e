package app.lote.cli;

import app.lote.model.Message;
import app.lote.model.Preset;
import app.lote.model.PriceSource;
import app.lote.model.Quote;
import app.lote.model.SourceTest;
import app.lote.model.Texts;
import app.lote.service.PublicJson;
import app.lote.service.Sources;
import com.google.gson.JsonObject;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        subcommands = {
            SourceAddCommand.class,
            SourcesCommand.ListAll.class,
            SourcesCommand.Try.class,
            SourcesCommand.Remove.class,
            SourcesCommand.ListPresets.class
        })
final class SourcesCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true)
    boolean help;

    static JsonObject asJson(PriceSource source) {
        JsonObject object = new JsonObject();
        object.addProperty("name", source.name());
        object.addProperty("url", PriceSource.withoutCredentials(source.url()));
        object.addProperty("perRequest", source.perRequest());
        object.addProperty("lookups", source.lookups());
        object.addProperty("rate", source.rate());
        object.addProperty("needsSecret", source.needsSecret());
        object.addProperty("secretEnv", source.secretEnv());
        return object;
    }

    @Command(name = "list")
    static final class ListAll extends Action {
        @Override
        int run(Context context, Terminal terminal) {
            List<PriceSource> sources = context.lote().sources().all();
            if (json) {
                sources.forEach(source -> terminal.print(asJson(source)));
                return Exit.DONE;
            }
            if (sources.isEmpty()) {
                terminal.say("cli.source.none");
            }
            try (Table table = Table.headed(terminal, "cli.table.sources")) {
                for (PriceSource source : sources) {
                    Object secret = source.secretEnv() != null
                            ? "$" + source.secretEnv()
                            : source.needsSecret() ? Message.of("cli.source.keychain") : null;
                    table.add(
                            source.name(),
                            source.perRequest(),
                            source.lookups(),
                            secret,
                            PriceSource.withoutCredentials(source.url()));
                }
            }
            return Exit.DONE;
        }
    }

    @Command(name = "test")
    static final class Try extends Action {
        @Parameters(index = "0", paramLabel = "NAME", descriptionKey = "source-name")
        String name;

        @Parameters(index = "1", paramLabel = "SKU", descriptionKey = "code")
        String sku;

        @Override
        int run(Context context, Terminal terminal) {
            Sources sources = context.lote().sources();
            SourceTest test = sources.test(
                    sources.get(name), null, sku, terminal.invocation().environment());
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
                return Exit.FAILED;
            }
            if (!json) {
                terminal.print(verdict);
            }
            return Exit.DONE;
        }

        private static Message verdict(SourceTest test, Texts texts) {
            if (test.quote() instanceof Quote.Found found) {
                String currency = found.currency() == null ? "" : " " + found.currency();
                return Message.of("cli.source.price", texts.price(found.price()) + currency);
            }
            return test.whyNoPrice();
        }

        private static JsonObject asJson(SourceTest test) {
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

    @Command(name = "remove")
    static final class Remove extends Action {
        @Parameters(paramLabel = "NAME", descriptionKey = "source-name")
        String name;

        @Override
        int run(Context context, Terminal terminal) {
            context.lote().sources().remove(name);
            terminal.say("cli.source.removed", name);
            return Exit.DONE;
        }
    }

    @Command(name = "presets")
    static final class ListPresets extends Action {
        @Override
        int run(Context context, Terminal terminal) {
            for (Preset preset : context.lote().sources().presets()) {
                if (json) {
                    JsonObject object = new JsonObject();
                    object.addProperty("preset", preset.key());
                    object.addProperty("title", preset.title());
                    object.addProperty("needsSecret", preset.needsSecret());
                    terminal.print(object);
                    continue;
                }
                terminal.print(preset.key() + "  (" + preset.title() + ")");
                try (Table table = Table.indented(terminal)) {
                    table.add("--url", preset.addressHint());
                    table.add(Message.of("cli.source.secret"), preset.keyHint());
                }
            }
            return Exit.DONE;
        }
    }
}
