package app.lote.cli;

import app.lote.model.CatalogName;
import app.lote.model.Field;
import app.lote.model.ProductQuery;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which of a catalog's products. */
final class SearchOptions {
    @Option(names = "--catalog", paramLabel = "NAME", order = 1)
    String catalog = CatalogName.MAIN;

    @Option(names = "--search", paramLabel = "TEXT", order = 2)
    String search = "";

    @Option(names = "--category", paramLabel = "NAME", order = 3)
    @Nullable
    String category;

    ProductQuery query(Field sort, boolean descending) {
        return new ProductQuery(CatalogName.of(catalog), search, category, sort, descending);
    }
}
