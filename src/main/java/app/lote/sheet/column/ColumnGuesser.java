package app.lote.sheet.column;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.InfoColumn;
import app.lote.model.sheet.ColumnMap;
import app.lote.sheet.layout.Header;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which column feeds which field: as the user says, then as the user said before, then as {@link FieldGuesser} finds. */
public final class ColumnGuesser {
    private final Header header;
    private final Set<Field> answered = EnumSet.noneOf(Field.class);
    private final TermColumns terms;
    private ColumnMap map;

    private ColumnGuesser(Header header, TermColumns terms) {
        this.header = header;
        this.terms = terms;
        map = new ColumnMap(header.names(), Map.of());
    }

    /** A column's letter may reach up to {@code width}, which in a workbook lies past the header. */
    public static ColumnGuess guess(
            Header header, TableProfile cells, Set<Integer> hidden, int width, ColumnChoices choices) {
        ColumnMap earlier = choices.earlier(header.names());
        ColumnMap choice = choices.given(header, width);
        ColumnGuesser guesser = new ColumnGuesser(header, choices.givenTerms(header, width, choice));
        guesser.applyAnswer(choice, Set.of());
        guesser.ignore(choice.ignored());
        Set<Field> given = EnumSet.copyOf(guesser.answered);
        boolean remembered = earlier != null && guesser.recall(earlier, choices.replacesIgnored(header.names()));
        guesser.guessTheRest(cells, hidden);
        boolean neverAsked = !given.contains(Field.PRICE)
                && earlier != null
                && !earlier.columns().containsKey(Field.PRICE);
        return new ColumnGuess(
                header,
                guesser.mapWithPaddedHeaders(),
                guesser.answered,
                given,
                remembered,
                neverAsked,
                hidden,
                guesser.terms);
    }

    /** As if the user had said nothing. With no cells, by the headers alone. */
    public static ColumnGuess unaided(Header header, @Nullable TableProfile cells) {
        ColumnGuesser guesser = new ColumnGuesser(header, TermColumns.NONE);
        guesser.ignore(List.of());
        guesser.guessTheRest(cells, Set.of());
        return new ColumnGuess(header, guesser.map, Set.of(), Set.of(), false, false, Set.of(), TermColumns.NONE);
    }

    private void applyAnswer(ColumnMap answer, Set<Integer> taken) {
        for (Field field : Field.ALL) {
            int column = answer.of(field);
            if (column != ColumnMap.UNDECIDED && answered.add(field) && column >= 0 && !taken.contains(column)) {
                map = field == Field.SKU ? map.withCode(answer.code(), answer.spareCode()) : map.with(field, column);
            }
        }
    }

    /** A column that the user has now given another use no longer has the earlier one. */
    private boolean recall(ColumnMap earlier, boolean newIgnored) {
        Set<Integer> taken = new HashSet<>(map.ignored());
        terms.columns().values().forEach(taken::addAll);
        for (Field field : answered) {
            boolean shared = field == Field.SKU
                    && (map.of(field) == earlier.of(Field.NAME) || map.of(field) == earlier.of(Field.BARCODE));
            if (map.of(field) != earlier.of(field) && !shared) {
                taken.add(map.of(field));
            }
        }
        applyAnswer(earlier, taken);
        if (!newIgnored) {
            ignore(earlier.ignored());
        }
        return !earlier.equals(ColumnMap.undecided(earlier.headers()));
    }

    /** With those that an export has added only to be read. */
    private void ignore(List<Integer> columns) {
        List<Integer> unused = new ArrayList<>(columns);
        for (int column = 0; column < header.names().size(); column++) {
            if (InfoColumn.isHeader(header.names().get(column)) && !unused.contains(column)) {
                unused.add(column);
            }
        }
        unused.removeAll(map.columns().values());
        unused.removeIf(terms::uses);
        map = map.withIgnored(unused);
    }

    private void guessTheRest(@Nullable TableProfile cells, Set<Integer> hidden) {
        map = new FieldGuesser(header, cells, hidden, terms, map).guessAllBut(answered);
    }

    /** The map, with an empty header for each chosen column that lies past the header's last. */
    private ColumnMap mapWithPaddedHeaders() {
        List<Integer> used = new ArrayList<>(map.columns().values());
        used.addAll(map.joinedCode());
        used.addAll(map.spareCode());
        terms.columns().values().forEach(used::addAll);
        used.addAll(terms.moreStock());
        List<String> headers = new ArrayList<>(header.names());
        for (int column : used) {
            headers.addAll(Collections.nCopies(Math.max(0, column + 1 - headers.size()), ""));
        }
        return new ColumnMap(headers, map.columns(), map.joinedCode(), map.spareCode(), map.ignored());
    }
}
