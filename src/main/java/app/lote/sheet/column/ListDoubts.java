package app.lote.sheet.column;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.Doubt.Candidate;
import app.lote.model.sheet.ListContext;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Table;
import app.lote.model.sheet.TypedChoices;
import app.lote.sheet.format.feed.InvoiceLine;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.layout.Spellings.Word;
import app.lote.sheet.layout.TermHeaders;
import app.lote.sheet.value.HeaderKey;
import app.lote.sheet.value.TermWords;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What must be asked about one set of headers in a supplier's list, once all of its rows have been seen, so that no column
 * which could change a cost, a price or a stock is passed over.
 */
public final class ListDoubts {
    private static final int MOST_OFFERED = 60;
    private static final Candidate NO_COLUMN = new Candidate(List.of(), List.of(), "", false);

    private final ColumnGuess guess;
    private final TableProfile cells;
    private final ListProfile list;
    private final ListContext context;
    private final Table table;
    private final int index;
    private final List<Doubt> doubts = new ArrayList<>();

    /** For the first table with those headers, which has that index in its layout. */
    public ListDoubts(ColumnGuess guess, TableProfile cells, ListProfile list, Table table, int index) {
        this.guess = guess;
        this.cells = cells;
        this.list = list;
        this.table = table;
        this.index = index;
        context = list.context();
    }

    /** The spare columns that may hold a count of the supplier's stock. An invoice counts only what was bought. */
    static List<Integer> stockColumns(ColumnGuess guess, TableProfile cells) {
        return IntStream.range(0, guess.map().headers().size())
                .filter(column -> {
                    String header = guess.spelling(column);
                    ColumnProfile profile = cells.of(column);
                    boolean counts = profile.holdsCounts()
                            || profile.holdsFlags()
                            || (Word.STOCK.isIn(header) && !profile.isEmpty());
                    return guess.isSpare(column)
                            && counts
                            && !InvoiceColumns.areIn(guess)
                            && TermHeaders.mayNameStock(header)
                            && TermHeaders.termOf(header) == null;
                })
                .boxed()
                .toList();
    }

    /** Can be asked once. */
    public List<Doubt> questions(PriceUse prices) {
        if (ColumnDoubts.isLeftOut(guess, index)) {
            return List.of();
        }
        if (prices != PriceUse.IGNORED && !InvoiceColumns.areIn(guess)) {
            askForCost(new CostCandidates(guess, cells, prices));
        }
        for (ListTerm term : ListTerm.ALL) {
            if (term.changesCost()) {
                askWhetherItApplies(term);
            } else if (!term.joins() && !guess.terms().given().contains(term)) {
                askWhichIs(term);
            }
        }
        if (context.stock() != ListContext.StockUse.UNSOLD) {
            askForStock();
        }
        if (asksWords()) {
            List<Candidate> words = newWords().stream()
                    .map(word -> new Candidate(List.of(), List.of(), word, false))
                    .toList();
            doubts.add(
                    new Doubt(Doubt.Kind.STOCK_WORDS, index, null, words, Message.of("list.ask.words", words.size())));
        }
        String date = list.dateInDoubt();
        if (date != null) {
            doubts.add(new Doubt(
                    Doubt.Kind.DATE_ORDER,
                    index,
                    null,
                    List.of(new Candidate(List.of(), List.of(), date, false)),
                    Message.of("list.ask.dates", date)));
        }
        return doubts;
    }

    /** What is worth saying where there is nothing to choose. */
    public List<Message> notices() {
        List<Message> notices = new ArrayList<>();
        if (!newWords().isEmpty() && !asksWords()) {
            notices.add(Message.of(
                    "list.notice.new-words",
                    NameList.list(newWords()),
                    ShellWord.of(newWords().get(0) + "=10")));
        }
        for (int column : requireNonNull(table.terms()).findings().fractions()) {
            if (guess.terms().uses(column)) {
                notices.add(Message.of("list.notice.fractions", NameList.column(table, column)));
            }
        }
        if (guess.map().of(Field.PRICE) >= 0) {
            noteWhatCostsLeaveOpen(guess.map().of(Field.PRICE), notices);
        }
        return notices;
    }

    private void noteWhatCostsLeaveOpen(int cost, List<Message> notices) {
        if (table.columnsOf(ListTerm.PACK).isEmpty()
                && !guess.terms().given().contains(ListTerm.PACK)
                && TermHeaders.namesCostOfPack(guess.spelling(cost))) {
            notices.add(Message.of("list.notice.no-pack", NameList.column(table, cost)));
        }
        if (InvoiceColumns.areIn(guess)) {
            List<String> amounts = InvoiceLine.AMOUNTS.stream()
                    .filter(element -> InvoiceColumns.hasAmounts(element, guess, cells))
                    .toList();
            if (!amounts.isEmpty()) {
                notices.add(Message.of(
                        InvoiceColumns.givePaidCost(guess) ? "list.notice.paid-cost" : "list.notice.line-amount",
                        String.join(", ", amounts)));
            }
        }
    }

    private List<String> newWords() {
        return requireNonNull(table.terms()).findings().newWords();
    }

    private boolean asksWords() {
        return context.asksWords()
                && !newWords().isEmpty()
                && list.choices().stockWords().size() < ListProfile.MOST_WORDS;
    }

