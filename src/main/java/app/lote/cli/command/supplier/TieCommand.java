package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.Terminal;
import app.lote.model.supplier.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "tie")
final class TieCommand extends SupplierCommand {
    @Parameters(index = "1", paramLabel = "CODE", descriptionKey = "supplier-code")
    String code;

    @Parameters(index = "2", paramLabel = "SKU", descriptionKey = "code")
    String sku;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Supplier supplier = supplier(context);
        context.lote().catalog().get(supplier.catalog().name(), sku); // refuses a product that is not there
        return follow(context.lote().suppliers().tie(supplier, code, sku, terminal.caller(true)), context, terminal);
    }
}
