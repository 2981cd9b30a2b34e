package app.lote.ui.rules;

import app.lote.model.rate.Bank;
import app.lote.model.rate.DailyRate;
import app.lote.model.rate.FollowedRate;
import app.lote.model.rate.RateRule;
import app.lote.support.Failure;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The boxes for one currency's exchange rate, and what a bank's rate comes to. */
final class RateController {
    private final ScreenContext context;
    private final RateLine line;
    private final String catalog;
    private final AsyncAction asking;
    private final BooleanProperty catalogLacksCurrency = new SimpleBooleanProperty();

    @FXML
    private Label unit;

    @FXML
    private TextField rate;

    @FXML
    private ComboBox<Optional<Bank>> source;

    @FXML
    private TextField percent;

    @FXML
    private Button test;

    @FXML
    private VBox outcome;

    @FXML
    private Label error;

    @FXML
    private Button nameCurrency;

    RateController(ScreenContext context, RateLine line, String catalog) {
        this.context = context;
        this.line = line;
        this.catalog = catalog;
        asking = context.asyncAction();
    }

    @FXML
    void initialize() {
        ObservableValue<Boolean> follows = line.bank.map(Optional::isPresent);
        unit.setText(context.text("supplierui.rate.of", line.currency));
        rate.setId("rate-" + line.currency);
        rate.textProperty().bindBidirectional(line.typed);
        Bind.shown(rate, line.bank.map(Optional::isEmpty));
        source.setId("rateSource-" + line.currency);
        source.setAccessibleText(context.text("rate.source", line.currency));
        Bind.choice(
                source,
                new SimpleObjectProperty<>(List.of(Optional.empty(), Optional.of(Bank.PTAX), Optional.of(Bank.ECB))),
                line.bank,
                this::choose,
                bank -> context.text("rate.source." + bank.map(Bank::key).orElse("typed")));
        percent.setId("ratePercent-" + line.currency);
        percent.textProperty().bindBidirectional(line.percent);
        Bind.shown(percent.getParent(), follows);
        test.setAccessibleText(context.text("rate.test.of", line.currency));
        Bind.action(test, this::ask);
        Bind.shown(outcome, follows);
        Stream.<Observable>of(line.bank, line.percent, line.latest, asking.busy())
                .forEach(input -> input.subscribe(this::showOutcome));
        showOutcome();
        Bind.line(error, follows.flatMap(now -> now ? asking.error() : null));
        Bind.shown(nameCurrency, catalogLacksCurrency.and(error.visibleProperty()));
        Bind.action(nameCurrency, () -> new CurrencyDialog(context, catalog).open());
        // Naming the currency is a job, so the bank is asked once that has run.
        context.watch(context.queue().snapshot()).subscribe((before, now) -> {
            if (catalogLacksCurrency.get()) {
                ask();
            }
        });
    }

    /** A list's rows cannot be worked out until there is a rate, so choosing a bank asks it. */
    private void choose(Optional<Bank> bank) {
        line.bank.set(bank);
        ask();
    }

    private void ask() {
        line.latest.set(null);
        asking.clear();
        line.bank.get().ifPresent(bank -> {
            context.request(() -> context.lote().catalog().currency(catalog) == null, catalogLacksCurrency::set);
            asking.latest(() -> context.lote().rates().banks().latest(bank, line.currency, catalog), line.latest::set);
        });
    }

    private void showOutcome() {
        List<Node> lines = new ArrayList<>();
        try {
            RateRule rule = line.rule();
            DailyRate latest = line.latest.get();
            DailyRate inForce = line.inForce();
            if (asking.busy().get()) {
                lines.add(new Prose(context.text("rate.asking"), "hint"));
            }
            if (rule != null && latest != null) {
                lines.add(described("rate.latest", new FollowedRate(line.currency, rule, latest)));
            }
            if (rule != null && inForce != null) {
                if (!inForce.equals(latest)) {
                    lines.add(described("rate.in-force", new FollowedRate(line.currency, rule, inForce)));
                }
                lines.add(new Prose(context.text("rate.follows"), "hint"));
            }
        } catch (Failure e) {
            lines.add(new Prose(context.texts().get(e.message()), "error"));
        }
        outcome.getChildren().setAll(lines);
    }

    private Node described(String code, FollowedRate followed) {
        return new VBox(
                new Prose(context.texts().get(code, followed.oneUnit())),
                new Prose(context.texts().get(followed.origin()), "hint"));
    }
}
