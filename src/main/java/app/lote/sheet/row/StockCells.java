package app.lote.sheet.row;

import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.TableTerms;
import app.lote.model.sheet.TermChoices;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.TermHeaders;
import app.lote.sheet.value.DateText;
import app.lote.sheet.value.Digits;
import app.lote.sheet.value.Numeral;
import app.lote.sheet.value.TermWords;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the stock of a row of a supplier's list: the sum of its counts, its words for them, and its status. */
public final class StockCells {
    private static final int LONGEST_WORD = 60;
    private static final int WORDS_KEPT = 1_000;

    private final List<Integer> counts;
    private final List<Integer> statuses;
    private final BitSet negated = new BitSet();
    private final TableTerms.Words words;
    private final DecimalMark decimal;
    /** A list repeats a few words, and looking one up is slow. */
    private final Map<String, Optional<BigDecimal>> meanings = new HashMap<>();

    /**
     * What a row says of its stock.
     *
     * @param count null if the row states none
     * @param unread the column of a cell that gives no count although it should; otherwise -1
     */
    public record Reading(@Nullable BigDecimal count, int unread) {}

    /** @param counts the columns to add up */
    public StockCells(List<Integer> counts, TableTerms terms, List<String> headers, DecimalMark decimal) {
        this.counts = counts;
        this.decimal = decimal;
        statuses = terms.of(ListTerm.AVAILABILITY);
        words = terms.words();
        statuses.forEach(column -> negated.set(column, TermHeaders.isNegated(headers.get(column))));
    }

    /** Whether a cell that {@link #read} could not read is a word that needs a count. */
    public boolean needsCount(Cell cell) {
        return words.sold() && !cell.isBroken();
    }

    public Reading read(RawRow row) {
        for (int column : statuses) {
            if (saysNone(row.at(column), negated.get(column))) {
                return new Reading(BigDecimal.ZERO, -1);
            }
        }
        Reading counted = sum(row);
        if (counted.count() != null || counted.unread() >= 0) {
            return counted;
        }
        for (int column : statuses) {
            Cell status = row.at(column);
            if (!status.isBlankAsNumber() && !negated.get(column)) {
                BigDecimal count = countIn(status);
                return count != null || !needsCount(status)
                        ? new Reading(count, -1)
                        : new Reading(BigDecimal.ZERO, column);
            }
        }
        return counted;
    }

    private Reading sum(RawRow row) {
        BigDecimal sum = null;
        int unread = -1;
        for (int column : counts) {
            Cell cell = row.at(column);
            BigDecimal count = cell.isBlankAsNumber() ? null : countIn(cell);
            if (count == null && !cell.isBlankAsNumber()) {
                unread = column;
                count = needsCount(cell) ? BigDecimal.ZERO : null;
            }
            if (count != null) {
                // What one warehouse has oversold is not missing from another.
                sum = sum == null ? count : sum.max(BigDecimal.ZERO).add(count.max(BigDecimal.ZERO));
            }
        }
        return new Reading(sum, unread);
    }

    private boolean saysNone(Cell status, boolean yesMeansNone) {
        if (status.isBlankAsNumber()) {
            return false;
        }
        String text = status.value();
        if (yesMeansNone) {
            return text.equals("1")
                    || TermWords.named("stock.yes").has(text)
                    || TermWords.named("stock.gone").isIn(text);
        }
        BigDecimal count = countIn(status);
        return count != null && count.signum() <= 0;
    }

    /** The user's count for a word goes before whatever Lote would make of it. */
    private @Nullable BigDecimal countIn(Cell cell) {
        BigDecimal given = words.counts().isEmpty() ? null : words.counts().get(TermChoices.wordKey(cell.value()));
        Numeral number = given == null ? cell.numeral() : null;
        if (given != null || number != null) {
            return number == null ? given : number.readWith(decimal);
        }
        Optional<BigDecimal> meaning = meanings.get(cell.text());
        if (meaning == null) {
            meaning = Optional.ofNullable(meaningOf(cell));
            if (meanings.size() < WORDS_KEPT && cell.text().length() <= LONGEST_WORD) {
                meanings.put(cell.text(), meaning);
            }
        }
        return meaning.orElse(null);
    }

    private @Nullable BigDecimal meaningOf(Cell cell) {
        Numeral inWords = RowCells.stockIn(cell);
        if (inWords != null) {
            return inWords.readWith(decimal);
        }
        String text = cell.value();
        boolean none = cell.kind() == Cell.Kind.DATE
                || (!Digits.anyIn(text) && TermWords.named("stock.none").has(text))
                || TermWords.named("stock.gone").isIn(text)
                || DateText.isWithin(text);
        return none && !cell.isBroken() ? BigDecimal.ZERO : null;
    }
}
