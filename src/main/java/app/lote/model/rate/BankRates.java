package app.lote.model.rate;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * Those of a supplier's exchange rates that follow a bank, by currency. The owner states the rules, and Lote the daily rates.
 * They are separate facts, so that a new rate never overwrites a rule, and each can be undone without the other.
 *
 * @param dailies the bank's rates that are in force. One whose rule is gone stays, unused, in case that is undone
 */
public record BankRates(Map<String, RateRule> rules, Map<String, DailyRate> dailies) {
    public static final BankRates NONE = new BankRates(Map.of(), Map.of());

    public BankRates {
        rules = Collections.unmodifiableMap(new TreeMap<>(rules));
        dailies = Collections.unmodifiableMap(new TreeMap<>(dailies));
    }
}
