package app.lote.sheet.survey;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Doubt;
import app.lote.sheet.column.ColumnGuess;
import app.lote.sheet.column.PriceCandidates;
import app.lote.sheet.column.TableProfile;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.Spellings;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Settles what {@code 3.000} means in the price and the stock. A column's own numbers count first. Failing those, a price follows only other columns of money, since a list may have "$14.000" beside a weight of "0.25".
 */
final class DecimalVote {

    private final int price;
    private final int stock;
    private final int[] voters;
    private final MarkTally[] tallies;
    private final BitSet money = new BitSet();

    DecimalVote(ColumnGuess guess, TableProfile first) {
        price = guess.map().of(Field.PRICE);
        stock = guess.map().of(Field.STOCK);
        BitSet columns = new BitSet();
        for (int column = 0; column < guess.map().headers().size(); column++) {
            // Only the header or a currency can tell a column of numbers from one of codes such as 6912.00.
            String header = guess.spelling(column);
            boolean spare = !guess.map().columns().containsValue(column);
            boolean measure = Spellings.Word.MEASURE.isIn(header) || header.indexOf('%') >= 0;
            money.set(
                    column,
                    column == price
                            || (spare
                                    && ((Spellings.namesMoney(header) && !measure)
                                            || first.of(column).holdsMoney())));
            columns.set(column, column == stock || money.get(column) || (spare && measure));
        }
        if (price < 0) {
            for (Doubt.Candidate candidate : new PriceCandidates(guess, first).all()) {
                columns.set(candidate.columns().get(0));
            }
        }
        voters = new int[columns.cardinality()];
        tallies = new MarkTally[voters.length];
        for (int i = 0; i < voters.length; i++) {
            voters[i] = columns.nextSetBit(i == 0 ? 0 : voters[i - 1] + 1);
            tallies[i] = new MarkTally();
        }
    }

    void add(RawRow row) {
        for (int i = 0; i < voters.length; i++) {
            tallies[i].add(row.at(voters[i]), row.number());
        }
    }

    /** Empty for a column that takes no part. */
    MarkTally of(int column) {
        int index = Arrays.binarySearch(voters, column);
        return index < 0 ? new MarkTally() : tallies[index];
    }

    MarkTally ofMoney() {
        return sum(true);
    }

    /** @param elsewhere the money in all of the file's tables */
    @Nullable
    DecimalMark forPrice(int column, MarkTally elsewhere) {
        return firstWithVotes(of(column), ofMoney(), elsewhere);
    }

    @Nullable
    DecimalMark forStock(MarkTally elsewhere) {
        return firstWithVotes(of(stock), of(price), sum(false), elsewhere);
    }

    private MarkTally sum(boolean onlyMoney) {
        MarkTally sum = new MarkTally();
        for (int i = 0; i < voters.length; i++) {
            if (!onlyMoney || money.get(voters[i])) {
                sum.addAll(tallies[i]);
            }
        }
        return sum;
    }

    private static @Nullable DecimalMark firstWithVotes(MarkTally... inOrder) {
        for (MarkTally tally : inOrder) {
            if (tally.hasVotes()) {
                return tally.winner();
            }
        }
        return null;
    }
}
