package app.lote.cli.command.source;

import app.lote.model.source.PriceSource;
import com.google.gson.JsonObject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        subcommands = {
            SourceAddCommand.class,
            SourceListCommand.class,
            SourceTestCommand.class,
            SourceRemoveCommand.class,
            SourcePresetsCommand.class
        })
public final class SourcesCommand {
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
}
