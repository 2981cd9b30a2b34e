package app.lote.ui.suppliers;

import app.lote.model.catalog.Field;
import app.lote.model.source.PriceSource;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.support.Failure;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.TextCell;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.binding.StringExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** A list under the rules as they are being typed. Nothing is read again for that, so it follows each key. */
public final class ListRulesViewModel {
    private final SupplierForm form;
    private final Texts texts;
    private final ObservableValue<ListForecast> trial;
    private final ObjectProperty<Supplier> draft;
    private final StringProperty typingFault = new SimpleStringProperty("");
    private final StringBinding fault;

    /** {@code trial} holds null while the file is being read. */
    public ListRulesViewModel(SupplierForm form, ObservableValue<ListForecast> trial) {
        this.form = form;
        this.texts = form.texts();
        this.trial = trial;
        draft = new SimpleObjectProperty<>(form.base());
        fault = Bindings.createStringBinding(this::findFault, trial, draft, typingFault);
        form.onChange(this::followForm);
        trial.subscribe(tried -> Optional.ofNullable(tried).ifPresent(form::suggestMatch));
    }

    /** What would keep the list from being imported; empty if nothing would. */
    public StringExpression fault() {
        return fault;
    }

    SupplierForm form() {
        return form;
    }

    ObservableValue<ListForecast> trial() {
        return trial;
    }

    ObservableValue<String> rules() {
        return draft.map(supplier -> new SupplierWording(supplier, texts).rules());
    }

    /** Such as "1,490 of your products · 33 not in your catalog · 41 no longer listed". */
    ObservableValue<String> counts() {
        return trial.flatMap(tried -> draft.map(supplier -> counts(tried, supplier.rules())));
    }

    /** What the rows shown leave unsaid. */
    ObservableValue<String> advice() {
        return trial.flatMap(
                tried -> draft.map(supplier -> (costColumn(tried, supplier) + " " + advice(tried, supplier)).strip()));
    }

    ObservableValue<List<TrialLine>> lines() {
        return trial.map(tried -> tried.lines().stream()
                        .map(line -> new TrialLine(
                                line, form.base().options().pricing().source() != null, texts))
                        .toList())
                .orElse(List.of());
    }

    /** While a box cannot be read, the rows keep the last rules that could. */
    private void followForm() {
        try {
            draft.set(form.draft());
            typingFault.set("");
        } catch (Failure e) {
            typingFault.set(texts.get(e.message()));
        }
    }

    private String findFault() {
        ListForecast tried = trial.getValue();
        if (tried == null || !typingFault.get().isEmpty()) {
            return typingFault.get();
        }
        return tried.fault() == null ? "" : texts.get(tried.fault());
    }

    private String counts(ListForecast tried, SupplierRules rules) {
        int matched = tried.matched(rules.match());
        StringJoiner parts = new StringJoiner(" · ").add(texts.get("supplierui.trial.matched", matched));
        if (tried.rows() > matched) {
            parts.add(texts.get("supplierui.trial.unmatched." + rules.newRows().key(), tried.rows() - matched));
        }
        if (tried.unlisted() > 0) {
            parts.add(texts.get("supplierui.trial.unlisted", tried.unlisted()));
        }
        return tried.whole()
                ? parts.toString()
                : texts.get("supplierui.trial.in-part", ListForecast.MOST_ROWS, parts.toString());
    }

    /** The columns' step may have been passed over. */
    private String costColumn(ListForecast tried, Supplier supplier) {
        String header = tried.preview().layout().headerOf(Field.PRICE);
        if (supplier.options().pricing().source() != null) {
            return "";
        }
        return header == null
                ? texts.get("supplierui.trial.no-cost")
                : texts.get("supplierui.trial.cost", TextCell.oneLine(header));
    }

    private String advice(ListForecast tried, Supplier supplier) {
        PriceSource source = supplier.options().pricing().source();
        PriceFormula formula = supplier.rules().formula();
        if (source != null) {
            return texts.get("supplierui.trial.looked-up", source.label());
        }
        if (tried.matched(supplier.rules().match()) == 0 && supplier.rules().newRows() == SupplierRules.NewRows.SKIP) {
            return texts.get("supplierui.trial.no-match");
        }
        if (formula.markup() == null && formula.markups().isEmpty()) {
            return texts.get("supplierui.trial.no-markup");
        }

        return tried.rows() > tried.lines().size()
                ? texts.get("supplierui.trial.some", tried.lines().size())
                : "";
    }
}
