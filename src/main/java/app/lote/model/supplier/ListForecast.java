package app.lote.model.supplier;

import app.lote.model.change.ProductState;
import app.lote.model.importing.ListPlan;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.Table;
import app.lote.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A dry run of the first rows of a supplier's list, with nothing stored.
 *
 * @param questions those of the preview's doubts that only a supplier's list raises
 * @param gone the headers of the columns that fed this list last time and that the user has yet to replace, by the
 *     name that {@code --map} has for what each fed
 * @param asksCurrency whether the fault is that the catalog's prices name no currency
 * @param fault what would keep the list from being imported, other than those columns and the preview's doubts
 * @param rows how many codes were tried
 * @param whole whether that was all of the list
 * @param matchedByCode with those that are tied to a product already, as is {@code matchedByBarcode}. For a saved
 *     supplier only its own way of matching is tried, and both have that count
 * @param unlisted how many of the supplier's offers the list leaves out; 0 unless all of it was tried
 * @param costCurrencies those that its costs name
 * @param currency the catalog's
 * @param lines some rows: the held ones first, then those that change a product
 */
public record ListForecast(
        Preview preview,
        ListPlan plan,
        List<ListQuestion> questions,
        Map<String, String> gone,
        boolean asksCurrency,
        @Nullable Message fault,
        int rows,
        boolean whole,
        int matchedByCode,
        int matchedByBarcode,
        int unlisted,
        Set<String> costCurrencies,

        @Nullable String currency,
        List<Line> lines) {
    public static final int MOST_ROWS = 5_000;

    /**
     * What one row would do.
     *
     * @param before the product as it is now; absent if the row matches none
     * @param after with the offers that it would have. It is absent too, unless the row would be added
     */
    public record Line(Offer offer, ProductState before, Sourcing after) {}

    /** Those of the columns that feed nothing, and are not ignored. */
    public List<String> freeHeaders() {
        Table table = preview.layout().tables().get(0);
        ColumnMap map = table.map();
        return IntStream.range(0, map.headers().size())
                .filter(column -> table.columnsByName().values().stream().noneMatch(used -> used.contains(column))
                        && !map.ignored().contains(column))
                .mapToObj(map.headers()::get)
                .filter(header -> !header.isBlank())
                .distinct()
                .toList();
    }

    public int matched(SupplierRules.Match match) {
        return match == SupplierRules.Match.SKU ? matchedByCode : matchedByBarcode;
    }
}
