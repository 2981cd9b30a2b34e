package app.lote.ui.suppliers;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.TypedValues;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;

/** A supplier's rules as they are being typed. */
public final class SupplierForm {
    final StringProperty name = new SimpleStringProperty();
    final ObjectProperty<SupplierRules.Match> match = new SimpleObjectProperty<>();
    final ObjectProperty<SupplierRules.NewRows> newRows = new SimpleObjectProperty<>();
    final ObjectProperty<SupplierRules.Missing> missing = new SimpleObjectProperty<>();

    /** Null until the user has said it, for a new supplier. */
    final ObjectProperty<SupplierRules.StockOwner> stock = new SimpleObjectProperty<>();

    final StringProperty markup = new SimpleStringProperty();
    final StringProperty ending = new SimpleStringProperty();
    final StringProperty freight = new SimpleStringProperty();
    final StringProperty maxChange = new SimpleStringProperty();

    /** Empty for none, as is the tax column. */
    final StringProperty currency = new SimpleStringProperty();

    final StringProperty taxColumn = new SimpleStringProperty();
    final ObservableMap<String, String> rates = FXCollections.observableMap(new TreeMap<>());
    final ObservableList<MarkupLine> markups = FXCollections.observableArrayList(MarkupLine::boxes);
    private final Texts texts;
    private final List<Object> untouched;
    private Supplier base;
    private boolean matchChosen;

    public SupplierForm(Supplier base, Texts texts) {
        this.base = base;
        this.texts = texts;
        SupplierRules rules = base.rules();
        PriceFormula formula = rules.formula();
        name.set(base.name());
        match.set(rules.match());
        newRows.set(rules.newRows());
        missing.set(rules.missing());
        stock.set(isNew() ? null : rules.stock());
        markup.set(spell(formula.markup(), texts));
        ending.set(spell(formula.ending(), texts));
        freight.set(formula.freight().signum() == 0 ? "" : spell(formula.freight(), texts));
        maxChange.set(spell(rules.maxChange(), texts));
        currency.set(requireNonNullElse(formula.currency(), ""));
        taxColumn.set(requireNonNullElse(base.defaults().taxColumn(), ""));
        formula.exchange().forEach((code, rate) -> rates.put(code, spell(rate, texts)));
        formula.markups().forEach(rule -> markups.add(new MarkupLine(rule, texts)));
        untouched = typed();
    }

    /** The supplier as it is saved, or the defaults of a new one. */
    public Supplier base() {
        return base;
    }

    public boolean isNew() {
        return base.id() == 0;
    }

    /** What was typed stays, and is from now on laid over this one. */
    public void rebase(Supplier other) {
        base = other;
    }

    /** Empty for none. */
    public StringProperty taxColumn() {
        return taxColumn;
    }

    /** A way of matching that Lote suggested is no edit. */
    public boolean isEdited() {
        return !typed().equals(untouched)
                || (matchChosen && (isNew() || match.get() != base.rules().match()));
    }

    private List<Object> typed() {
        List<Object> values = new ArrayList<>();
        inputs().forEach(input -> values.add(String.valueOf(input.getValue())));
        values.add(Map.copyOf(rates));
        markups.forEach(line -> Stream.of(line.boxes()).forEach(box -> values.add(box.get())));
        return values;
    }

    /** Runs now, and whenever the name or one of the rules has changed. */
    public void onChange(Runnable action) {
        Stream.concat(inputs(), Stream.<Observable>of(match, rates, markups)).forEach(input -> input.subscribe(action));
        action.run();
    }

    /** Those that hold one value, which only the user sets. */
    private Stream<ObservableValue<?>> inputs() {
        return Stream.of(name, newRows, missing, stock, markup, ending, freight, maxChange, currency, taxColumn);
    }

    void chooseMatch(SupplierRules.Match chosen) {
        matchChosen = true;
        match.set(chosen);
    }

    /** Two firms' codes may be alike by chance, and barcodes are not, so these win a draw. */
    void suggestMatch(ListForecast trial) {
        if (isNew() && !matchChosen) {
            boolean barcodes = trial.matchedByBarcode() > 0 && trial.matchedByBarcode() >= trial.matchedByCode();
            match.set(barcodes ? SupplierRules.Match.BARCODE : SupplierRules.Match.SKU);
        }
    }

    /** The rules so far, for a trial. Refuses a number that cannot be read. */
    public Supplier draft() {
        Map<String, BigDecimal> exchange = new TreeMap<>();
        rates.forEach((code, typed) ->
                Optional.ofNullable(number(typed, "supplierui.rate")).ifPresent(rate -> exchange.put(code, rate)));
        PriceFormula formula = new PriceFormula(
                markups.stream()
                        .filter(line -> !line.isBlank())
                        .map(MarkupLine::read)
                        .toList(),
                number(markup.get(), "supplierui.markup"),
                number(ending.get(), "supplierui.ending"),
                TypedValues.orNull(currency.get()),
                exchange,
                requireNonNullElse(number(freight.get(), "supplierui.freight"), BigDecimal.ZERO));
        SupplierRules rules = new SupplierRules(
                match.get(),
                newRows.get(),
                requireNonNullElse(stock.get(), SupplierRules.StockOwner.OWN),
                missing.get(),
                formula,
                number(maxChange.get(), "ui.options.max-change"),
                base.rules().standing());
        return new Supplier(
                base.id(),
                isNew() ? name.get().strip() : base.name(),
                base.catalog(),
                rules,
                new Supplier.Defaults(
                        base.options(),
                        TypedValues.orNull(taxColumn.get()),
                        base.defaults().publishTo()),
                base.lists());
    }

    /** The supplier to save. Refuses a form with a question left open. */
    public Supplier read() {
        Supplier draft = draft();
        if (draft.name().isEmpty()) {
            throw Failure.of(Reason.INVALID, "supplierui.name.missing");
        }
        if (stock.get() == null) {
            throw Failure.of(Reason.INVALID, "supplierui.stock.missing");
        }
        return draft;
    }

    Texts texts() {
        return texts;
    }

    static String spell(@Nullable BigDecimal number, Texts texts) {
        return number == null ? "" : TypedValues.spell(number, texts);
    }

    /** People write an ending as ",90", and a markup as "80%". */
    static @Nullable BigDecimal number(String typed, String label) {
        return new TypedValues(typed.replace("%", "").strip().replaceFirst("^(?=[.,])", "0"), label)
                .numberIfAny()
                .orElse(null);
    }
}
