package app.lote.cli.command.source;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.source.PriceSource;
import app.lote.text.Message;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "list")
final class SourceListCommand extends LoteCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        List<PriceSource> sources = context.lote().sources().all();
        if (json) {
            sources.forEach(source -> terminal.print(SourcesCommand.asJson(source)));
            return ExitStatus.DONE;
        }
        if (sources.isEmpty()) {
            terminal.say("cli.source.none");
        }
        try (TextTable table = TextTable.headed(terminal, "cli.table.sources")) {
            for (PriceSource source : sources) {
                Object secret = source.auth().secretEnv() != null
                        ? "$" + source.auth().secretEnv()
                        : source.needsSecret() ? Message.of("cli.source.keychain") : null;
                table.add(
                        source.name(),
                        source.request().perRequest(),
                        source.load().lookups(),
                        secret,
                        PriceSource.withoutCredentials(source.url()));
            }
        }
        return ExitStatus.DONE;
    }
}
