package app.lote.ui.rules;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.supplier.MarkupRule;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.TypedValues;
import java.math.BigDecimal;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** One markup rule as it is being typed. */
final class MarkupLine {
    final StringProperty category = new SimpleStringProperty("");
    final StringProperty brand = new SimpleStringProperty("");
    final StringProperty costFrom = new SimpleStringProperty("");
    final StringProperty costBelow = new SimpleStringProperty("");
    final StringProperty percent = new SimpleStringProperty("");

    MarkupLine() {}

    MarkupLine(MarkupRule rule, Texts texts) {
        category.set(requireNonNullElse(rule.category(), ""));
        brand.set(requireNonNullElse(rule.brand(), ""));
        costFrom.set(SupplierForm.spell(rule.costFrom(), texts));
        costBelow.set(SupplierForm.spell(rule.costBelow(), texts));
        percent.set(SupplierForm.spell(rule.percent(), texts));
    }

    StringProperty[] boxes() {
        return new StringProperty[] {category, brand, costFrom, costBelow, percent};
    }

    boolean isBlank() {
        return Stream.of(boxes()).allMatch(box -> box.get().isBlank());
    }

    MarkupRule read() {
        BigDecimal markup = SupplierForm.number(percent.get(), "supplierui.markup");
        boolean anyCondition = Stream.of(category, brand, costFrom, costBelow)
                .anyMatch(box -> !box.get().isBlank());
        if (markup == null || !anyCondition) {
            throw Failure.of(Reason.INVALID, "supplierui.markups.incomplete");
        }
        return new MarkupRule(
                markup,
                TypedValues.orNull(category.get()),
                TypedValues.orNull(brand.get()),
                SupplierForm.number(costFrom.get(), "supplierui.markups.from"),
                SupplierForm.number(costBelow.get(), "supplierui.markups.below"));
    }
}
