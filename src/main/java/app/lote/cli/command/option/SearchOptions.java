package app.lote.cli.command.option;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.ProductQuery;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which of a catalog's products. */
public final class SearchOptions {
    @Option(names = "--catalog", paramLabel = "NAME", order = 1)
    String catalog = CatalogName.MAIN;

    @Option(names = "--search", paramLabel = "TEXT", order = 2)
    public String search = "";

    @Option(names = "--category", paramLabel = "NAME", order = 3)
    public @Nullable String category;

    public ProductQuery query(Field sort, boolean descending) {
        return new ProductQuery(CatalogName.of(catalog), search, category, sort, descending);
    }
}
