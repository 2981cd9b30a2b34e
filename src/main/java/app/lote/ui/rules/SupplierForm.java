package app.lote.ui.rules;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.rate.BankRates;
import app.lote.model.rate.DailyRate;
import app.lote.model.rate.RateRule;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Texts;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.TypedValues;
import app.lote.ui.kit.navigation.ScreenContext;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableSet;
import org.jspecify.annotations.Nullable;

/** A supplier's rules as they are being typed. */
public final class SupplierForm {
    final StringProperty name = new SimpleStringProperty();
    final ObjectProperty<SupplierRules.Match> match = new SimpleObjectProperty<>();
    final ObjectProperty<SupplierRules.NewRows> newRows = new SimpleObjectProperty<>();
    final ObjectProperty<SupplierRules.Missing> missing = new SimpleObjectProperty<>();

    /** Null until the user has said it, for a new supplier. */
    final ObjectProperty<SupplierRules.StockOwner> stock = new SimpleObjectProperty<>();

    final StringProperty skuPattern = new SimpleStringProperty();
    final StringProperty markup = new SimpleStringProperty();
    final StringProperty ending = new SimpleStringProperty();
    final StringProperty freight = new SimpleStringProperty();
    final StringProperty maxChange = new SimpleStringProperty();

    /** Empty for none. */
    final StringProperty currency = new SimpleStringProperty();

    /** The currencies that have a rate, or for which the user has asked for a box. */
    final ObservableSet<String> ratesShown = FXCollections.observableSet(new TreeSet<>());

    final ObservableList<MarkupLine> markups = FXCollections.observableArrayList(MarkupLine::boxes);
    final TermsForm terms;
    final LowMarkups lowMarkups;

    private final ObservableList<RateLine> rates = FXCollections.observableArrayList(RateLine::boxes);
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
        skuPattern.set(requireNonNullElse(rules.skuPattern(), ""));
        newRows.set(rules.newRows());
        missing.set(rules.missing());
        stock.set(isNew() ? null : rules.stock());
        markup.set(spell(formula.markup(), texts));
        ending.set(spell(formula.ending(), texts));
        freight.set(formula.freight().signum() == 0 ? "" : spell(formula.freight(), texts));
        maxChange.set(spell(rules.maxChange(), texts));
        currency.set(requireNonNullElse(formula.currency(), ""));

