package app.lote.cli.command.catalog;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.catalog.ProductQuery;
import app.lote.service.Catalogs;
import app.lote.service.json.PublicJson;
import picocli.CommandLine.Command;

@Command(subcommands = {CatalogRenameCommand.class, CatalogCurrencyCommand.class, CatalogRemoveCommand.class})
public final class CatalogsCommand extends LoteCommand {
    private record CatalogJson(String name, int products) {}

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Catalogs catalogs = context.lote().catalog();
        try (TextTable table = TextTable.headed(terminal, "cli.table.catalogs")) {
            for (String name : catalogs.names()) {
                int products = catalogs.count(ProductQuery.all(name));
                if (json) {
                    terminal.print(PublicJson.of(new CatalogJson(name, products)));
                } else {
                    table.add(name, terminal.texts().number(products));
                }
            }
        }
        return ExitStatus.DONE;
    }
}
