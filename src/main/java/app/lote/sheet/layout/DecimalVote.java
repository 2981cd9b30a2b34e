package app.lote.sheet.layout;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.Preview.Doubt;
import app.lote.model.sheet.PriceUse;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.row.Columns;
import app.lote.sheet.value.Digits;
import app.lote.sheet.value.Numeral;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Settles what {@code 3.000} means in the price and the stock: by its own column, then by the other number columns. */
public final class DecimalVote {
    /** A column that mixes both marks counts for one only if the other is as rare as a slip of the hand. */
    private static final int CLEAR_MAJORITY = 9;

    private final Layout layout;
    private final @Nullable DecimalMark chosen;
    private final PriceUse prices;
    private final Columns columns;
    private final Tally price = new Tally();
    private final Tally stock = new Tally();
    private final Tally others = new Tally();
    private final List<Integer> otherColumns = new ArrayList<>();

    public DecimalVote(Layout layout, @Nullable DecimalMark chosen, PriceUse prices) {
        this.layout = layout;
        this.chosen = chosen;
        this.prices = prices;
        columns = new Columns(layout);
        for (int column = columns.first(); column < layout.headers().size(); column++) {
            // Only the header can tell a column of numbers from one of codes such as 6912.00.
            List<String> words = HeaderKey.words(layout.headers().get(column));
            boolean numeric = !Collections.disjoint(Spellings.PRICE_WORDS, words)
                    || !Collections.disjoint(Spellings.MEASURE_WORDS, words);
            if (numeric && !layout.columns().containsValue(column)) {
                otherColumns.add(column);
            }
        }
    }

    public void add(RawRow row) {
        if (chosen != null || columns.overflow(row) > 0) {
            return;
        }
        price.add(row, columns.of(Field.PRICE));
        stock.add(row, columns.of(Field.STOCK));
        for (int column : otherColumns) {
            others.add(row, column);
        }
    }

    /** The layout with its decimal marks. Where nothing shows one, it is the point. */
    public Layout settled() {
        return layout.withDecimals(
                requireNonNullElse(markOf(price, stock), DecimalMark.POINT),
                requireNonNullElse(markOf(stock, price), DecimalMark.POINT));
    }

    public List<Doubt> doubts() {
        if (prices != PriceUse.IGNORED && price.ambiguous != null && markOf(price, stock) == null) {
            return List.of(doubt(Field.PRICE, price.ambiguous));
        }
        if (stock.ambiguous != null && markOf(stock, price) == null) {
            return List.of(doubt(Field.STOCK, stock.ambiguous));
        }
        return List.of();
    }

    private @Nullable DecimalMark markOf(Tally own, Tally neighbour) {
        if (chosen != null) {
            return chosen;
        }
        return (own.hasVotes() ? own : neighbour.hasVotes() ? neighbour : others).winner();
    }

    private Doubt doubt(Field field, RawRow row) {
        int column = columns.of(field);
        Message message = Message.of("sheet.doubt.decimal", row.at(column).text(), row.number(), columns.name(column));
        return new Doubt(Preview.Kind.DECIMAL_MARK, field, List.of(column), message);
    }

    private static final class Tally {
        private long commas;
        private long points;
        private @Nullable RawRow ambiguous;

        void add(RawRow row, int column) {
            Cell cell = row.at(column);
            Numeral numeral = cell.isBlank() || Digits.only(cell.text(), 0) ? null : cell.numeral();
            if (numeral == null) {
                return;
            }
            if (numeral.ambiguous()) {
                ambiguous = ambiguous == null ? row : ambiguous;
            } else if (numeral.mark() == DecimalMark.COMMA) {
                commas++;
            } else if (numeral.mark() == DecimalMark.POINT) {
                points++;
            }
        }

        boolean hasVotes() {
            return commas + points > 0;
        }

        @Nullable
        DecimalMark winner() {
            if (commas > points && commas >= points * CLEAR_MAJORITY) {
                return DecimalMark.COMMA;
            }
            return points > commas && points >= commas * CLEAR_MAJORITY ? DecimalMark.POINT : null;
        }
    }
}
