package app.lote.cli.command.supplier;

import app.lote.cli.ExitStatus;
import app.lote.cli.command.CommandContext;
import app.lote.cli.output.Terminal;
import picocli.CommandLine.Command;

@Command(name = "remove")
final class SupplierRemoveCommand extends SupplierCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        context.lote().suppliers().remove(name);
        terminal.say("supplier.removed", name);
        return ExitStatus.DONE;
    }
}
