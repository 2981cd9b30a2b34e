package app.lote.model.importing;

import app.lote.model.catalog.Product;
import app.lote.model.sheet.CurrencySign;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.sheet.SheetRow;
import app.lote.model.sheet.StatedTerm;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row that is ready to be saved.
 *
 * @param product null if the row is rejected or skipped, in which case {@code problems} holds the one reason
 * @param sign what stood with the sheet's price, if it names no one currency
 * @param lookedUp whether its price is the price source's, not the sheet's
 */
public record PricedRow(
        RowPlace place,
        @Nullable Product product,
        List<Problem> problems,
        @Nullable CurrencySign sign,
        boolean lookedUp,
        List<StatedTerm> terms) {

    public static PricedRow asInSheet(SheetRow row) {
        return new PricedRow(
                new RowPlace(row.part(), row.number()), row.product(), row.problems(), row.sign(), false, row.terms());
    }

    public static PricedRow lookedUp(SheetRow row, Product priced) {
        return new PricedRow(new RowPlace(row.part(), row.number()), priced, row.problems(), null, true, row.terms());
    }

    public static PricedRow refused(Problem why) {
        return new PricedRow(why.place(), null, List.of(why), null, false, List.of());
    }

    /** Of the rows that have a product. */
    public static List<String> skusOf(List<PricedRow> rows) {
        List<String> skus = new ArrayList<>(rows.size());
        for (PricedRow row : rows) {
            if (row.product != null) {
                skus.add(row.product.sku());
            }
        }
        return skus;
    }

    /** Also of a row that is rejected or skipped; null if it has none. */
    public @Nullable String code() {
        return product != null ? product.sku() : problems.get(0).sku();
    }
}
