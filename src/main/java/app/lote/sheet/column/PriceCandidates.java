package app.lote.sheet.column;

import app.lote.model.sheet.Doubt;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.layout.Spellings.Word;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The columns that hold amounts of money and feed no field, ranked by how likely each is the selling price. */
public final class PriceCandidates {

    /** The likeliest first. */
    private enum Rank {
        SELLING,
        PRICE,
        /** No word tells, but a currency stands beside the numbers. */
        MONEY,
        FRACTIONS,
        NUMBERS,
        HIDDEN,
        OFFER,
        COST,
        NONE
    }

    private final ColumnGuess guess;
    private final TableProfile cells;

    public PriceCandidates(ColumnGuess guess, TableProfile cells) {
        this.guess = guess;
        this.cells = cells;
    }

    public List<Doubt.Candidate> all() {
        Map<Rank, List<Doubt.Candidate>> byRank = new EnumMap<>(Rank.class);
        for (int column = 0; column < cells.width(); column++) {
            Rank rank = rankOf(column);
            byRank.computeIfAbsent(rank, any -> new ArrayList<>())
                    .add(new Doubt.Candidate(
                            List.of(column), List.of(), cells.of(column).sample(), rank == Rank.COST));
        }
        byRank.remove(Rank.NONE);
        return byRank.values().stream().flatMap(List::stream).toList();
    }

    /** All but the costs. */
    List<Doubt.Candidate> selling() {
        return all().stream().filter(candidate -> !candidate.cost()).toList();
    }

    /** Whether the header or a currency marks the column as a selling price. */
    boolean isPrice(int column) {
        return rankOf(column).compareTo(Rank.MONEY) <= 0;
    }

    /**
     * Whether a column means another price than the one that was taken. Beside a well-known header, only a list price
     * or a selling price does: the likes of "MSRP" and "Sale price" stand beside the price in most exports.
     */
    boolean rivals(int column, Spellings.Fit taken) {
        String spelling = guess.spelling(column);
        if (taken.strength() == Spellings.Strength.RARE) {
            return rankOf(column).compareTo(Rank.PRICE) <= 0;
        }
        return Word.RIVAL_PRICE.isIn(spelling) && guess.fit(column) != null && isPrice(column);
    }

    private Rank rankOf(int column) {
        ColumnProfile profile = cells.of(column);
        if (!guess.isSpare(column) || !profile.hasAnAmount()) {
            return Rank.NONE;
        }
        String header = guess.spelling(column);
        Rank rank = Spellings.namesMoney(header) ? byHeader(column, header, profile) : byCells(column, header, profile);
        if (rank.compareTo(Rank.NUMBERS) > 0) {
            return rank;
        }
        return guess.hidden().contains(column) ? Rank.HIDDEN : rank;
    }

    private Rank byHeader(int column, String header, ColumnProfile profile) {
        boolean coded = Word.CODE.isIn(header) && !Word.PRICE.isIn(header);
        if (guess.fit(column) == null
                && ((profile.holdsFlags() && profile.filled() > 1) || Spellings.namesPercentage(header) || coded)) {
            return Rank.NONE;
        }
        if (Word.COST.isIn(header)) {
            return Rank.COST;
        }
        if (guess.fit(column) == null && (Word.OFFER.isIn(header) || Word.NO_MONEY.isIn(header))) {
            return Rank.OFFER;
        }
        return Word.SELLING.isIn(header) ? Rank.SELLING : Rank.PRICE;
    }

    private static boolean namesSomethingElse(String header) {
        return Word.NO_MONEY.isIn(header)
                || (Word.UNIT.isIn(header) && !Word.PER.isIn(header))
                || header.contains("%")
                || header.contains("#");
    }

    private Rank byCells(int column, String header, ColumnProfile profile) {
        if (profile.holdsMoney()) {
            return Word.OFFER.isIn(header) ? Rank.OFFER : Rank.MONEY;
        }
        boolean known = guess.fit(column) != null
                || namesSomethingElse(header)
                || (Word.DOUBTFUL.isIn(header) && !profile.variesLikePrices());
        if (known || !profile.holdsAmounts() || profile.holdsFlags() || profile.numbersLines()) {
            return Rank.NONE;
        }
        if (Word.OFFER.isIn(header)) {
            return Rank.OFFER;
        }
        return profile.hasFractions() ? Rank.FRACTIONS : Rank.NUMBERS;
    }
}
