package app.lote.job.importing;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Product;
import app.lote.model.importing.PricedRow;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.SheetRow;
import app.lote.model.source.Quote;
import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * Puts a row and the price source's word on it together.
 *
 * @param skuColumn the header to name in a problem
 */
record RowPricer(boolean keepSheetPrice, @Nullable String skuColumn) {
    PricedRow price(SheetRow row, Quote quote) {
        Product product = requireNonNull(row.product());
        if (quote instanceof Quote.Found found) {
            return PricedRow.lookedUp(row, product.withPrice(found.price(), found.currency()));
        }
        if (quote instanceof Quote.Unusable unusable) {
            return reject(row, product, unusable.why());
        }
        if (!keepSheetPrice) {
            return reject(row, product, Message.of("core.row.unknown-sku"));
        }
        if (row.badFallback() != null) {
            return PricedRow.refused(row.badFallback());
        }
        return PricedRow.asInSheet(row);
    }

    private PricedRow reject(SheetRow row, Product product, Message why) {
        return PricedRow.refused(new Problem(
                row.part(), row.number(), Problem.Kind.REJECTED, product.sku(), skuColumn, product.sku(), why));
    }
}
