package app.lote.ui.rules;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.rate.Bank;
import app.lote.model.rate.DailyRate;
import app.lote.model.rate.FollowedRate;
import app.lote.model.rate.RateRule;
import app.lote.model.supplier.PriceFormula;
import app.lote.text.Texts;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** One currency's exchange rate as it is being typed: a number, or a bank and a percentage. */
final class RateLine {
    final String currency;
    final ObjectProperty<Optional<Bank>> bank = new SimpleObjectProperty<>(Optional.empty());
    final StringProperty typed = new SimpleStringProperty("");
    final StringProperty percent = new SimpleStringProperty("");

    /** The bank's latest rate; null until it has been asked for. */
    final ObjectProperty<DailyRate> latest = new SimpleObjectProperty<>();

    /** Null unless the saved rules follow a bank. */
    private final @Nullable FollowedRate saved;

    RateLine(String currency, PriceFormula formula, Texts texts) {
        this.currency = currency;
        saved = formula.followed(currency);
        typed.set(SupplierForm.spell(formula.exchange().get(currency), texts));
        if (saved != null) {
            bank.set(Optional.of(saved.rule().bank()));
            percent.set(
                    saved.rule().percent().signum() == 0
                            ? ""
                            : SupplierForm.spell(saved.rule().percent(), texts));
        }
    }

    Observable[] boxes() {
        return new Observable[] {bank, typed, percent, latest};
    }

    /** What the user has entered; empty text if nothing. */
    String entered() {
        String entry = bank.get().map(chosen -> chosen + " " + percent.get()).orElse(typed.get());
        return entry.isEmpty() ? "" : currency + " " + entry;
    }

    /** Null if the rate is typed. Refuses a percentage that cannot be read. */
    @Nullable
    RateRule rule() {
        if (bank.get().isEmpty()) {
            return null;
        }
        String text = percent.get().strip();
        BigDecimal size = requireNonNullElse(
                SupplierForm.number(text.replaceFirst("^[-+−]", ""), "rate.percent"), BigDecimal.ZERO);
        return new RateRule(bank.get().get(), text.matches("[-−].*") ? size.negate() : size);
    }

    /** The saved one while the bank stays the same, since saving rules takes no new rate from it. */
    @Nullable
    DailyRate inForce() {
        if (saved != null && bank.get().equals(Optional.of(saved.rule().bank()))) {
            return saved.daily();
        }
        return latest.get() != null
                        && bank.get().equals(Optional.of(latest.get().bank()))
                ? latest.get()
                : null;
    }

    /** Refuses a number that cannot be read. */
    void addTo(Map<String, BigDecimal> exchange, Map<String, RateRule> rules, Map<String, DailyRate> dailies) {
        RateRule rule = rule();
        if (rule == null) {
            exchange.compute(currency, (any, before) -> SupplierForm.number(typed.get(), "supplierui.rate"));
        } else {
            rules.put(currency, rule);
            dailies.compute(currency, (any, before) -> inForce());
        }
    }
}
