package app.lote.cli;

import app.lote.model.ProductQuery;
import app.lote.service.Catalog;
import com.google.gson.JsonObject;
import picocli.CommandLine.Command;

@Command
final class CatalogsCommand extends Action {
    @Override
    int run(Context context, Terminal terminal) {
        Catalog catalog = context.lote().catalog();
        try (Table table = Table.headed(terminal, "cli.table.catalogs")) {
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
        return Exit.DONE;
    }
}
