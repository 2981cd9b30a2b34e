package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.DateOrder;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.Doubt.Candidate;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Table;
import app.lote.model.sheet.TableTerms;
import app.lote.model.sheet.TermChoices;
import app.lote.model.sheet.TypedChoices;
import app.lote.model.supplier.ListQuestion;
import app.lote.model.supplier.ListQuestion.Answer;
import app.lote.model.supplier.ListQuestion.WorkedRow;
import app.lote.model.supplier.ListShape;
import app.lote.sheet.column.ColumnFinder;
import app.lote.sheet.column.NameList;
import app.lote.sheet.column.ShellWord;
import app.lote.sheet.layout.TermHeaders;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.DateText;
import app.lote.sheet.value.TermWords;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out the answers to the doubts about one table of a supplier's list, and which of them are the likeliest. */
final class WorkedAnswers {
    private static final int ROWS_SHOWN = 3;
    private static final int MOST_WEIGHED = 6;
    /** How much better the shop's prices must fit an answer before it beats the one that the headers point to. */
    private static final double AGAINST_HEADERS = 0.15;

    /** In units of that, for taking only some of the likely columns. */
    private static final double PARTLY = 0.5;
    /** And for a discount off what is named as a net cost: a few percent can fit by chance, and would sell too cheaply. */
    private static final double DISCOUNTED_TWICE = 4;

    private static final BigDecimal PLENTY = BigDecimal.TEN;

    private final Table table;
    private final ColumnFinder finder;
    private final ReadOptions chosen;
    private final SampleRows samples;
    private final List<Doubt> doubts;

    /** An answer to each doubt about a column, and how unlikely they are together. */
    private record Combination(Map<Doubt, Candidate> answers, double unlikeliness) {}

    /** @param chosen the options by which the file was read */
    WorkedAnswers(Layout layout, List<Doubt> ofOneTable, ReadOptions chosen, SampleRows samples) {
        this.table = layout.tables().get(ofOneTable.get(0).table());
        this.chosen = chosen;
        this.samples = samples;
        this.doubts = ofOneTable;
        List<String> headers = table.map().headers();
        boolean byLetter = headers.equals(layout.headers()) || table.rows().header() == 0;
        this.finder = new ColumnFinder(headers, byLetter ? Math.max(headers.size(), widthOf(ofOneTable)) : 0);
    }

    List<ListQuestion> questions() {
        Map<Doubt, Candidate> first = new LinkedHashMap<>();
        doubts.stream()
                .filter(doubt -> doubt.kind() == Doubt.Kind.LIST_COLUMN)
                .forEach(doubt -> first.put(doubt, doubt.candidates().get(0)));
        List<Doubt> ofCost = first.keySet().stream()
                .filter(doubt -> doubt.field() == Field.PRICE
                        || (doubt.term() != null && doubt.term().changesCost()))
                .toList();
        Map<Doubt, Candidate> suggested = likeliest(first, ofCost).answers();
        return doubts.stream()
                .map(doubt -> new ListQuestion(
                        doubt,
                        switch (doubt.kind()) {
                            case STOCK_WORDS ->
                                doubt.candidates().stream()
                                        .map(word -> countFor(word.sample()))
                                        .toList();
                            case DATE_ORDER ->
                                dateOrders(doubt.candidates().get(0).sample());
                            default -> columns(doubt, suggested);
                        }))
                .toList();
    }

    /** Tries the open doubts' answers together, since a net cost needs no discount and a unit's no pack. */
    private Combination likeliest(Map<Doubt, Candidate> answers, List<Doubt> open) {
        if (open.isEmpty()) {
            Table reading = readingWith(answers);
            double against = answers.entrySet().stream()
                    .mapToDouble(answer -> against(answer.getKey(), answer.getValue(), reading))
                    .sum();
            boolean besideOtherList =
                    doubts.stream().anyMatch(doubt -> doubt.candidates().contains(Candidate.SAME));
            return new Combination(answers, samples.misfit(reading, besideOtherList) + against * AGAINST_HEADERS);
        }
        Doubt doubt = open.get(0);
        return IntStream.range(0, doubt.candidates().size())
                .filter(index ->
                        doubt.candidates().get(index).columns().isEmpty() ? doubt.term() != null : index < MOST_WEIGHED)
                .mapToObj(index ->
                        likeliest(with(answers, doubt, doubt.candidates().get(index)), open.subList(1, open.size())))
                .min(Comparator.comparingDouble(Combination::unlikeliness))
                .orElseGet(() -> likeliest(answers, open.subList(1, open.size())));
    }

    /** 0 for the answer that the headers point to, and about 1 for any other. */
    private double against(Doubt doubt, Candidate answer, Table reading) {
        ListTerm term = doubt.term();
        if (term == null || !term.changesCost()) {
            int place = doubt.candidates().indexOf(answer);
            return place == 0 ? 0 : 1 + place / (double) MOST_WEIGHED;
        }
        if (answer.equals(Candidate.SAME)) {
            return term == ListTerm.DISCOUNT ? DISCOUNTED_TWICE : PARTLY;
        }
        String cost = reading.headersOf(reading.columnsOf(Field.PRICE));
        List<Integer> likely = doubt.columns().stream()
                .filter(column -> TermHeaders.likelyApplies(term, table.headersOf(List.of(column)), cost))
                .limit(term.joins() ? Long.MAX_VALUE : 1)
                .toList();
        if (answer.columns().equals(likely)) {
            return 0;
        }
        if (answer.columns().isEmpty()) {
            return 1;
        }
        if (likely.containsAll(answer.columns())) {
            return PARTLY;
        }
        return term == ListTerm.DISCOUNT ? DISCOUNTED_TWICE : 1;
    }

