package app.lote.model.sheet;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The user's choices that only a supplier's list has. Lote works out, or asks, whatever is null or left out.
 *
 * @param columns as {@link ReadOptions#map}
 * @param stockWords the count that each word stands for, by its {@link #wordKey}
 */
public record TermChoices(
        Map<ListTerm, List<String>> columns,
        Map<String, BigDecimal> stockWords,
        @Nullable DateOrder dates) {
    public static final TermChoices NONE = new TermChoices(Map.of(), Map.of(), null);

    /** In place of a column: each offer keeps the pack or the discount that another of its supplier's lists gave it. */
    public static final String SAME = "same";

    public TermChoices {
        Map<ListTerm, List<String>> chosen = new TreeMap<>(columns);
        chosen.values().removeIf(List::isEmpty);
        chosen.replaceAll((term, choices) -> List.copyOf(choices));
        columns = Collections.unmodifiableMap(chosen);
        stockWords = Collections.unmodifiableMap(new TreeMap<>(stockWords));
    }

    public static TermChoices ofWord(String word, BigDecimal count) {
        return new TermChoices(Map.of(), Map.of(wordKey(word), count), null);
    }

    public static TermChoices ofDates(DateOrder order) {
        return new TermChoices(Map.of(), Map.of(), order);
    }

    /** Null unless the text is a whole number. */
    public static @Nullable BigDecimal countIn(String typed) {
        return typed.strip().matches("\\d{1,9}") ? new BigDecimal(typed.strip()) : null;
    }

    /** Signs count, unlike in a header: "<5" is not ">5". */
    public static String wordKey(String word) {
        return Normalizer.normalize(word.strip(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    public List<String> choicesFor(ListTerm term) {
        return columns.getOrDefault(term, List.of());
    }

    /** Whether the user has said that no table has a column for it. */
    public boolean declines(ListTerm term) {
        return columns.containsKey(term) && choicesFor(term).stream().allMatch(String::isBlank);
    }

    /** No choices leave the term to Lote again. */
    public TermChoices withColumn(ListTerm term, List<String> choices) {
        Map<ListTerm, List<String>> changed = new TreeMap<>(columns);
        changed.put(term, choices);
        return new TermChoices(changed, stockWords, dates);
    }

    /** What this one states, and the rest from {@code base}. */
    TermChoices over(TermChoices base) {
        Map<ListTerm, List<String>> chosen = new TreeMap<>(base.columns);
        chosen.putAll(columns);
        Map<String, BigDecimal> words = new TreeMap<>(base.stockWords);
        words.putAll(stockWords);
        return new TermChoices(chosen, words, dates != null ? dates : base.dates);
    }
}
