package app.lote.cli.command.job;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.StatusPrinter;
import app.lote.cli.output.Terminal;
import picocli.CommandLine.Command;

@Command
public final class PauseCommand extends JobCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        new StatusPrinter(context.lote(), terminal, json)
                .line(context.lote().jobs().pause(id));
        return ExitStatus.DONE;
    }
}
