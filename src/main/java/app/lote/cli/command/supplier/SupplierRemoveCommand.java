package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.supplier.Supplier;
import app.lote.service.supplier.Suppliers;
import picocli.CommandLine.Command;

@Command(name = "remove")
final class SupplierRemoveCommand extends SupplierCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        Suppliers suppliers = context.lote().suppliers();
        Supplier supplier = supplier(context);
        int stocked = suppliers.productsStockedBy(supplier);
        suppliers.remove(supplier.name());
        terminal.say("supplier.removed", supplier.name());
        if (stocked > 0) {
            terminal.say("supplier.remove.stock-stays", stocked);
        }
        return ExitStatus.DONE;
    }
}
