package app.lote.cli.command.catalog;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.Terminal;
import app.lote.model.catalog.CatalogName;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "currency")
final class CatalogCurrencyCommand extends LoteCommand {
    @Parameters(index = "0", paramLabel = "NAME", descriptionKey = "catalog-name")
    String name;

    @Parameters(index = "1", paramLabel = "CODE", descriptionKey = "catalog-currency")
    String code;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        String catalog = CatalogName.of(name);
        context.lote().catalog().require(catalog);
        return follow(
                context.lote().suppliers().editor().setCurrency(catalog, code, terminal.caller(true)),
                context,
                terminal);
    }
}