    private List<Answer> columns(Doubt doubt, Map<Doubt, Candidate> suggested) {
        List<Candidate> candidates = doubt.candidates();
        List<List<WorkedRow>> rows = samples.worked(
                candidates.stream()
                        .map(candidate -> readingWith(with(suggested, doubt, candidate)))
                        .toList(),
                ROWS_SHOWN);
        String name =
                doubt.term() != null ? doubt.term().key() : TypedChoices.nameInList(requireNonNull(doubt.field()));
        List<Answer> answers = new ArrayList<>();
        for (int i = 0; i < candidates.size(); i++) {
            Candidate candidate = candidates.get(i);
            String choice = candidate.equals(Candidate.SAME) ? TermChoices.SAME : finder.choiceFor(candidate.columns());
            answers.add(new Answer(
                    labelOf(candidate, name),
                    "--map " + name + "=" + ShellWord.of(choice),
                    choosing(doubt, choice),
                    candidate.equals(suggested.get(doubt)),
                    rows.get(i)));
        }
        return answers;
    }

    private Message labelOf(Candidate candidate, String name) {
        boolean worded =
                List.of(TypedChoices.COST, "stock", "pack", "discount", "tax").contains(name);
        if (candidate.equals(Candidate.SAME)) {
            return Message.of("list.answer.same-" + name);
        }
        if (candidate.columns().isEmpty()) {
            return Message.of("list.answer.no-" + (worded ? name : "column"));
        }
        String columns = NameList.candidate(table, candidate);
        return worded ? Message.of("list.answer." + name, columns) : Message.of("core.text", columns);
    }

    private ReadOptions choosing(Doubt doubt, String choice) {
        ListTerm term = doubt.term();
        List<String> earlier =
                term != null ? chosen.terms().choicesFor(term) : chosen.choicesFor(requireNonNull(doubt.field()));
        List<String> choices = ListShape.replacing(earlier, table.map().headers(), choice);
        return term != null
                ? ReadOptions.AUTOMATIC.withColumn(term, choices)
                : ReadOptions.AUTOMATIC.withColumn(requireNonNull(doubt.field()), choices);
    }

    private Table readingWith(Map<Doubt, Candidate> answers) {
        ColumnMap map = table.map();
        TableTerms terms = requireNonNull(table.terms());
        for (Map.Entry<Doubt, Candidate> answer : answers.entrySet()) {
            List<Integer> columns = answer.getValue().columns();
            Field field = answer.getKey().field();
            if (field == null) {
                terms = answer.getValue().equals(Candidate.SAME)
                        ? terms
                        : terms.with(requireNonNull(answer.getKey().term()), columns);
            } else {
                map = columns.isEmpty() ? map.without(field) : map.with(field, columns.get(0));
                terms = field == Field.STOCK
                        ? terms.withMoreStock(columns.stream().skip(1).toList())
                        : terms;
            }
        }
        return table.with(map, terms);
    }

    private static Map<Doubt, Candidate> with(Map<Doubt, Candidate> answers, Doubt doubt, Candidate answer) {
        Map<Doubt, Candidate> changed = new LinkedHashMap<>(answers);
        changed.put(doubt, answer);
        return changed;
    }

    private static int widthOf(List<Doubt> doubts) {
        return doubts.stream()
                .flatMap(doubt -> doubt.columns().stream())
                .mapToInt(column -> column + 1)
                .max()
                .orElse(0);
    }

    /** Some for a word that plainly means there is some, and none for any other. */
    private static Answer countFor(String word) {
        BigDecimal count = BigDecimal.ZERO;
        if (TermWords.named("stock.few").isIn(word) || word.matches("(?:< ?[2-9]|< ?\\d\\d+|[1-9]\\d* ?- ?\\d+)")) {
            count = BigDecimal.ONE;
        } else if (TermWords.named("stock.plenty").has(word)
                || TermWords.named("stock.yes").has(word)) {
            count = PLENTY;
        }
        return new Answer(
                Message.of("list.answer.word", CleanText.excerpt(word).replace('\n', ' '), count),
                "--stock-word " + ShellWord.of(word + "=" + count),
                ReadOptions.AUTOMATIC.with(TermChoices.ofWord(word, count)),
                true,
                List.of());
    }

    /** Those who mark decimals with a comma start a date with the day. So do most others, outside the United States. */
    private List<Answer> dateOrders(String example) {
        DateText date = DateText.of(example);
        boolean american = table.decimal() == DecimalMark.POINT
                && Locale.getDefault().getCountry().equals("US");
        return Stream.of(DateOrder.values())
                .map(order -> {
                    LocalDate read = requireNonNull(date.in(order));
                    return new Answer(
                            Message.of("list.answer." + order.key(), read.getDayOfMonth(), read.getMonthValue()),
                            "--date-order " + order.key(),
                            ReadOptions.AUTOMATIC.with(TermChoices.ofDates(order)),
                            american == (order == DateOrder.MDY),
                            List.<WorkedRow>of());
                })
                .toList();
    }
}
