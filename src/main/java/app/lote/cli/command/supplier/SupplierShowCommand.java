package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.supplier.Supplier;
import picocli.CommandLine.Command;

@Command(name = "show")
final class SupplierShowCommand extends SupplierCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        Supplier supplier = supplier(context);
        new SupplierPrinter(context.lote(), terminal, json).full(supplier);
        context.lote().suppliers().remarksOn(supplier).forEach(terminal::say);
        context.lote().warnings().stream()
                .filter(warning -> warning.supplier().id() == supplier.id())
                .forEach(warning -> terminal.say(warning.message()));
        return ExitStatus.DONE;
    }
}
