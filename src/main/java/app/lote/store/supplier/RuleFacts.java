package app.lote.store.supplier;

import app.lote.model.rate.DailyRate;
import app.lote.model.supplier.SupplierRules;
import app.lote.store.db.StoredJson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * A supplier's rules as single facts, so that each is journalled and undone by itself. A fact is named after its path in
 * the rules' JSON, such as {@code rule.formula.exchange.USD}, and holds that part of the JSON.
 */
public final class RuleFacts {
    private static final String ROOT = "rule";
    public static final String MAX_CHANGE = ROOT + ".maxChange";

    private static final String BANKS = ROOT + ".formula.banks.";

    /** A currency's rule, and its daily rate, are each one fact: half of either would mean nothing. */
    private static final Pattern WHOLE = Pattern.compile(Pattern.quote(BANKS) + "\\w+\\.\\w+");

    private RuleFacts() {}

    /** The one change that puts a bank's rate in force. */
    public static Map<String, String> stating(String currency, DailyRate rate) {
        return Map.of(BANKS + "dailies." + currency, StoredJson.write(rate));
    }

    public static Map<String, String> of(SupplierRules rules) {
        Map<String, String> facts = new TreeMap<>();
        flatten(ROOT, JsonParser.parseString(StoredJson.write(rules)), facts);
        return facts;
    }

    public static SupplierRules toRules(Map<String, String> facts) {
        JsonObject root = JsonParser.parseString(
                        "{rule: {limits: {}, formula: {exchange: {}, banks: {rules: {}, dailies: {}}}}}")
                .getAsJsonObject();
        facts.forEach((name, json) -> {
            List<String> path = List.of(name.split("\\.", -1));
            JsonObject parent = root;
            for (String step : path.subList(0, path.size() - 1)) {
                parent = parent.asMap()
                        .computeIfAbsent(step, absent -> new JsonObject())
                        .getAsJsonObject();
            }
            parent.add(path.get(path.size() - 1), JsonParser.parseString(json));
        });
        return StoredJson.read(root.get(ROOT).toString(), SupplierRules.class);
    }

    /** The facts that differ, with their new values; empty text for one that goes. 50 and 50.0 do not differ. */
    public static Map<String, String> changesFrom(SupplierRules before, SupplierRules after) {
        Map<String, String> old = of(before);
        Map<String, String> changes = of(after);
        old.keySet().forEach(name -> changes.putIfAbsent(name, ""));
        changes.entrySet().removeIf(fact -> isSame(old.getOrDefault(fact.getKey(), ""), fact.getValue()));
        return changes;
    }

    public static SupplierRules changed(SupplierRules rules, Map<String, String> changes) {
        Map<String, String> facts = of(rules);
        facts.putAll(changes);
        facts.values().removeIf(String::isEmpty);
        return toRules(facts);
    }

    private static boolean isSame(String json, String other) {
        return json.equals(other)
                || (isNumber(json) && isNumber(other) && new BigDecimal(json).compareTo(new BigDecimal(other)) == 0);
    }

    private static boolean isNumber(String json) {
        return !json.isEmpty() && Character.isDigit(json.charAt(0));
    }

    private static void flatten(String path, JsonElement value, Map<String, String> facts) {
        if (value.isJsonObject() && !WHOLE.matcher(path).matches()) {
            value.getAsJsonObject().asMap().forEach((name, part) -> flatten(path + "." + name, part, facts));
        } else {
            facts.put(path, value.toString());
        }
    }
}
