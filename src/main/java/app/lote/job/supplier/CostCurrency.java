package app.lote.job.supplier;

import app.lote.model.catalog.Product;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.sheet.CurrencySign;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.RuledSupplier;
import app.lote.model.supplier.Supplier;
import app.lote.sheet.value.Currencies;
import app.lote.store.catalog.CatalogCurrency;
import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/** Whether a supplier's cost can be compared with the catalog's prices. */
final class CostCurrency {
    private CostCurrency() {}

    /** As {@link #fault}, for a row's cost. Null if it has none. */
    static @Nullable Message faultOfRow(
            @Nullable Product row, @Nullable CurrencySign sign, Supplier supplier, CatalogCurrency currency) {
        Value.Price cost = row == null ? null : new ProductState(row, true, false).price();
        return cost == null
                ? null
                : fault(
                        cost,
                        sign,
                        supplier.ruled(),
                        currency,
                        supplier.catalog().name());
    }

    /**
     * Why it cannot; null if it can, or if its currency is to become that of a catalog which has no prices yet.
     *
     * @param sign what stood with a cost that names no one currency
     */
    static @Nullable Message fault(
            Value.Price listed,
            @Nullable CurrencySign sign,
            RuledSupplier supplier,
            CatalogCurrency currency,
            String catalog) {
        PriceFormula formula = supplier.rules().formula();
        String own = formula.withCurrency(listed).currency();
        String meant = own != null ? own : currency.code();
        if (sign != null
                && meant != null
                && (!sign.codes().contains(meant) || (own == null && Currencies.isSeldomWritten(meant, sign)))) {
            return Message.of("supplier.row.other-sign", sign.text(), meant);
        }
        if (own == null || formula.rate(own, currency.code()) != null) {
            return null;
        }
        if (currency.code() != null) {
            return Message.of("supplier.row.no-rate", own, currency.code(), supplier.name());
        }
        return currency.needed() ? Message.of("supplier.which-currency", own, catalog, supplier.name()) : null;
    }
}
