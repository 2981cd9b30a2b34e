package app.lote.sheet.column;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.CostPart;
import app.lote.model.sheet.DateOrder;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.ListContext;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.TableTerms;
import app.lote.model.sheet.TermChoices;
import app.lote.model.supplier.DiscountChain;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.feed.InvoiceLine;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.layout.TermHeaders;
import app.lote.sheet.row.Columns;
import app.lote.sheet.row.StockCells;
import app.lote.sheet.value.DateText;
import app.lote.sheet.value.Digits;
import app.lote.sheet.value.PackText;
import app.lote.sheet.value.TermWords;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the rows under one set of headers show about a supplier's terms. It looks only at the columns that may hold one,
 * so a list with none costs a look at its stock's cell and no more.
 */
public final class ListProfile {
    /** More words than this are no vocabulary, and nobody would answer for them all. */
    static final int MOST_WORDS = 30;

    private final ColumnGuess guess;
    private final ListContext context;
    private final TermChoices choices;
    private final Map<Integer, TermProfile> watched = new TreeMap<>();
    private final List<Integer> dates = new ArrayList<>();
    private final List<Integer> tiers = new ArrayList<>();
    private final TableTerms terms;
    private final List<Integer> stockColumns;
    private final @Nullable StockCells stock;
    private final Map<String, String> words = new LinkedHashMap<>();
    /** The readings in which a row is not valid yet. */
    private final Set<DateOrder> startingLater = EnumSet.noneOf(DateOrder.class);

    private boolean anyDayFirst;
    private boolean anyMonthFirst;
    private @Nullable String twoReadings;

    /** With the profile of the first rows, on which the guess rests. */
    public ListProfile(
            ColumnGuess guess, TableProfile first, PriceUse prices, ListContext context, TermChoices choices) {
        this.guess = guess;
        this.context = context;
        this.choices = choices;
        boolean hasCosts = prices != PriceUse.SHEET || guess.map().of(Field.PRICE) >= 0;
        for (int column = 0; hasCosts && column < guess.map().headers().size(); column++) {
            ListTerm term = costTermIn(column, first.of(column));
            if (term != null) {
                watched.put(column, new TermProfile(term, guess.spelling(column)));
            }
        }
        dates.addAll(guess.terms().of(ListTerm.VALID_FROM));
        dates.addAll(guess.terms().of(ListTerm.VALID_TO));
        tiers.addAll(guess.terms().of(ListTerm.MIN_QTY));
        tiers.addAll(dates);
        Set<CostPart> included = hasCosts ? includedInCosts(first) : Set.of();
        terms = new TableTerms(
                statedTerms(hasCosts, included),
                included,
                guess.terms().moreStock(),
                null,
                new TableTerms.Words(choices.stockWords(), isStockSold()),
                TableTerms.Findings.NONE);

        // The words of every column that may turn out to be the stock are asked about in the same round.
        List<Integer> counts = new ArrayList<>(List.of(guess.map().of(Field.STOCK)));
        counts.addAll(
                guess.given().contains(Field.STOCK)
                        ? guess.terms().moreStock()
                        : ListDoubts.stockColumns(guess, first));
        counts = counts.stream().filter(column -> column >= 0).distinct().toList();
        stockColumns = Stream.concat(counts.stream(), guess.terms().of(ListTerm.AVAILABILITY).stream())
                .toList();
        stock = terms.words().sold() ? new StockCells(counts, terms, guess.map().headers(), DecimalMark.POINT) : null;
    }

    /** Before the whole file has been seen, and with no currency. */
    public TableTerms terms() {
        return terms;
    }

    /** For each row that may be a product's. */
    public void add(RawRow row) {
        if (!watched.isEmpty()) {
            watched.forEach((column, profile) -> profile.add(row.at(column)));
        }
        for (int column : dates) {
            addDate(row.at(column), guess.terms().of(ListTerm.VALID_FROM).contains(column));
        }
        if (stock != null && words.size() < MOST_WORDS && !hasOnlyCounts(row)) {
            Cell unread = row.at(stock.read(row).unread());
            if (!unread.isBlank() && stock.needsCount(unread)) {
                words.putIfAbsent(TermChoices.wordKey(unread.value()), unread.value());
            }
        }
    }

    /** Whether a code may stand on several rows that a quantity or dates tell apart. */
    public boolean hasTiers() {
        return !tiers.isEmpty();
    }

    /** What tells this row from the others of its code. */
    public String tierOf(RawRow row) {
        return Columns.joined(row, tiers).text();
    }

    /** What the rows have shown. {@code tiered} says whether any code of the file stands on several of them. */
    public TableTerms.Findings findings(boolean tiered) {
        DateOrder order =
                requireNonNullElse(choices.dates(), anyMonthFirst && !anyDayFirst ? DateOrder.MDY : DateOrder.DMY);
        return new TableTerms.Findings(
                watched.keySet().stream()
                        .filter(column -> requireNonNull(watched.get(column)).holdsFractions())
                        .toList(),
                order,
                dates.isEmpty() ? 0 : context.today().toEpochDay(),
                startingLater.contains(order),
                tiered && hasTiers(),
                List.copyOf(words.values()));
    }

