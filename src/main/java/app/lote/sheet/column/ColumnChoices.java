package app.lote.sheet.column;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.ListContext;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.TermChoices;
import app.lote.sheet.layout.Header;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about the columns of one file, now or before. A header names its column in every table that
 * has it. A letter names a column of the first table, and in the others the column with the same header.
 */
public final class ColumnChoices {

    /** A choice that no table has met, with the field or the term that it is for; neither for a column to ignore. */
    record Unmet(@Nullable Field field, @Nullable ListTerm term, String choice) {}

    private final ReadOptions options;
    private final SheetAnswers.Memory memory;
    private final Map<List<String>, Optional<SheetAnswers>> recalled = new HashMap<>();
    private final Map<Field, Set<String>> met = new EnumMap<>(Field.class);
    private final Map<ListTerm, Set<String>> termsMet = new EnumMap<>(ListTerm.class);
    private final @Nullable ListContext list;
    private final Set<String> ignoredSomewhere = new HashSet<>();
    private final Map<String, String> lettersAsHeaders = new HashMap<>();
    private @Nullable List<String> firstHeaders;

    /** @param list null unless the file is a supplier's list */
    public ColumnChoices(ReadOptions options, SheetAnswers.Memory memory, @Nullable ListContext list) {
        this.options = options;
        this.memory = memory;
        this.list = list;
    }

    /** Null unless the file is a supplier's list. */
    public @Nullable ListContext list() {
        return list;
    }

    public TermChoices terms() {
        return options.terms();
    }

    /** Whether the user has answered anything about these headers, for an earlier file. */
    public boolean isAnswered(List<String> headers) {
        return earlier(headers) != null;
    }

    /** Whether the options name one of these headers as the product code. */
    public boolean namesOneOf(List<String> headers) {
        ColumnFinder finder = new ColumnFinder(headers, 0);
        return options.pickFor(headers).isPresent()
                || options.choicesFor(Field.SKU).stream()
                        .anyMatch(choice -> !finder.findJoined(choice).isEmpty());
    }

    public Optional<SheetAnswers> answersFor(List<String> headers) {
        Optional<SheetAnswers> answers = recalled.get(headers);
        if (answers == null) {
            answers = memory.recall(List.copyOf(headers));
            if (recalled.size() < TableLimits.TABLES) {
                recalled.put(headers, answers);
            }
        }
        return answers;
    }

    /** The answer that was given for an earlier file with these headers. */
    @Nullable
    ColumnMap earlier(List<String> headers) {
        Optional<ColumnMap> inSameFile = firstHeaders == null
                ? Optional.empty()
                : answersFor(firstHeaders).flatMap(answers -> answers.otherFor(headers));
        if (inSameFile.isPresent()) {
            return inSameFile.get();
        }
        Optional<SheetAnswers> own = answersFor(headers);
        if (own.isPresent()) {
            return own.get().mapFor(headers);
        }
        return Header.startsWithReason(headers) ? ofOriginal(headers) : null;
    }

    /** Rejected rows are read like the sheet that they came from, to whose header they may have added empty names. */
    private @Nullable ColumnMap ofOriginal(List<String> headers) {
        for (int end = headers.size(); end > 1; end--) {
            SheetAnswers answers = answersFor(headers.subList(1, end)).orElse(null);
            if (answers != null) {
                Map<Field, Integer> columns = new EnumMap<>(Field.class);
                answers.columns().forEach((field, column) -> columns.put(field, column < 0 ? column : column + 1));
                return new ColumnMap(
                        headers,
                        columns,
                        shifted(answers.joinedCode()),
                        shifted(answers.spareCode()),
                        shifted(answers.ignored()));
            }
            if (!headers.get(end - 1).isEmpty()) {
                break;
            }
        }
        return null;
    }

    private static List<Integer> shifted(List<Integer> columns) {
        return columns.stream().map(column -> column + 1).toList();
    }

    /**
     * What the options say about a table. The first call is for the file's first table.
     *
     * @param width how far a letter may reach
     */
    ColumnMap given(Header header, int width) {
        List<String> headers = header.names();
        boolean first = firstHeaders == null;
        if (first) {
            firstHeaders = headers;
        }
        boolean byLetter = headers.equals(firstHeaders) || header.row() == 0;
        ColumnFinder finder = new ColumnFinder(headers, byLetter ? width : 0);
        ColumnMap given = ColumnMap.undecided(headers);
        for (Field field : options.map().keySet()) {
            given = withChoice(given, field, finder, byLetter);
        }
        List<Integer> ignored = new ArrayList<>();
        for (String choice : options.ignore()) {
            int column = finder.find(byLetter ? choice : lettersAsHeaders.getOrDefault(choice, choice));
            if (column >= 0) {
                ignored.add(column);
                ignoredSomewhere.add(choice);
                noteHeaders(choice, headers, List.of(column), List.of());
            }
        }
        return withPick(given.withIgnored(ignored), width);
    }

