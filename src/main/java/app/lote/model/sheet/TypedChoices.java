package app.lote.model.sheet;

import app.lote.model.catalog.Field;
import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Choices on reading a sheet, as the terminal's options and the API's parameters spell them. */
public final class TypedChoices {
    /** What a supplier's list calls the price's column. */
    public static final String COST = "cost";

    private TypedChoices() {}

    /** From pairs such as {@code pack=Caixa}, and such as {@code In stock=10}. */
    public static ReadOptions of(List<String> map, List<String> stockWords, @Nullable DateOrder dates) {
        Map<Field, List<String>> fields = new EnumMap<>(Field.class);
        Map<ListTerm, List<String>> terms = new EnumMap<>(ListTerm.class);
        for (String pair : map) {
            String name = nameIn(pair);
            ListTerm term = Keyed.find(ListTerm.class, name).orElse(null);
            List<String> choices = term != null
                    ? terms.computeIfAbsent(term, any -> new ArrayList<>())
                    : fields.computeIfAbsent(fieldNamed(name), any -> new ArrayList<>());
            choices.add(pair.substring(pair.indexOf('=') + 1));
        }
        Map<String, BigDecimal> words = new HashMap<>();
        for (String pair : stockWords) {
            // The word may hold an equals sign itself, as ">=10" does.
            int sign = pair.lastIndexOf('=');
            BigDecimal count = TermChoices.countIn(pair.substring(sign + 1));
            if (sign < 0 || pair.substring(0, sign).isBlank() || count == null) {
                throw Failure.of(Reason.INVALID, "list.bad-word", pair);
            }
            words.put(TermChoices.wordKey(pair.substring(0, sign)), count);
        }
        return new ReadOptions(
                fields,
                List.of(),
                List.of(),
                Tabs.AUTOMATIC,
                Notation.AUTOMATIC,
                null,
                new TermChoices(terms, words, dates));
    }

    /** The first name among these pairs that only a supplier's list has. */
    public static Optional<String> onlyForLists(List<String> map) {
        return map.stream()
                .map(TypedChoices::nameIn)
                .filter(name -> name.equalsIgnoreCase(COST)
                        || Keyed.find(ListTerm.class, name).isPresent())
                .findFirst();
    }

    /** What {@code --map} calls a field in a supplier's list. The reader takes a cost where it would take a price. */
    public static String nameInList(Field field) {
        return field == Field.PRICE ? COST : field.key();
    }

    /** The names of the fields and terms for which these options choose a column, or none, under those headers. */
    public static Set<String> namesDecided(ReadOptions reading, List<String> headers) {
        ColumnMap pick = reading.pickFor(headers).orElse(ColumnMap.undecided(headers));
        return Stream.concat(
                        Field.ALL.stream()
                                .filter(field -> reading.map().containsKey(field) || pick.decides(field))
                                .map(TypedChoices::nameInList),
                        reading.terms().columns().keySet().stream().map(ListTerm::key))
                .collect(Collectors.toSet());
    }

    private static String nameIn(String pair) {
        if (pair.indexOf('=') < 0) {
            throw Failure.of(Reason.INVALID, "cli.usage.bad-value", pair, "--map FIELD=COLUMN");
        }
        return pair.substring(0, pair.indexOf('=')).strip();
    }

    private static Field fieldNamed(String name) {
        return name.equalsIgnoreCase(COST)
                ? Field.PRICE
                : Keyed.find(Field.class, name)
                        .orElseThrow(() -> Failure.of(
                                Reason.INVALID,
                                "list.bad-name",
                                name,
                                keys(Field.ALL),
                                COST + ", " + keys(ListTerm.ALL)));
    }

    private static String keys(List<? extends Keyed> all) {
        return all.stream().map(Keyed::key).collect(Collectors.joining(", "));
    }
}