    ListContext context() {
        return context;
    }

    TermChoices choices() {
        return choices;
    }

    /** The columns that would change a cost if they fed that term, each with a value that would. */
    List<Doubt.Candidate> candidatesFor(ListTerm term) {
        return watched.entrySet().stream()
                .filter(column ->
                        column.getValue().term() == term && column.getValue().matters())
                .map(column ->
                        new Doubt.Candidate(column.getKey(), column.getValue().sample()))
                .toList();
    }

    /** A date whose day and month nothing tells apart; null if there is none. */
    @Nullable
    String dateInDoubt() {
        return choices.dates() == null && anyDayFirst == anyMonthFirst ? twoReadings : null;
    }

    private boolean hasOnlyCounts(RawRow row) {
        for (int column : stockColumns) {
            if (!Digits.only(row.at(column).text(), 0)) {
                return false;
            }
        }
        return true;
    }

    private void addDate(Cell cell, boolean isStart) {
        DateText date = DateText.of(cell.value());
        for (DateOrder order : isStart ? DateOrder.values() : new DateOrder[0]) {
            LocalDate start = date.in(order);
            if (start != null && start.isAfter(context.today())) {
                startingLater.add(order);
            }
        }
        anyDayFirst |= date.dayFirst() != null && date.monthFirst() == null;
        anyMonthFirst |= date.monthFirst() != null && date.dayFirst() == null;
        if (twoReadings == null
                && date.dayFirst() != null
                && date.monthFirst() != null
                && !date.dayFirst().equals(date.monthFirst())) {
            twoReadings = cell.value();
        }
    }

    /** Which of pack, discount and tax a column feeds or may hold: by the user's word, its header or its values. */
    private @Nullable ListTerm costTermIn(int column, ColumnProfile first) {
        if (!guess.isSpare(column)) {
            return ListTerm.ALL.stream()
                    .filter(term -> term.changesCost() && guess.terms().of(term).contains(column))
                    .findFirst()
                    .orElse(null);
        }
        if (InvoiceColumns.areIn(guess)) {
            boolean isTax = column == InvoiceColumns.indexOf(InvoiceColumns.TAX, guess);
            return isTax && !InvoiceColumns.givePaidCost(guess) ? ListTerm.TAX : null;
        }
        String header = guess.spelling(column);
        ListTerm named = TermHeaders.termOf(header);
        if (named != null || TermWords.named("percent.not").isIn(header)) {
            return named != null && named.changesCost() && !first.holdsMoney() ? named : null;
        }
        if (Spellings.namesPercentage(header) || first.holdsLabels(ListProfile::isPercentage)) {
            return ListTerm.DISCOUNT;
        }
        boolean packs = first.labelsThat(PackText::isPlainlyPack) > 0
                && first.holdsLabels(text -> PackText.units(text) != null);
        return packs ? ListTerm.PACK : null;
    }

    private static boolean isPercentage(String text) {
        return (text.contains("%") || text.contains("+")) && DiscountChain.percentOff(text) != null;
    }

    /**
     * Net costs need no pack or discount of the supplier's other lists. What was paid needs nothing at all, except the
     * freight of the supplier's rules where the invoice charges none, since that is then paid to a carrier.
     */
    private Set<CostPart> includedInCosts(TableProfile first) {
        Set<CostPart> included = EnumSet.noneOf(CostPart.class);
        boolean paid = InvoiceColumns.givePaidCost(guess);
        guess.terms().columns().forEach((term, columns) -> {
            boolean net = ListTerm.OF_COST.contains(term)
                    && context.fromOtherLists().contains(term)
                    && !context.cleared().contains(term);
            if (columns.isEmpty() && (paid ? term.changesCost() : net)) {
                included.add(CostPart.of(term));
            }
        });
        if (paid) {
            included.add(CostPart.RULES_DISCOUNT);
        }
        if (paid && InvoiceColumns.hasAmounts(InvoiceLine.FREIGHT, guess, first)) {
            included.add(CostPart.RULES_FREIGHT);
        }
        return included;
    }

    /** A pack or a discount that no list gives any more is cleared. */
    private Map<ListTerm, List<Integer>> statedTerms(boolean hasCosts, Set<CostPart> included) {
        Map<ListTerm, List<Integer>> stated = new EnumMap<>(ListTerm.class);
        if (hasCosts) {
            context.cleared().forEach(term -> stated.put(term, List.of()));
        }
        guess.terms().columns().forEach((term, columns) -> {
            boolean clears = hasCosts && ListTerm.OF_COST.contains(term) && !included.contains(CostPart.of(term));
            if (!columns.isEmpty() || clears) {
                stated.put(term, columns);
            }
        });
        return stated;
    }

    /** A status alone is the stock only if the user says so, or if nothing else gives one. */
    private boolean isStockSold() {
        boolean onlySource =
                context.stock() == ListContext.StockUse.NEEDED && !guess.given().contains(Field.STOCK);
        return context.stock() != ListContext.StockUse.UNSOLD
                && (guess.map().of(Field.STOCK) >= 0
                        || onlySource
                        || guess.terms().given().contains(ListTerm.AVAILABILITY));
    }
}
