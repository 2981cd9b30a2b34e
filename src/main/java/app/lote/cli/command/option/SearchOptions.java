package app.lote.cli.command.option;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.NumberRange;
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

    @Option(names = "--no-cost", descriptionKey = "only-no-cost", order = 3)
    boolean noCost;

    @Option(names = "--discounted", descriptionKey = "only-discounted", order = 3)
    boolean discounted;

    @Option(names = "--chosen", descriptionKey = "only-chosen", order = 3)
    boolean chosen;

    @Option(names = "--in-stock", descriptionKey = "only-in-stock", order = 3)
    boolean inStock;

    @Option(names = "--margin-from", paramLabel = "PERCENT", order = 3)
    @Nullable
    String marginFrom;

    @Option(names = "--margin-under", paramLabel = "PERCENT", order = 3)
    @Nullable
    String marginUnder;

    @Option(names = "--cost-from", paramLabel = "AMOUNT", order = 3)
    @Nullable
    String costFrom;

    @Option(names = "--cost-under", paramLabel = "AMOUNT", order = 3)
    @Nullable
    String costUnder;

    /** It refuses a limit that is no number. */
    public boolean narrows() {
        return !filter().equals(ProductFilter.NONE) || !search.isEmpty() || supplier != null;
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
                .with(filter().withSupplier(offering == null ? null : offering.ref()));
    }

    private ProductFilter filter() {
        return ProductFilter.NONE
                .withCategory(category)
                .withStates(states())
                .withRanges(
                        new NumberRange(
                                NumberRange.limit(marginFrom, "--margin-from"),
                                NumberRange.limit(marginUnder, "--margin-under")),
                        new NumberRange(
                                NumberRange.limit(costFrom, "--cost-from"),
                                NumberRange.limit(costUnder, "--cost-under")));
    }

    private Set<ProductFilter.State> states() {
        return Stream.of(ProductFilter.State.values())
                .filter(state -> switch (state) {
                    case SOLD_OUT -> soldOut;
                    case LOCKED -> locked;
                    case HELD -> held;
                    case BELOW_COST -> belowCost;
                    case NO_SUPPLIER -> noSupplier;
                    case ON_SALE -> inStock;
                    case DISCOUNTED -> discounted;
                    case CHOSEN -> chosen;
                    case NO_COST -> noCost;
                })
                .collect(Collectors.toSet());
    }
}
