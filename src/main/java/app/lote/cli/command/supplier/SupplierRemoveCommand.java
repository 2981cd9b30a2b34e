package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.Terminal;
import picocli.CommandLine.Command;

@Command(name = "remove")
final class SupplierRemoveCommand extends SupplierCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        return follow(
                context.lote().suppliers().editor().remove(supplier(context), terminal.caller(true)),
                context,
                terminal);
    }
}
