package app.lote.ui.rules;

import app.lote.model.supplier.DiscountChain;
import app.lote.model.supplier.RetailRules;
import app.lote.model.supplier.StockLimits;
import app.lote.model.supplier.SupplierRules;
import app.lote.text.Texts;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The rules that few suppliers need, as they are being typed: a discount, VAT, floors and limits on the stock. */
final class TermsForm {
    final StringProperty discount = new SimpleStringProperty();
    final StringProperty vat = new SimpleStringProperty();
    final ObjectProperty<RetailRules.PriceFrom> priceFrom = new SimpleObjectProperty<>();
    final StringProperty rrpOff = new SimpleStringProperty();
    final StringProperty minMargin = new SimpleStringProperty();
    final StringProperty buffer = new SimpleStringProperty();
    final StringProperty cap = new SimpleStringProperty();

    TermsForm(SupplierRules rules, Texts texts) {
        RetailRules retail = rules.formula().retail();
        discount.set(DiscountChain.spell(rules.formula().discounts(), step -> SupplierForm.spell(step, texts)));
        vat.set(SupplierForm.spell(retail.vat(), texts));
        priceFrom.set(retail.priceFrom());
        rrpOff.set(SupplierForm.spell(retail.rrpOff(), texts));
        minMargin.set(SupplierForm.spell(retail.minMargin(), texts));
        buffer.set(SupplierForm.spell(rules.limits().buffer(), texts));
        cap.set(SupplierForm.spell(rules.limits().cap(), texts));
    }

    Stream<ObservableValue<?>> inputs() {
        return Stream.of(discount, vat, priceFrom, rrpOff, minMargin, buffer, cap);
    }

    boolean isUsed() {
        return priceFrom.get() != RetailRules.PriceFrom.COST
                || Stream.of(discount, vat, minMargin, buffer, cap)
                        .anyMatch(box -> !box.get().isBlank());
    }

    List<BigDecimal> discounts() {
        return DiscountChain.typed(discount.get());
    }

    /** A box that is hidden counts as empty. */
    RetailRules retail() {
        return new RetailRules(
                SupplierForm.number(vat.get(), "supplierui.vat"),
                priceFrom.get(),
                priceFrom.get() == RetailRules.PriceFrom.RRP
                        ? SupplierForm.number(rrpOff.get(), "supplierui.rrp-off")
                        : null,
                SupplierForm.number(minMargin.get(), "supplierui.min-margin"));
    }

    /** Likewise. */
    StockLimits limits(SupplierRules.StockOwner stock) {
        return stock == SupplierRules.StockOwner.OWN
                ? StockLimits.NONE
                : new StockLimits(
                        SupplierForm.number(buffer.get(), "supplierui.stock-buffer"),
                        SupplierForm.number(cap.get(), "supplierui.stock-cap"));
    }
}
