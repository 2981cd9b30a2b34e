package app.lote.ui.rules;

import app.lote.model.catalog.Field;
import app.lote.model.source.PriceSource;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.support.Failure;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.UserText;
import java.util.List;
import java.util.StringJoiner;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.binding.StringExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** A list's dry run in words, under the rules as they are being typed. */
public final class ListRulesViewModel {
    private final SupplierForm form;
    private final Texts texts;
    private final ObservableValue<ListForecast> forecast;
    private final ObjectProperty<Supplier> draft;
    private final StringProperty typingFault = new SimpleStringProperty("");
    private final StringBinding fault;

    /** {@code forecast} holds null while the file is being read. */
    public ListRulesViewModel(SupplierForm form, ObservableValue<ListForecast> forecast) {
        this.form = form;
        this.texts = form.texts();
        this.forecast = forecast;
        draft = new SimpleObjectProperty<>(form.base());
        fault = Bindings.createStringBinding(this::findFault, forecast, draft, typingFault);
        form.onChange(this::followForm);
    }

    /** What would keep the list from being imported; empty if nothing would. */
    public StringExpression fault() {
        return fault;
    }

    SupplierForm form() {
        return form;
    }

    ObservableValue<ListForecast> forecast() {
        return forecast;
    }

    ObservableValue<String> rules() {
        return draft.map(supplier -> new SupplierWording(supplier, texts).rules());
    }

    /** Such as "1,490 of your products · 33 not in your catalog · 41 no longer listed". */
    ObservableValue<String> counts() {
        return forecast.flatMap(tried -> draft.map(supplier -> counts(tried, supplier.rules())));
    }

    /** What the rows shown leave unsaid. */
    ObservableValue<String> advice() {
        return forecast.flatMap(
                tried -> draft.map(supplier -> (costColumn(tried, supplier) + " " + advice(tried, supplier)).strip()));
    }

    ObservableValue<List<ForecastLine>> lines() {
        return forecast.map(tried -> tried.lines().stream()
                        .map(line -> new ForecastLine(
                                line, form.base().options().pricing().source() != null, texts))
                        .toList())
                .orElse(List.of());
    }

    /** While a box cannot be read, the rows keep the last rules that could. */
    private void followForm() {
        try {
            Supplier typed = form.draft();
            typingFault.set("");
            draft.set(typed);
        } catch (Failure e) {
            typingFault.set(texts.get(e.message()));
        }
    }

    private String findFault() {
        ListForecast tried = forecast.getValue();
        if (tried == null || !typingFault.get().isEmpty()) {
            return typingFault.get();
        }
        return tried.fault() == null ? "" : texts.get(tried.fault());
    }

    /** Rows that wait for a currency or a rate are not matched at all, so their counts would mislead. */
    private String counts(ListForecast tried, SupplierRules rules) {
        if (tried.fault() != null) {
            return "";
        }
        int matched = tried.matched(rules.match());
        StringJoiner parts = new StringJoiner(" · ").add(texts.get("supplierui.forecast.matched", matched));
        if (tried.rows() > matched) {
            parts.add(
                    texts.get("supplierui.forecast.unmatched." + rules.newRows().key(), tried.rows() - matched));
        }
        if (tried.unlisted() > 0) {
            parts.add(
                    texts.get("supplierui.forecast.unlisted." + rules.missing().key(), tried.unlisted()));
        }
        return tried.whole()
                ? parts.toString()
                : texts.get("supplierui.forecast.in-part", ListForecast.MOST_ROWS, parts.toString());
    }

    /** Names the cost's column, since a known list skips the step that shows the columns. */
    private String costColumn(ListForecast tried, Supplier supplier) {
        String header = tried.preview().layout().headerOf(Field.PRICE);
        if (supplier.options().pricing().source() != null) {
            return "";
        }
        return header == null
                ? texts.get("supplierui.forecast.no-cost")
                : texts.get("supplierui.forecast.cost", UserText.oneLine(header));
    }

    private String advice(ListForecast tried, Supplier supplier) {
        PriceSource source = supplier.options().pricing().source();
        PriceFormula formula = supplier.rules().formula();
        if (tried.fault() != null) {
            return "";
        }
        if (source != null) {
            return texts.get("supplierui.forecast.looked-up", source.label());
        }
        if (!supplier.isActive()) {
            return texts.get("supplierui.forecast.paused");
        }
        if (typingFault.get().isEmpty() && form.changesPrices()) {
            return texts.get("supplierui.forecast.new-rules");
        }
        if (tried.matched(supplier.rules().match()) == 0 && supplier.rules().newRows() == SupplierRules.NewRows.SKIP) {
            return texts.get("supplierui.forecast.no-match");
        }
        if (!formula.setsPrices()) {
            return texts.get("supplierui.forecast.no-markup");
        }

        return tried.rows() > tried.lines().size()
                ? texts.get("supplierui.forecast.some", tried.lines().size())
                : "";
    }
}
