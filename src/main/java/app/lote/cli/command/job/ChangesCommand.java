package app.lote.cli.command.job;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.StatusPrinter;
import app.lote.cli.output.Terminal;
import app.lote.service.json.PublicJson;
import picocli.CommandLine.Command;

@Command
public final class ChangesCommand extends JobCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        if (json) {
            context.lote().reports().forEachChange(id, line -> {
                if (line.changesProduct()) {
                    terminal.print(PublicJson.change(line));
                }
            });
        } else if (!new StatusPrinter(context.lote(), terminal, false)
                .changes(context.lote().jobs().status(id))) {
            terminal.say("cli.no-changes", Long.toString(id));
        }
        return ExitStatus.DONE;
    }
}
