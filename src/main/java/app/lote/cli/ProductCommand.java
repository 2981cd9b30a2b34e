package app.lote.cli;

import app.lote.model.CatalogName;
import app.lote.model.Failure;
import app.lote.model.Field;
import app.lote.model.PricePoint;
import app.lote.model.Product;
import app.lote.model.ProductWording;
import app.lote.model.Reason;
import app.lote.model.Texts;
import app.lote.service.PublicJson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command
final class ProductCommand extends Action {
    @Parameters(paramLabel = "SKU", descriptionKey = "code")
    String sku;

    @Option(names = "--catalog", paramLabel = "NAME", order = 1)
    String catalog = CatalogName.MAIN;

    @Override
    int run(Context context, Terminal terminal) {
        String name = CatalogName.of(catalog);
        Product product = context.lote()
                .catalog()
                .find(name, sku)
                .orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "cli.no-such-product", sku, name));
        List<PricePoint> history = context.lote().catalog().priceHistory(name, sku);
        if (json) {
            terminal.print(asJson(product, history));
            return Exit.DONE;
        }
        Texts texts = terminal.texts();
        try (Table table = Table.indented(terminal)) {
            for (Field field : Field.values()) {
                table.add(field.label(), new ProductWording(product, texts).of(field));
            }
            product.extra().forEach((header, value) -> table.add(header, value));
        }
        terminal.print("");
        try (Table table = Table.headed(terminal, "cli.table.history")) {
            for (PricePoint point : history) {
                table.add(
                        point.since(),
                        texts.price(point.price()),
                        point.currency(),
                        point.importId() + " (" + point.file() + ")",
                        point.row(),
                        point.source());
            }
        }
        return Exit.DONE;
    }

    private static JsonObject asJson(Product product, List<PricePoint> history) {
        JsonArray prices = new JsonArray();
        for (PricePoint point : history) {
            JsonObject entry = new JsonObject();
            entry.addProperty("since", point.since().toString());
            entry.add("price", PublicJson.number(point.price()));
            entry.addProperty("currency", point.currency());
            entry.addProperty("import", point.importId());
            entry.addProperty("row", point.row());
            entry.addProperty("source", Texts.english().get(point.source()));
            prices.add(entry);
        }
        JsonObject object = PublicJson.product(product);
        object.add("history", prices);
        return object;
    }
}
