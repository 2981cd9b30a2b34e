package app.lote.cli.command.catalog;

import app.lote.cli.ExitStatus;
import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.catalog.ProductQuery;
import app.lote.service.Catalogs;
import com.google.gson.JsonObject;
import picocli.CommandLine.Command;

@Command
public final class CatalogsCommand extends LoteCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        Catalogs catalog = context.lote().catalog();
        try (TextTable table = TextTable.headed(terminal, "cli.table.catalogs")) {
            for (String name : catalog.names()) {
                int products = catalog.count(ProductQuery.all(name));
                if (json) {
                    JsonObject object = new JsonObject();
                    object.addProperty("name", name);
                    object.addProperty("products", products);
                    terminal.print(object);
                } else {
                    table.add(name, terminal.texts().number(products));
                }
            }
        }
        return ExitStatus.DONE;
    }
}
