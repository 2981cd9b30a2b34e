package app.lote.ui.suppliers;

import app.lote.model.catalog.ProductFilter;
import app.lote.model.cost.TiedOffer;
import app.lote.model.supplier.Supplier;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.table.DataTable;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;

/** The columns that every table of a supplier's offers has: which offer and product it is, and how that product sells. */
record OfferColumns<R>(ScreenContext context, ObservableValue<Supplier> supplier, Function<R, TiedOffer> offer) {
    void addNames(DataTable<R> table) {
        table.code(row -> offer.apply(row).offer().code());
        table.text("ui.column.product", row -> offer.apply(row).name());
        table.link("costs.column.product", row -> offer.apply(row).sku(), this::openProduct)
                .optional();
    }

    void addSelling(DataTable<R> table) {
        table.value("costs.column.price", row -> offer.apply(row).price()).optional();
        table.margin("ui.column.margin", row -> offer.apply(row).margin());
    }

    /** Does nothing for an offer that has none. */
    void openProduct(R row) {
        String sku = offer.apply(row).sku();
        if (sku != null) {
            context.navigator()
                    .showProducts(supplier.getValue().catalog().name(), ProductFilter.NONE.withSkus(Set.of(sku)));
        }
    }
}
