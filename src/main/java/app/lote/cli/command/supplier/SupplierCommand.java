package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.model.supplier.Supplier;
import picocli.CommandLine.Parameters;

/** A command about one supplier. */
abstract class SupplierCommand extends LoteCommand {
    @Parameters(index = "0", paramLabel = "NAME", descriptionKey = "supplier-name")
    String name;

    Supplier supplier(CommandContext context) {
        return context.lote().suppliers().get(name);
    }
}
