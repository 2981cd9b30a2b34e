package app.lote.cli.command.supplier;

import app.lote.cli.ExitStatus;
import app.lote.cli.command.CommandContext;
import app.lote.cli.output.Terminal;
import app.lote.model.supplier.Supplier;
import app.lote.service.supplier.Suppliers;
import app.lote.support.Failure;
import app.lote.support.Reason;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "remove")
final class SupplierRemoveCommand extends SupplierCommand {
    @Option(names = "--yes", order = 1)
    boolean sure;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Suppliers suppliers = context.lote().suppliers();
        Supplier supplier = supplier(context);
        Suppliers.Extent extent = suppliers.extentOf(supplier);
        if (!sure) {
            if (extent.stockedProducts() > 0) {
                terminal.say("supplier.remove.stock-would-stay", supplier.name(), extent.stockedProducts());
            }
            throw Failure.of(Reason.INVALID, "supplier.remove.confirm", supplier.name(), extent.offers());
        }
        suppliers.remove(supplier.name());
        terminal.say("supplier.removed", supplier.name());
        if (extent.stockedProducts() > 0) {
            terminal.say("supplier.remove.stock-stays", extent.stockedProducts());
        }
        return ExitStatus.DONE;
    }
}