    private void askForCost(CostCandidates amounts) {
        int own = guess.map().of(Field.PRICE);
        List<Integer> rivals = amounts.rivalsOf(own);
        boolean remembered = guess.answered().contains(Field.PRICE) && !guess.priceNeverAsked();
        boolean sure =
                own < 0 ? remembered || rivals.isEmpty() : rivals.isEmpty() && (remembered || amounts.isNamed(own));
        if (guess.given().contains(Field.PRICE) ? isReopened(TypedChoices.COST, rivals) : !sure) {
            // A column that is only remembered may be an earlier version's guess, so it has no better place than its
            // header gives.
            boolean leads =
                    guess.given().contains(Field.PRICE) || !amounts.all().contains(own);
            List<Candidate> candidates = Stream.concat(
                            leads ? table.columnsOf(Field.PRICE).stream() : Stream.empty(), amounts.all().stream())
                    .distinct()
                    .map(cells::candidate)
                    .toList();
            ask(Field.PRICE, null, candidates, Message.of("list.ask.cost"));
        }
    }

    /**
     * A table that lacks the column which the user has named for others must not pass for one with net costs. Nor may a
     * promotion's costs pass for being of the packs, and before the discounts, of the supplier's main list.
     */
    private void askWhetherItApplies(ListTerm term) {
        List<Candidate> candidates = new ArrayList<>(list.candidatesFor(term));
        List<Integer> columns =
                candidates.stream().map(candidate -> candidate.columns().get(0)).toList();
        boolean namedElsewhere =
                list.choices().columns().containsKey(term) && guess.map().of(Field.PRICE) >= 0;
        boolean inOtherLists = ListTerm.OF_COST.contains(term)
                && context.fromOtherLists().contains(term)
                && guess.map().of(Field.PRICE) >= 0;
        if (guess.terms().given().contains(term)
                ? isReopened(term.key(), columns)
                : !columns.isEmpty() || namedElsewhere || inOtherLists) {
            if (inOtherLists && columns.isEmpty()) {
                candidates.add(Candidate.SAME);
            }
            if (term.joins() && columns.size() > 1) {
                candidates.add(together(columns));
            }
            ask(null, term, candidates, Message.of("list.ask." + term.key()));
        }
    }

    /** Beside a plain "MSRP", a list price is no rival. */
    private void askWhichIs(ListTerm term) {
        List<Integer> filled =
                ListGuesser.namedAs(term, guess.with(guess.map(), guess.terms().onlyGiven()), cells).stream()
                        .filter(column -> !cells.of(column).isEmpty())
                        .toList();
        List<Integer> plain = filled.stream()
                .filter(column -> !TermWords.named("rrp.header").has(guess.spelling(column)))
                .toList();
        List<Integer> own = guess.terms().of(term);
        if ((plain.isEmpty() ? filled : plain).size() > 1
                || (!filled.isEmpty() && !own.isEmpty() && cells.of(own.get(0)).isEmpty())) {
            ask(null, term, filled.stream().map(cells::candidate).toList(), Message.of("list.ask.which", term.label()));
        }
    }

    private void askForStock() {
        List<Integer> own = table.columnsOf(Field.STOCK);
        List<Integer> others = stockColumns(guess, cells);
        boolean missing = own.isEmpty()
                && guess.terms().of(ListTerm.AVAILABILITY).isEmpty()
                && context.stock() == ListContext.StockUse.NEEDED;
        if (guess.given().contains(Field.STOCK)
                ? !isReopened(Field.STOCK.key(), others)
                : others.isEmpty() && !missing) {
            return;
        }
        List<Integer> all = Stream.concat(own.stream(), others.stream()).toList();
        List<Candidate> candidates =
                new ArrayList<>(all.stream().map(cells::candidate).toList());
        if (all.size() > 1) {
            candidates.add(areWarehouses(all) ? 0 : all.size(), together(all));
        }
        if (all.isEmpty()) {
            candidates.add(NO_COLUMN);
            IntStream.range(0, cells.width())
                    .filter(this::couldBeCounts)
                    .forEach(column -> candidates.add(cells.candidate(column)));
        }
        ask(Field.STOCK, null, candidates, Message.of(all.isEmpty() ? "list.ask.no-stock" : "list.ask.stock"));
    }

    private boolean couldBeCounts(int column) {
        String header = guess.spelling(column);
        ColumnProfile profile = cells.of(column);
        return guess.isSpare(column)
                && profile.holdsCounts()
                && !profile.holdsMoney()
                && !profile.holdsBarcodes()
                && !TermHeaders.namesAmount(header)
                && TermHeaders.termOf(header) == null
                && !Word.MEASURE.isIn(header);
    }

    /** "Stock SP" and "Stock MG" are. Adding up "On hand" and "Available", or a total and its parts, would count twice. */
    private boolean areWarehouses(List<Integer> columns) {
        Set<String> shared = new HashSet<>(HeaderKey.words(guess.spelling(columns.get(0))));
        columns.forEach(column -> shared.retainAll(HeaderKey.words(guess.spelling(column))));
        return !shared.isEmpty()
                && columns.stream()
                        .map(guess::spelling)
                        .noneMatch(header -> Spellings.fit(header) != null || Word.TOTAL.isIn(header));
    }

    /** Whether the choice was made for an earlier file, which lacked one of these columns. */
    private boolean isReopened(String name, List<Integer> columns) {
        return !context.answered().contains(name)
                && columns.stream().anyMatch(column -> context.newHeaders().contains(table.headersOf(List.of(column))));
    }

    private static Candidate together(List<Integer> columns) {
        return new Candidate(columns, List.of(), "", false);
    }

    private void ask(@Nullable Field field, @Nullable ListTerm term, List<Candidate> candidates, Message question) {
        List<Candidate> answers = Stream.concat(candidates.stream().limit(MOST_OFFERED), Stream.of(NO_COLUMN))
                .distinct()
                .toList();
        doubts.add(new Doubt(Doubt.Kind.LIST_COLUMN, index, field, term, answers, question));
    }
}
