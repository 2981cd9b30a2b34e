package app.lote.cli.command.source;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "remove")
final class SourceRemoveCommand extends LoteCommand {
    @Parameters(paramLabel = "NAME", descriptionKey = "source-name")
    String name;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        context.lote().sources().remove(name);
        terminal.say("cli.source.removed", name);
        return ExitStatus.DONE;
    }
}
