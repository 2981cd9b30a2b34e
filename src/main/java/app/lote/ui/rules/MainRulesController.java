package app.lote.ui.rules;

import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.SupplierRules;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The rules that nearly every supplier needs: how rows match, the markup, whose stock is sold, and the currency. */
final class MainRulesController {
    private final ScreenContext context;
    private final SupplierForm form;
    private final Texts texts;
    private final ObservableValue<ListForecast> forecast;
    private final Map<String, Node> rateFields = new HashMap<>();

    @FXML
    private ComboBox<SupplierRules.Match> match;

    @FXML
    private ComboBox<SupplierRules.NewRows> newRows;

    @FXML
    private Label matches;

    @FXML
    private TextField markup;

    @FXML
    private TextField ending;

    @FXML
    private Label lowMarkup;

    @FXML
    private Button asFactor;

    @FXML
    private Button asPercent;

    @FXML
    private Label taxWarning;

    @FXML
    private ComboBox<SupplierRules.StockOwner> stock;

    @FXML
    private ComboBox<String> currency;

    @FXML
    private VBox rates;

    /** {@code forecast} holds null where there is no list at hand. */
    MainRulesController(ScreenContext context, SupplierForm form, ObservableValue<ListForecast> forecast) {
        this.context = context;
        this.form = form;
        this.texts = form.texts();
        this.forecast = forecast;
    }

    /** Those that some country uses today. The user's own comes first, and then the two that foreign suppliers mostly use. */
    static List<String> currencies() {
        Stream<String> inUse = currenciesOf(Stream.of(Locale.getISOCountries())).sorted();
        String home = Locale.getDefault().getCountry();
        Stream<String> own = currenciesOf(Stream.of(Locale.getISOCountries()).filter(home::equals));
        return Stream.of(own, Stream.of("USD", "EUR"), inUse)
                .flatMap(codes -> codes)
                .distinct()
                .toList();
    }

    private static Stream<String> currenciesOf(Stream<String> countries) {
        return countries
                .map(country -> Currency.getInstance(new Locale("", country)))
                .filter(Objects::nonNull)
                .map(Currency::getCurrencyCode);
    }

    @FXML
    void initialize() {
        Bind.choice(
                match,
                new SimpleObjectProperty<>(List.of(SupplierRules.Match.values())),
                form.match,
                form::chooseMatch,
                way -> texts.get("supplierui.match." + way.key()));
        // Only for a new supplier: once rows are tied to products, both ways would give the same count.
        Bind.line(
                matches,
                forecast.map(tried -> (!form.isNew() || tried.fault() != null)
                        ? ""
                        : texts.get("supplierui.match.count", tried.matchedByCode(), tried.matchedByBarcode())));
        Bind.choice(newRows, SupplierRules.NewRows.values(), form.newRows, texts, "supplierui.new-rows.");
        markup.textProperty().bindBidirectional(form.markup);
        ending.textProperty().bindBidirectional(form.ending);
        bindLowMarkup();
        showTaxWarning();
        Bind.choice(stock, SupplierRules.StockOwner.values(), form.stock, texts, "supplierui.stock.");
        Bind.choice(
                currency,
                Stream.concat(Stream.of(""), currencies().stream()).toList(),
                form.currency,
                code -> code.isEmpty() ? texts.get("supplierui.currency.none") : code);
        form.ratesShown.subscribe(this::showRates);
        form.currency.subscribe((before, now) -> showRates());
        forecast.subscribe(any -> showRates());
    }

    private void bindLowMarkup() {
        ObservableValue<LowMarkups.Doubt> doubt = form.lowMarkups.asked();
        Bind.shown(lowMarkup.getParent(), doubt.map(any -> true));
        lowMarkup.textProperty().bind(doubt.map(low -> texts.get("supplierui.markup.low", low.percent())));
        Bind.line(
                asFactor,
                doubt.map(low -> low.asFactor() == null
                        ? ""
                        : texts.get("supplierui.markup.low.factor", low.percent(), low.asFactor())));
        asPercent.textProperty().bind(doubt.map(low -> texts.get("supplierui.markup.low.meant", low.percent())));
        Bind.action(asFactor, () -> {
            markup.requestFocus();
            doubt.getValue().box().set(SupplierForm.spell(doubt.getValue().asFactor(), texts));
        });
        Bind.action(asPercent, () -> {
            markup.requestFocus();
            form.lowMarkups.confirm(doubt.getValue());
        });
    }

    private void showTaxWarning() {
        StringProperty warning = new SimpleStringProperty("");
        String catalog = form.base().catalog().name();
        Bind.line(taxWarning, warning);

        context.asyncAction()
                .latest(
                        () -> context.lote().shops().taxWarning(catalog),
                        why -> warning.set(why.map(texts::get).orElse("")));
    }

    /** A box for each rate that is saved, and for each that the costs need. */
    private void showRates() {
        Set<String> codes = new TreeSet<>(Set.of(form.currency.get()));
        ListForecast tried = forecast.getValue();
        if (tried != null) {
            codes.addAll(tried.costCurrencies());
            codes.removeIf(code -> code.equals(tried.currency()));
        }
        codes.addAll(form.ratesShown);
        codes.remove("");
        rates.setManaged(!codes.isEmpty());
        Bind.children(
                rates,
                codes.stream()
                        .map(code -> rateFields.computeIfAbsent(code, this::rateField))
                        .toList());
    }

    private Node rateField(String code) {
        RateLine line = form.rateOf(code);
        // A rate that was entered is saved, so its boxes stay even if the costs no longer need it.
        Stream.of(line.boxes()).forEach(box -> box.subscribe(() -> form.ratesShown.add(code)));
        return context.load(
                new RateController(context, line, form.base().catalog().name()));
    }
}
