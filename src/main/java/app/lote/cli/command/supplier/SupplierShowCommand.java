package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import picocli.CommandLine.Command;

@Command(name = "show")
final class SupplierShowCommand extends SupplierCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        new SupplierPrinter(terminal, json).full(supplier(context));
        return ExitStatus.DONE;
    }
}
