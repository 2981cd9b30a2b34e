package app.lote.sheet.column;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.PriceUse;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.layout.Spellings.Word;
import app.lote.sheet.layout.TermHeaders;
import app.lote.sheet.value.TermWords;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The columns of amounts in a supplier's list, ranked by how likely each is what the shop pays. */
final class CostCandidates {
    /** The likeliest first. */
    private enum Rank {
        COST,
        NET,
        PRICE,
        UNNAMED,
        SELLING,
        OFFER,
        WHOLE_NUMBERS,
        SUGGESTED,
        HIDDEN
    }

    /** With the cost, and the terms that Lote has guessed, left open. */
    private final ColumnGuess open;

    private final TableProfile cells;
    private final List<Integer> amounts;

    CostCandidates(ColumnGuess guess, TableProfile cells, PriceUse prices) {
        this.cells = cells;
        open = guess.with(guess.map().without(Field.PRICE), guess.terms().onlyGiven());
        Set<Integer> likePrices = new HashSet<>();
        new PriceCandidates(open, cells).all().forEach(candidate -> likePrices.addAll(candidate.columns()));
        amounts = IntStream.range(0, cells.width())
                .filter(column -> holdsAmounts(column, likePrices.contains(column)))
                // Beside a price source, a list need not have costs.
                .filter(column -> prices == PriceUse.SHEET || TermHeaders.namesAmount(open.spelling(column)))
                .boxed()
                .sorted(Comparator.comparing(this::rankOf))
                .toList();
    }

    List<Integer> all() {
        return amounts;
    }

    /** -1 if there is none. A column that is named as a cost counts even while its first rows have no amount. */
    int likeliest() {
        IntStream named = IntStream.range(0, open.map().headers().size())
                .filter(column -> open.isSpare(column) && !amounts.contains(column) && namesCostOrPrice(column));
        int best = amounts.isEmpty() ? -1 : amounts.get(0);
        return best >= 0 && rankOf(best).compareTo(Rank.OFFER) < 0
                ? best
                : named.boxed().min(Comparator.comparing(this::rankOf)).orElse(best);
    }

    /** Whether the header alone says that this is what the supplier charges, as far as no other column says so too. */
    boolean isNamed(int column) {
        String header = open.spelling(column);
        return rankOf(column).compareTo(Rank.SELLING) <= 0
                && (Spellings.namesMoney(header) || TermHeaders.namesCost(header));
    }

    /** The other columns that could be the cost instead. Beside one that is named as a cost, a known term is none. */
    List<Integer> rivalsOf(int cost) {
        boolean plainly = cost >= 0 && rankOf(cost) == Rank.COST;
        return amounts.stream()
                .filter(column -> column != cost)
                .filter(column -> !(plainly && isKnownPrice(column)))
                .filter(column -> cost < 0
                        || TermHeaders.namesAmount(open.spelling(column))
                        || isKnownPrice(column)
                        || couldRival(column, cost))
                .toList();
    }

    /** A few small whole numbers beside costs with cents are more likely days, sizes or groups. */
    private boolean couldRival(int column, int cost) {
        ColumnProfile profile = cells.of(column);
        return !open.hidden().contains(column)
                && (profile.hasFractions()
                        || profile.holdsMoney()
                        || profile.variesLikePrices()
                        || !cells.of(cost).hasFractions());
    }

    private boolean namesCostOrPrice(int column) {
        String header = open.spelling(column);
        return !open.hidden().contains(column)
                && TermHeaders.termOf(header) == null
                && (Spellings.names(Field.PRICE, header)
                        || (TermHeaders.namesCost(header) && !Word.NO_MONEY.isIn(header)));
    }

    private boolean isKnownPrice(int column) {
        ListTerm term = TermHeaders.termOf(open.spelling(column));
        return term != null && term.isPrice();
    }

    /** Under "Case" or "VAT" there may be a pack or a rate, but also what a case costs or what it comes to with VAT. */
    private boolean holdsAmounts(int column, boolean likePrices) {
        ColumnProfile profile = cells.of(column);
        String header = open.spelling(column);
        if (!open.isSpare(column) || !profile.hasAnAmount()) {
            // In rupiah or pesos, amounts can be as long as barcodes.
            return open.isSpare(column) && profile.holdsBarcodes() && namesOnlyAnAmount(header);
        }
        ListTerm term = TermHeaders.termOf(header);
        if (term != null) {
            return term.isPrice()
                    || profile.holdsMoney()
                    || (term == ListTerm.PACK
                            && profile.hasFractions()
                            && (profile.variesLikePrices() || Spellings.namesMoney(header)));
        }
        boolean named = !Spellings.namesMoney(header) && namesOnlyAnAmount(header);
        return named || (likePrices && !TermHeaders.mayNameStock(header));
    }

    private static boolean namesOnlyAnAmount(String header) {
        return TermHeaders.namesAmount(header) && !Word.CODE.isIn(header) && !Word.NO_MONEY.isIn(header);
    }

    private Rank rankOf(int column) {
        String header = open.spelling(column);
        if (open.hidden().contains(column)) {
            return Rank.HIDDEN;
        }
        if (isKnownPrice(column)) {
            return TermWords.named("rrp.header").has(header) ? Rank.SELLING : Rank.SUGGESTED;
        }
        if (TermHeaders.namesCost(header)) {
            return Rank.COST;
        }
        if (Word.OFFER.isIn(header) && !Spellings.names(Field.PRICE, header)) {
            return Rank.OFFER;
        }
        if (TermWords.named("cost.likely").isIn(header) && !Word.NO_MONEY.isIn(header)) {
            return Rank.NET;
        }
        if (TermHeaders.namesAmount(header)) {
            return Word.SELLING.isIn(header) ? Rank.SELLING : Rank.PRICE;
        }
        return cells.of(column).hasFractions() || cells.of(column).holdsMoney() ? Rank.UNNAMED : Rank.WHOLE_NUMBERS;
    }
}
