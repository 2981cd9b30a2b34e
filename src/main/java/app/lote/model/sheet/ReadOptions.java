package app.lote.model.sheet;

import app.lote.model.catalog.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The user's choices on how to read a sheet. Lote works out whatever is null or left out.
 *
 * @param map headers or column letters for each chosen field. A table takes the first one that it has, and empty text
 *     means "no column"
 * @param ignore the columns to leave out, named as in {@code map}
 * @param picks choices that hold for exactly those headers, as the window makes them
 */
public record ReadOptions(
        Map<Field, List<String>> map,
        List<String> ignore,
        List<ColumnMap> picks,
        Tabs tabs,
        Notation notation,
        @Nullable Repeats repeats,
        TermChoices terms) {

    public static final ReadOptions AUTOMATIC =
            new ReadOptions(Map.of(), List.of(), List.of(), Tabs.AUTOMATIC, Notation.AUTOMATIC, null, TermChoices.NONE);

    public ReadOptions {
        Map<Field, List<String>> chosen = new TreeMap<>(map);
        chosen.values().removeIf(List::isEmpty);
        chosen.replaceAll((field, choices) -> List.copyOf(choices));
        map = Collections.unmodifiableMap(chosen);
        ignore = List.copyOf(ignore);
        picks = List.copyOf(picks);
    }

    public List<String> choicesFor(Field field) {
        return map.getOrDefault(field, List.of());
    }

    public boolean choosesColumns() {
        return !map.isEmpty() || !ignore.isEmpty() || !picks.isEmpty();
    }

    public Optional<ColumnMap> pickFor(List<String> headers) {
        return picks.stream().filter(pick -> pick.isFor(headers)).findFirst();
    }

    /**
     * What this one states, and the rest from {@code base}. A field that this one maps or picks loses the choice that
     * {@code base} has for it.
     */
    public ReadOptions over(ReadOptions base) {
        ReadOptions merged = base;
        for (Field field : Field.ALL) {
            if (map.containsKey(field) || picks.stream().anyMatch(pick -> pick.decides(field))) {
                merged = merged.withColumn(field, choicesFor(field));
            }
        }
        for (ColumnMap pick : picks) {
            merged = merged.withPick(
                    merged.pickFor(pick.headers()).map(pick::over).orElse(pick));
        }
        return new ReadOptions(
                merged.map,
                ignore.isEmpty() ? base.ignore : ignore,
                merged.picks,
                tabs.areChosen() ? tabs : base.tabs,
                notation.over(base.notation),
                repeats != null ? repeats : base.repeats,
                terms.over(base.terms));
    }

    /** Replaces what was mapped or picked for the field. No choices remove what was mapped, and leave the picks. */
    public ReadOptions withColumn(Field field, List<String> choices) {
        Map<Field, List<String>> changed = new TreeMap<>(map);
        changed.put(field, choices);
        List<ColumnMap> kept = picks.stream()
                .map(pick -> choices.isEmpty() ? pick : pick.with(field, ColumnMap.UNDECIDED))
                .toList();
        return new ReadOptions(changed, ignore, kept, tabs, notation, repeats, terms);
    }

    /** Replaces an earlier pick for the same headers. */
    public ReadOptions withPick(ColumnMap pick) {
        List<ColumnMap> changed = new ArrayList<>(picks);
        changed.removeIf(earlier -> earlier.isFor(pick.headers()));
        changed.add(pick);
        return new ReadOptions(map, ignore, changed, tabs, notation, repeats, terms);
    }

    public ReadOptions withIgnored(List<String> columns) {
        return new ReadOptions(map, columns, picks, tabs, notation, repeats, terms);
    }

    public ReadOptions with(Tabs chosen) {
        return new ReadOptions(map, ignore, picks, chosen, notation, repeats, terms);
    }

    /** Changes only the parts that {@code stated} does not leave null. */
    public ReadOptions with(Notation stated) {
        return new ReadOptions(map, ignore, picks, tabs, stated.over(notation), repeats, terms);
    }

    public ReadOptions with(Repeats meaning) {
        return new ReadOptions(map, ignore, picks, tabs, notation, meaning, terms);
    }

    public ReadOptions withoutHeaderRow() {
        Notation rest = new Notation(null, notation.encoding(), notation.separator(), notation.decimal());
        return new ReadOptions(map, ignore, picks, tabs, rest, repeats, terms);
    }

    /** Changes only what {@code stated} does not leave out. */
    public ReadOptions with(TermChoices stated) {
        return new ReadOptions(map, ignore, picks, tabs, notation, repeats, stated.over(terms));
    }

    /** No choices leave the term to Lote again. */
    public ReadOptions withColumn(ListTerm term, List<String> choices) {
        return new ReadOptions(map, ignore, picks, tabs, notation, repeats, terms.withColumn(term, choices));
    }

    /** With only those choices of a field's or a term's column that pass the test. */
    public ReadOptions keepingChoices(Predicate<String> test) {
        ReadOptions kept = this;
        for (Field field : map.keySet()) {
            kept = kept.withColumn(
                    field, choicesFor(field).stream().filter(test).toList());
        }
        for (ListTerm term : terms.columns().keySet()) {
            kept = kept.withColumn(
                    term, terms.choicesFor(term).stream().filter(test).toList());
        }
        return kept;
    }
}
