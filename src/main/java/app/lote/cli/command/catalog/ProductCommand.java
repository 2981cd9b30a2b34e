package app.lote.cli.command.catalog;

import app.lote.cli.ExitStatus;
import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductWording;
import app.lote.service.json.PublicJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Texts;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command
public final class ProductCommand extends LoteCommand {
    @Parameters(paramLabel = "SKU", descriptionKey = "code")
    String sku;

    @Option(names = "--catalog", paramLabel = "NAME", order = 1)
    String catalog = CatalogName.MAIN;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        String name = CatalogName.of(catalog);
        Product product = context.lote()
                .catalog()
                .find(name, sku)
                .orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "cli.no-such-product", sku, name));
        List<PricePoint> history = context.lote().catalog().priceHistory(name, sku);
        if (json) {
            terminal.print(asJson(product, history));
            return ExitStatus.DONE;
        }
        Texts texts = terminal.texts();
        try (TextTable table = TextTable.indented(terminal)) {
            for (Field field : Field.values()) {
                table.add(field.label(), new ProductWording(product, texts).of(field));
            }
            product.extra().forEach((header, value) -> table.add(header, value));
        }
        terminal.print("");
        try (TextTable table = TextTable.headed(terminal, "cli.table.history")) {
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
        return ExitStatus.DONE;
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
