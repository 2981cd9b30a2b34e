package app.lote.cli;

import app.lote.model.Failure;
import app.lote.model.Field;
import app.lote.model.Product;
import app.lote.model.ProductQuery;
import app.lote.model.ProductWording;
import app.lote.model.Reason;
import app.lote.model.Texts;
import app.lote.service.PublicJson;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command
final class ProductsCommand extends Action {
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
    void validate(Terminal terminal) {
        Cli.choice(Field.class, sort);
        if (limit < 1 || limit > MOST || offset < 0) {
            throw Failure.of(Reason.INVALID, "cli.usage.bad-page", MOST);
        }
    }

    @Override
    int run(Context context, Terminal terminal) {
        ProductQuery query = search.query(Cli.choice(Field.class, sort), descending);
        List<Product> page = context.lote().catalog().page(query, offset, limit + 1);
        print(page.stream().limit(limit), terminal, json);
        if (page.isEmpty()) {
            terminal.say("cli.no-products", query.catalog());
        } else if (page.size() > limit) {
            terminal.say("cli.more-products", Integer.toString(offset + limit));
        }
        return Exit.DONE;
    }

    static void print(Stream<Product> products, Terminal terminal, boolean json) {
        if (json) {
            products.forEach(product -> terminal.print(PublicJson.product(product)));
            return;
        }
        Texts texts = terminal.texts();
        try (Table table = Table.headed(terminal, "cli.table.products")) {
            products.forEach(product -> table.add(
                    product.sku(),
                    Cells.brief(product.name()),
                    new ProductWording(product, texts).of(Field.PRICE),
                    product.currency(),
                    new ProductWording(product, texts).of(Field.STOCK),
                    product.category()));
        }
    }
}
