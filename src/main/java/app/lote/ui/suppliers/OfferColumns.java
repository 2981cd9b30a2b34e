package app.lote.ui.suppliers;

import app.lote.model.catalog.ProductFilter;
import app.lote.model.cost.CostWording;
import app.lote.model.cost.TiedOffer;
import app.lote.model.supplier.Supplier;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.kit.navigation.ScreenContext;
import java.math.BigDecimal;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import org.jspecify.annotations.Nullable;

/** The columns that every table of a supplier's offers has: which offer and product it is, and how that product sells. */
record OfferColumns<R>(ScreenContext context, ObservableValue<Supplier> supplier, Function<R, TiedOffer> offer) {
    void addNames(PagedTable<R> table) {
        table.text("ui.column.code", 110, row -> offer.apply(row).offer().code());
        table.text("costs.column.name", 280, row -> offer.apply(row).name());
        table.pager.showIfAny(
                table.nodes("costs.column.product", 120, this::productLink),
                row -> offer.apply(row).sku() != null);
    }

    void addSelling(PagedTable<R> table) {
        CostWording wording = new CostWording(context.texts());
        table.number(
                "costs.column.price", 108, row -> wording.money(offer.apply(row).price()));
        TableColumn<R, R> margin = table.nodes("costs.column.margin", 96, row -> {
            BigDecimal percent = offer.apply(row).margin();
            Label label = new Label(wording.margin(percent));
            if (percent != null && percent.signum() < 0) {
                label.getStyleClass().add("loss");
            }
            return label;
        });
        margin.getStyleClass().add("number");
        margin.setMinWidth(96);
        table.pager.showIfAny(margin, row -> offer.apply(row).margin() != null);
    }

    /** Does nothing for an offer that has none. */
    void openProduct(R row) {
        String sku = offer.apply(row).sku();
        if (sku != null) {
            context.navigator()
                    .showProducts(supplier.getValue().catalog().name(), ProductFilter.NONE.withSkus(Set.of(sku)));
        }
    }

    /** The keyboard gets there by Enter on the row. */
    private @Nullable Node productLink(R row) {
        String sku = offer.apply(row).sku();
        if (sku == null) {
            return null;
        }
        Hyperlink link = new LabelledAction(UserText.oneLine(sku), () -> openProduct(row)).link();
        link.setFocusTraversable(false);
        return link;
    }
}