    /** What the options say about the terms of a table, whose fields {@link #given} has just told. */
    TermColumns givenTerms(Header header, int width, ColumnMap fields) {
        if (list == null) {
            return TermColumns.NONE;
        }
        boolean byLetter = header.names().equals(firstHeaders) || header.row() == 0;
        ColumnFinder finder = new ColumnFinder(header.names(), byLetter ? width : 0);
        Function<String, List<Integer>> named =
                choice -> finder.findJoined(byLetter ? choice : lettersAsHeaders.getOrDefault(choice, choice));
        Map<ListTerm, List<Integer>> columns = new EnumMap<>(ListTerm.class);
        options.terms().columns().forEach((term, choices) -> {
            if (choices.stream().anyMatch(String::isBlank)) {
                columns.put(term, List.of());
            }
            for (String choice : choices) {
                List<Integer> found = named.apply(choice).stream().distinct().toList();
                if (!found.isEmpty()
                        && (term.joins() || found.size() == 1)
                        && Collections.disjoint(found, fields.columns().values())
                        && columns.values().stream().allMatch(other -> Collections.disjoint(found, other))) {
                    termsMet.computeIfAbsent(term, any -> new HashSet<>()).add(choice);
                    noteHeaders(choice, header.names(), found, List.of());
                    columns.put(term, found);
                    break;
                }
            }
        });
        List<Integer> moreStock = options.choicesFor(Field.STOCK).stream()
                .map(named)
                .filter(found -> found.indexOf(fields.of(Field.STOCK)) == 0)
                .limit(1)
                .flatMap(found -> found.stream().distinct().skip(1))
                .toList();
        Set<ListTerm> decided = new HashSet<>(columns.keySet());
        for (ListTerm term : ListTerm.OF_COST) {
            if (options.terms().choicesFor(term).contains(TermChoices.SAME)) {
                decided.add(term);
                termsMet.computeIfAbsent(term, any -> new HashSet<>()).add(TermChoices.SAME);
            }
        }
        return new TermColumns(columns, decided, moreStock);
    }

    /** Whether the columns that were ignored for an earlier file give way to a new list. */
    boolean replacesIgnored(List<String> headers) {
        return !options.ignore().isEmpty() || options.pickFor(headers).isPresent();
    }

    private ColumnMap withChoice(ColumnMap given, Field field, ColumnFinder finder, boolean byLetter) {
        boolean declined = false;
        for (String choice : options.choicesFor(field)) {
            declined |= choice.isBlank();
            String wanted = byLetter ? choice : lettersAsHeaders.getOrDefault(choice, choice);
            int bar = field == Field.SKU && !given.headers().contains(wanted) ? wanted.indexOf('|') : -1;
            List<Integer> spare = bar < 0 ? List.of() : finder.findJoined(wanted.substring(bar + 1));
            List<Integer> columns = field == Field.SKU || (field == Field.STOCK && list != null)
                    ? finder.findJoined(spare.isEmpty() ? wanted : wanted.substring(0, bar))
                    : List.of(finder.find(wanted));
            if (!columns.isEmpty() && columns.get(0) >= 0) {
                met.computeIfAbsent(field, any -> new HashSet<>()).add(choice);
                noteHeaders(choice, given.headers(), columns, spare);
                return field == Field.SKU ? given.withCode(columns, spare) : given.with(field, columns.get(0));
            }
        }
        return declined ? given.with(field, ColumnMap.NONE) : given;
    }

    private void noteHeaders(String choice, List<String> headers, List<Integer> columns, List<Integer> spare) {
        if (headers.equals(firstHeaders)) {
            String joined = joined(headers, columns);
            lettersAsHeaders.putIfAbsent(choice, spare.isEmpty() ? joined : joined + "|" + joined(headers, spare));
        }
    }

    private static String joined(List<String> headers, List<Integer> columns) {
        return String.join(
                "+",
                columns.stream()
                        .map(column -> column < headers.size() ? headers.get(column) : "")
                        .toList());
    }

    private ColumnMap withPick(ColumnMap given, int width) {
        ColumnMap pick = options.pickFor(given.headers()).orElse(null);
        if (pick == null) {
            return given;
        }
        ColumnMap picked = given.withIgnored(pick.ignored());
        for (Field field : Field.ALL) {
            int column = pick.of(field);
            if (column != ColumnMap.UNDECIDED && column < width) {
                picked = field == Field.SKU && column >= 0
                        ? picked.withCode(pick.code(), pick.spareCode())
                        : picked.with(field, column);
            }
        }
        return picked;
    }

    /** Known only once every table has been seen. */
    List<Unmet> unmet() {
        List<Unmet> unmet = new ArrayList<>();
        for (Field field : options.map().keySet()) {
            for (String choice : options.choicesFor(field)) {
                if (!choice.isBlank() && !met.getOrDefault(field, Set.of()).contains(choice)) {
                    unmet.add(new Unmet(field, null, choice));
                }
            }
        }
        options.terms()
                .columns()
                .forEach((term, choices) -> choices.stream()
                        .filter(choice -> list != null
                                && !choice.isBlank()
                                && !termsMet.getOrDefault(term, Set.of()).contains(choice))
                        .forEach(choice -> unmet.add(new Unmet(null, term, choice))));
        for (String choice : options.ignore()) {
            if (!choice.isBlank() && !ignoredSomewhere.contains(choice)) {
                unmet.add(new Unmet(null, null, choice));
            }
        }
        return unmet;
    }
}