        ratesShown.addAll(formula.rates().keySet());
        ratesShown.forEach(this::rateOf);
        formula.markups().forEach(rule -> markups.add(new MarkupLine(rule, texts)));
        terms = new TermsForm(rules, texts);
        lowMarkups = new LowMarkups(
                () -> Stream.concat(Stream.of(markup), markups.stream().map(line -> line.percent)));
        markup.subscribe(lowMarkups::follow);
        markups.subscribe(lowMarkups::follow);
        untouched = typed();
    }

    /** The supplier as it is saved, or the defaults of a new one. */
    public Supplier base() {
        return base;
    }

    public boolean isNew() {
        return base.id() == 0;
    }

    /** Replaces the supplier that the form is based on, and keeps what was typed. */
    public void rebase(Supplier other) {
        base = other;
    }

    /** Whether saving would be a job that may move prices and stock. Refuses a number that cannot be read. */
    public boolean changesPrices() {
        SupplierRules typed = draft().rules();
        return !isNew()
                && !new SupplierForm(base, texts)
                        .draft()
                        .rules()
                        .takingListsAs(typed)
                        .equals(typed);
    }

    public void sell(SupplierRules.StockOwner whose) {
        stock.set(whose);
    }

    /** A way of matching that Lote suggested does not count as an edit. */
    public boolean isEdited() {
        return !typed().equals(untouched)
                || (matchChosen && (isNew() || match.get() != base.rules().match()));
    }

    private List<Object> typed() {
        List<Object> values = new ArrayList<>();
        inputs().forEach(input -> values.add(String.valueOf(input.getValue())));
        rates.stream().map(RateLine::entered).filter(entry -> !entry.isEmpty()).forEach(values::add);
        markups.forEach(line -> Stream.of(line.boxes()).forEach(box -> values.add(box.get())));
        return values;
    }

    /** Runs now, and whenever the name or one of the rules has changed. */
    public void onChange(Runnable action) {
        Stream.concat(inputs(), Stream.<Observable>of(match, rates, markups, lowMarkups.answers()))
                .forEach(input -> input.subscribe(action));
        action.run();
    }

    /** Those that hold one value, which only the user sets. */
    private Stream<ObservableValue<?>> inputs() {
        return Stream.concat(
                Stream.of(name, skuPattern, newRows, missing, stock, markup, ending, freight, maxChange, currency),
                terms.inputs());
    }

    /** A blank line is added the first time that a currency is asked for. */
    RateLine rateOf(String code) {
        return rates.stream()
                .filter(line -> line.currency.equals(code))
                .findFirst()
                .orElseGet(() -> {
                    RateLine line = new RateLine(code, base.rules().formula(), texts);
                    rates.add(line);
                    return line;
                });
    }

    ObservableValue<Boolean> sellsSuppliersStock() {
        return stock.map(owner -> owner != SupplierRules.StockOwner.OWN).orElse(false);
    }

    /** What is odd about the rules as they are typed; empty while nothing is. */
    ObservableValue<String> remarks(ScreenContext context) {
        StringProperty said = new SimpleStringProperty("");
        AsyncAction reading = context.asyncAction();
        ObjectProperty<List<?>> asked = new SimpleObjectProperty<>();
        onChange(() -> readable().ifPresent(draft -> {
            // Asking may read the whole catalog, so it is not done for each digit of the markup.
            PriceFormula formula = draft.rules().formula();
            List<?> bearing = List.of(formula.markups(), formula.retail(), formula.setsPrices());
            if (!bearing.equals(asked.get())) {
                asked.set(bearing);
                reading.latest(
                        () -> context.lote().suppliers().remarksOn(draft),
                        found -> said.set(found.stream().map(texts::get).collect(Collectors.joining(" "))));
            }
        }));
        return said;
    }

    void chooseMatch(SupplierRules.Match chosen) {
        matchChosen = true;
        match.set(chosen);
    }

    /** Picks the way that matches more rows. A draw goes to barcodes, since two firms' codes may be alike by chance. */
    public void suggestMatch(ListForecast forecast) {
        if (isNew() && !matchChosen) {
            boolean barcodes =
                    forecast.matchedByBarcode() > 0 && forecast.matchedByBarcode() >= forecast.matchedByCode();
            match.set(barcodes ? SupplierRules.Match.BARCODE : SupplierRules.Match.SKU);
        }
    }

    /** The supplier with the rules as they are typed so far. Refuses a number that cannot be read. */
    Supplier draft() {
        Map<String, BigDecimal> exchange = new TreeMap<>();
        Map<String, RateRule> followed = new TreeMap<>();
        Map<String, DailyRate> dailies =
                new TreeMap<>(base.rules().formula().banks().dailies());
        rates.forEach(line -> line.addTo(exchange, followed, dailies));
        PriceFormula formula = new PriceFormula(
                markups.stream()
                        .filter(line -> !line.isBlank())
                        .map(MarkupLine::read)
                        .toList(),
                number(markup.get(), "supplierui.markup"),
                number(ending.get(), "supplierui.ending"),
                TypedValues.orNull(currency.get()),
                exchange,
                requireNonNullElse(number(freight.get(), "supplierui.freight"), BigDecimal.ZERO),
                terms.discounts(),
                terms.retail(),
                new BankRates(followed, dailies));
        SupplierRules.StockOwner owner = requireNonNullElse(stock.get(), SupplierRules.StockOwner.OWN);
        SupplierRules rules = new SupplierRules(
                match.get(),
                newRows.get(),
                owner,
                terms.limits(owner),
                missing.get(),
                formula,
                number(maxChange.get(), "ui.options.max-change"),
                base.rules().standing(),
                skuPattern.get());
        return new Supplier(
                base.id(),
                isNew() ? name.get().strip() : base.name(),
                base.catalog(),
                rules,
                base.defaults(),
                base.lists());
    }

    /** That draft; empty while a box cannot be read. */
    public Optional<Supplier> readable() {
        try {
            return Optional.of(draft());
        } catch (Failure e) {
            return Optional.empty();
        }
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
        LowMarkups.Doubt doubt = lowMarkups.ask();
        if (doubt != null) {
            throw Failure.of(Reason.INVALID, "supplierui.markup.low.open", doubt.percent());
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
        return new TypedValues(typed.strip().replaceFirst("^(?=[.,])", "0"), label)
                .percentIfAny()
                .orElse(null);
    }
}
