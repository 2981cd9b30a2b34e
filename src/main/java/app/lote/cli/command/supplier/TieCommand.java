package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.Terminal;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.Units;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "tie")
final class TieCommand extends SupplierCommand {
    @Parameters(index = "1", paramLabel = "CODE", descriptionKey = "supplier-code")
    String code;

    @Parameters(index = "2", paramLabel = "SKU", descriptionKey = "code")
    String sku;

    @Option(names = "--units", paramLabel = "6|1/12", order = 1)
    String units = "1";

    @Override
    public void validate(Terminal terminal) {
        Units.parse(units); // refuses what is no number
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Supplier supplier = supplier(context);
        context.lote().catalog().get(supplier.catalog().name(), sku); // refuses a product that is not there
        return follow(
                context.lote().suppliers().tie(supplier, code, sku, Units.parse(units), terminal.caller(true)),
                context,
                terminal);
    }
}
