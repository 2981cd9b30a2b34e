package app.lote.cli.command.catalog;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.command.option.Choices;
import app.lote.cli.command.option.SearchOptions;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.TableCells;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.catalog.CostField;
import app.lote.model.catalog.CostedProduct;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.MarginWording;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.ProductWording;
import app.lote.model.catalog.SortKey;
import app.lote.service.json.PublicJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Texts;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command
public final class ProductsCommand extends LoteCommand {
    private static final int MOST = 10_000;

    @Mixin
    SearchOptions search;

    @Option(names = "--sort", paramLabel = "FIELD", order = 4)
    String sort = Field.SKU.key();

    @Option(names = "--descending", order = 5)
    boolean descending;

    @Option(names = "--limit", paramLabel = "N", order = 6)
    int limit = 50;

    @Option(names = "--offset", paramLabel = "N", order = 7)
    int offset;

    @Override
    public void validate(Terminal terminal) {
        Choices.parse(SortKey.all(), sort);
        search.narrows();
        if (limit < 1 || limit > MOST || offset < 0) {
            throw Failure.of(Reason.INVALID, "cli.usage.bad-page", MOST);
        }
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        ProductQuery query =
                search.query(context.lote().suppliers()).sortedBy(Choices.parse(SortKey.all(), sort), descending);
        List<CostedProduct> page = context.lote().catalog().costedPage(query, offset, limit + 1);
        List<CostedProduct> shown = page.stream().limit(limit).toList();
        if (json) {
            shown.forEach(product -> terminal.print(PublicJson.product(product)));
        } else if (shown.stream().anyMatch(product -> product.cost() != null || product.salePrice() != null)) {
            printWithCosts(shown, terminal);
        } else {
            print(shown.stream().map(CostedProduct::product), terminal, false);
        }
        if (page.isEmpty()) {
            terminal.say("cli.no-products", query.catalog());
        } else if (page.size() > limit) {
            terminal.say("cli.more-products", Integer.toString(offset + limit));
        }
        return ExitStatus.DONE;
    }

    public static void print(Stream<Product> products, Terminal terminal, boolean json) {
        if (json) {
            products.forEach(product -> terminal.print(PublicJson.product(product)));
            return;
        }
        Texts texts = terminal.texts();
        try (TextTable table = TextTable.headed(terminal, "cli.table.products")) {
            products.forEach(product -> table.add(
                    product.sku(),
                    TableCells.brief(product.name()),
                    new ProductWording(product, texts).of(Field.PRICE),
                    product.currency(),
                    new ProductWording(product, texts).of(Field.STOCK),
                    product.category()));
        }
    }

    private static void printWithCosts(List<CostedProduct> products, Terminal terminal) {
        try (TextTable table = TextTable.headed(terminal, "product.table")) {
            for (CostedProduct costed : products) {
                ProductWording own = new ProductWording(costed.product(), terminal.texts());
                MarginWording costs = new MarginWording(costed, terminal.texts());
                table.add(
                        costed.sku(),
                        TableCells.brief(costed.product().name()),
                        own.of(Field.PRICE),
                        own.of(Field.CURRENCY),
                        own.of(Field.STOCK),
                        own.of(Field.CATEGORY),
                        costs.of(CostField.SALE_PRICE),
                        costs.of(CostField.COST),
                        costs.of(CostField.MARGIN),
                        costs.of(CostField.SUPPLIER));
            }
        }
    }
}
