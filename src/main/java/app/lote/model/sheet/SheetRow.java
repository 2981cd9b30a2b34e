package app.lote.model.sheet;

import app.lote.model.catalog.Product;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row that is not blank, checked.
 *
 * @param part counts, from 0, the tables that share row numbers: a workbook's tabs, and blocks that stand side by side.
 *     Rows come in the order of part and then number, and no two have both alike
 * @param number as a spreadsheet program shows it
 * @param product null if the row is rejected or skipped, in which case {@code problems} holds the one reason
 * @param problems the product's warnings, or the reason why there is no product
 * @param badFallback what rejects the row if its unreadable price turns out to be needed ({@link PriceUse#FALLBACK})
 * @param sign the price's currency sign, if several currencies share it
 * @param terms those that a supplier's list has columns for
 */
public record SheetRow(
        int part,
        int number,
        @Nullable Product product,
        List<Problem> problems,
        @Nullable Problem badFallback,
        @Nullable CurrencySign sign,
        List<StatedTerm> terms) {

    /** The row that this problem rejects or skips. */
    public static SheetRow withoutProduct(Problem reason) {
        return new SheetRow(reason.part(), reason.row(), null, List.of(reason), null, null, List.of());
    }
}
