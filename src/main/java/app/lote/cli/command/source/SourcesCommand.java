package app.lote.cli.command.source;

import app.lote.cli.command.CommandGroup;
import app.lote.model.source.PriceSource;
import app.lote.service.json.PublicJson;
import com.google.gson.JsonObject;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(
        subcommands = {
            SourceAddCommand.class,
            SourceListCommand.class,
            SourceTestCommand.class,
            SourceRemoveCommand.class,
            SourcePresetsCommand.class
        })
public final class SourcesCommand extends CommandGroup {
    static JsonObject asJson(PriceSource source) {
        record SourceJson(
                String name,
                String url,
                int perRequest,
                int lookups,
                @Nullable Double rate,
                boolean needsSecret,
                @Nullable String secretEnv) {}
        return PublicJson.of(new SourceJson(
                source.name(),
                PriceSource.withoutCredentials(source.url()),
                source.request().perRequest(),
                source.load().lookups(),
                source.load().rate(),
                source.needsSecret(),
                source.auth().secretEnv()));
    }
}
