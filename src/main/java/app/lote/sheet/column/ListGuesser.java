package app.lote.sheet.column;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.PriceUse;
import app.lote.sheet.layout.TermHeaders;
import app.lote.sheet.value.Currencies;
import app.lote.sheet.value.DateText;
import app.lote.sheet.value.Digits;
import app.lote.sheet.value.TermWords;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Completes the guess for a supplier's list: its cost, and the terms that their headers are enough for. */
public final class ListGuesser {
    private ListGuesser() {}

    /** Where the cost is in doubt it takes the likeliest column, and {@link ListDoubts} then asks. */
    public static ColumnGuess complete(ColumnGuess guess, TableProfile first, PriceUse prices) {
        ColumnGuess withCost = guess.with(
                withCost(guess.with(withCurrency(guess, first), guess.terms()), first, prices), guess.terms());
        Map<ListTerm, List<Integer>> columns = new EnumMap<>(ListTerm.class);
        for (ListTerm term : ListTerm.ALL) {
            List<Integer> named = term.changesCost() ? List.of() : namedAs(term, withCost, first);
            if (!named.isEmpty()) {
                columns.put(term, term.joins() ? named : named.subList(0, 1));
            }
        }
        columns.putAll(guess.terms().columns());
        Set<ListTerm> decided = new HashSet<>(guess.terms().given());
        if (InvoiceColumns.givePaidCost(withCost)) {
            // This also sets aside an answer that was given for the unit's price, which would add the IPI twice.
            columns.remove(ListTerm.TAX, List.of(InvoiceColumns.indexOf(InvoiceColumns.TAX, guess)));
            ListTerm.ALL.stream().filter(ListTerm::changesCost).forEach(term -> {
                columns.putIfAbsent(term, List.of());
                decided.add(term);
            });
        }
        return guess.with(
                withCost.map(), new TermColumns(columns, decided, guess.terms().moreStock()));
    }

    /** The spare columns with a header of that term and cells that fit it: filled ones first, and of those the plainest. */
    static List<Integer> namedAs(ListTerm term, ColumnGuess guess, TableProfile cells) {
        return IntStream.range(0, guess.map().headers().size())
                .filter(column -> guess.isSpare(column) && !guess.hidden().contains(column))
                .filter(column -> TermHeaders.termOf(guess.spelling(column)) == term)
                .filter(column -> cells.of(column).isEmpty() || suits(term, guess.spelling(column), cells.of(column)))
                .boxed()
                .sorted(Comparator.comparing(
                                (Integer column) -> cells.of(column).isEmpty())
                        .thenComparing(column -> TermWords.named("rrp.header").has(guess.spelling(column))))
                .toList();
    }

    private static boolean suits(ListTerm term, String header, ColumnProfile profile) {
        return switch (term) {
            case VALID_FROM, VALID_TO -> profile.holdsBarcodes() || profile.labelsThat(DateText::isWithin) > 0;
            case AVAILABILITY ->
                !(profile.holdsOnlyNumbers()
                        && TermWords.named("availability.coded").isIn(header));
            case MIN_QTY -> profile.hasAnAmount() || profile.holdsLabels(Digits::anyIn);
            default -> !profile.holdsFlags();
        };
    }

    /** Under any header, a column of currencies says what the costs are in. */
    private static ColumnMap withCurrency(ColumnGuess guess, TableProfile first) {
        int[] columns = IntStream.range(0, first.width())
                .filter(column ->
                        guess.isSpare(column) && first.of(column).holdsLabels(text -> Currencies.code(text) != null))
                .filter(column ->
                        !TermWords.named("currency.not").has(first.of(column).sample())
                                && TermHeaders.termOf(guess.spelling(column)) == null)
                .toArray();
        boolean open = guess.map().of(Field.CURRENCY) < 0 && !guess.given().contains(Field.CURRENCY);
        return open && columns.length == 1 && isIsoCode(first.of(columns[0]).sample())
                ? guess.map().with(Field.CURRENCY, columns[0])
                : guess.map();
    }

    /** A sign such as "R" or "kr" may be a size or a unit. */
    private static boolean isIsoCode(String text) {
        return text.equals(Currencies.code(text)) && Currencies.sharedSign(text) == null;
    }

    private static ColumnMap withCost(ColumnGuess guess, TableProfile first, PriceUse prices) {
        ColumnMap map = guess.map();
        if (InvoiceColumns.areIn(guess)) {
            int barcode = InvoiceColumns.indexOf(InvoiceColumns.UNIT_BARCODE, guess);
            map = barcode < 0 || guess.given().contains(Field.BARCODE) ? map : map.with(Field.BARCODE, barcode);
            return guess.given().contains(Field.PRICE) ? map : map.with(Field.PRICE, InvoiceColumns.costIn(guess));
        }
        if (prices == PriceUse.IGNORED || (guess.answered().contains(Field.PRICE) && !guess.priceNeverAsked())) {
            return map;
        }
        int cost = new CostCandidates(guess, first, prices).likeliest();
        return cost < 0 ? map.without(Field.PRICE) : map.with(Field.PRICE, cost);
    }
}
