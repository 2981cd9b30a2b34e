package app.lote.ui.suppliers;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.supplier.Origin;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.text.Texts;
import java.util.StringJoiner;

/** A supplier's rules in a line. */
public record SupplierWording(Supplier supplier, Texts texts) {
    private static final int DAY_HOURS = 24;

    /** Such as "Matched by barcode · cost + 80%, up to 0.90 · your own stock". */
    public String rules() {
        SupplierRules rules = supplier.rules();
        PriceFormula formula = rules.formula();
        StringJoiner parts = new StringJoiner(" · ")
                .add(texts.get("supplierui.summary.match." + rules.match().key()))
                .add(pricing(formula));
        if (supplier.defaults().taxColumn() != null) {
            parts.add(texts.get("supplierui.summary.tax", supplier.defaults().taxColumn()));
        }
        if (formula.freight().signum() > 0) {
            parts.add(texts.get("supplierui.summary.freight", texts.price(formula.freight())));
        }
        formula.exchange()
                .forEach((code, rate) -> parts.add(texts.get("supplierui.rate.of", code) + " " + texts.price(rate)));
        if (rules.missing() == SupplierRules.Missing.WITHDRAW) {
            parts.add(texts.get("supplierui.summary.withdraws"));
        }
        return parts.add(texts.get("supplierui.summary.stock." + rules.stock().key()))
                .toString();
    }

    /** Empty for a supplier that has neither a link nor a shop to publish to. */
    String link() {
        Origin plan = supplier.usualList().origin();
        Supplier.Destination shop = supplier.defaults().publishTo();
        StringJoiner parts = new StringJoiner(" · ");
        if (plan != null) {
            parts.add(texts.get("supplierui.summary.link", plan.host()))
                    .add(schedule(requireNonNullElse(plan.everyHours(), 0)));
        }
        if (shop != null) {
            parts.add(texts.get("supplierui.summary.publish", shop.name()));
        }
        return parts.toString();
    }

    String schedule(int hours) {
        return hours > 0 && hours % DAY_HOURS == 0
                ? texts.get("supplierui.every.days", hours / DAY_HOURS)
                : texts.get("supplierui.every.hours", hours);
    }

    private String pricing(PriceFormula formula) {
        if (formula.markup() == null && formula.markups().isEmpty()) {
            return texts.get("supplierui.summary.no-markup");
        }
        StringJoiner parts = new StringJoiner(", ");
        if (formula.markup() != null) {
            parts.add(texts.get("supplierui.summary.markup", formula.markup()));
        }
        if (!formula.markups().isEmpty()) {
            parts.add(texts.get("supplierui.summary.markups", formula.markups().size()));
        }
        if (formula.ending() != null) {
            parts.add(texts.get("supplierui.summary.ending", texts.price(formula.ending())));
        }
        return parts.toString();
    }
}
