package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "withdraw")
final class WithdrawCommand extends LoteCommand {
    @Parameters(paramLabel = "ID", descriptionKey = "list-id")
    long id;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        return follow(context.lote().suppliers().withdrawUnlisted(id, terminal.caller(true)), context, terminal);
    }
}
