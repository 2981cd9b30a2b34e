package app.lote.cli.command.option;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.supplier.Supplier;
import app.lote.service.supplier.Suppliers;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which of a catalog's products. */
public final class SearchOptions {
    @Option(names = "--catalog", paramLabel = "NAME", order = 1)
    @Nullable
    String catalog;

    @Option(names = "--search", paramLabel = "TEXT", order = 2)
    String search = "";

    @Option(names = "--category", paramLabel = "NAME", order = 3)
    @Nullable
    String category;

    @Option(names = "--supplier", paramLabel = "NAME", descriptionKey = "offered-by", order = 3)
    @Nullable
    String supplier;

    @Option(names = "--sold-out", descriptionKey = "only-sold-out", order = 3)
    boolean soldOut;

    @Option(names = "--locked", descriptionKey = "only-locked", order = 3)
    boolean locked;

    @Option(names = "--held", descriptionKey = "only-held", order = 3)
    boolean held;

    @Option(names = "--below-cost", descriptionKey = "only-below-cost", order = 3)
    boolean belowCost;

    @Option(names = "--no-supplier", descriptionKey = "only-no-supplier", order = 3)
    boolean noSupplier;

    public boolean narrows() {
        return !search.isEmpty() || category != null || supplier != null || !states().isEmpty();
    }

    /** A supplier brings its own catalog. */
    public ProductQuery query(Suppliers suppliers) {
        Supplier offering = supplier == null ? null : suppliers.get(supplier);
        String own = offering == null ? CatalogName.MAIN : offering.catalog().name();
        String wanted = catalog == null ? own : CatalogName.of(catalog);
        if (offering != null && !wanted.equals(own)) {
            throw Failure.of(Reason.INVALID, "supplier.other-catalog", offering.name(), own);
        }
        return ProductQuery.all(wanted)
                .searching(search)
                .with(new ProductFilter(category, offering == null ? null : offering.ref(), states(), null));
    }

    private Set<ProductFilter.State> states() {
        return Stream.of(ProductFilter.State.values())
                .filter(state -> switch (state) {
                    case SOLD_OUT -> soldOut;
                    case LOCKED -> locked;
                    case HELD -> held;
                    case BELOW_COST -> belowCost;
                    case NO_SUPPLIER -> noSupplier;
                    case ON_SALE -> false;
                })
                .collect(Collectors.toSet());
    }
}
