package app.lote.model.importing;

import app.lote.model.catalog.Product;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.SheetRow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row that is ready to be saved.
 *
 * @param product null if the row is rejected or skipped, in which case {@code problems} holds the one reason
 * @param lookedUp whether its price is the price source's, not the sheet's
 */
public record PricedRow(int number, @Nullable Product product, List<Problem> problems, boolean lookedUp) {
    public static PricedRow asInSheet(SheetRow row) {
        return new PricedRow(row.number(), row.product(), row.problems(), false);
    }

    public static PricedRow refused(Problem why) {
        return new PricedRow(why.row(), null, List.of(why), false);
    }
}
