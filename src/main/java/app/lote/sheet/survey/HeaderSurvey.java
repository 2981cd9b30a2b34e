package app.lote.sheet.survey;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Table;
import app.lote.model.sheet.TableTerms;
import app.lote.sheet.column.CodeCandidates;
import app.lote.sheet.column.ColumnDoubts;
import app.lote.sheet.column.ColumnGuess;
import app.lote.sheet.column.ColumnGuesser;
import app.lote.sheet.column.ColumnNotices;
import app.lote.sheet.column.ListDoubts;
import app.lote.sheet.column.ListProfile;
import app.lote.sheet.column.PriceCandidates;
import app.lote.sheet.column.TableProfile;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.Header;
import app.lote.sheet.layout.LaterHeader;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.row.Columns;
import app.lote.sheet.row.MergedCells;
import app.lote.sheet.value.CellWords;
import app.lote.sheet.value.Digits;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** All that is learnt about the rows under one set of headers, in whichever tabs and blocks they stand. */
final class HeaderSurvey {

    private static final int CODES_EXAMINED = 1000;

    private final ColumnGuess guess;
    private final TableProfile first;
    private final TableProfile all;
    private final DecimalVote vote;
    private final LaterHeader later;
    private final int storeView;
    private final boolean pricesCount;

    /** For each column whose header could make it a rival, a hash of all its cells; 0 for the others. */
    private final long[] digests;

    private final int[] digested;
    /** While no column is the code, the likeliest answer, so that its repeats are asked about at the same time. */
    private final List<Integer> likelyCode;

    /** The same for the price. */
    private final int likelyPrice;

    /** Null unless the file is a supplier's list. */
    private final @Nullable ListProfile list;

    private int coded;
    private int uncoded;
    private int pricedCodes;
    private int pricedCodesWithDigits;

    /** With the profile of the first rows, on which the guess rests. */
    HeaderSurvey(ColumnGuess guess, TableProfile first, PriceUse use, @Nullable ListProfile list) {
        this.list = list;
        pricesCount = use != PriceUse.IGNORED;
        this.guess = guess;
        this.first = first;
        all = new TableProfile(guess.header());
        vote = new DecimalVote(guess, first);
        later = new LaterHeader(guess.map());
        storeView = Spellings.Role.STORE_VIEW.indexIn(guess.map().headers());
        digests = new long[guess.map().headers().size()];
        digested = possibleRivals(guess);
        List<Doubt.Candidate> codes = guess.map().code().isEmpty() ? new CodeCandidates(guess, first).all() : List.of();
        likelyCode = codes.isEmpty() ? List.of() : codes.get(0).columns();
        int price = guess.map().of(Field.PRICE);
        List<Doubt.Candidate> prices =
                price >= 0 || use != PriceUse.SHEET || guess.answered().contains(Field.PRICE)
                        ? List.of()
                        : new PriceCandidates(guess, first).all();
        likelyPrice = prices.isEmpty() || prices.get(0).cost()
                ? price
                : prices.get(0).columns().get(0);
    }

    private static int[] possibleRivals(ColumnGuess guess) {
        Set<Integer> columns = new TreeSet<>();
        for (int column = 0; column < guess.map().headers().size(); column++) {
            Spellings.Fit fit = guess.fit(column);
            if (guess.isSpare(column) && (fit != null || Spellings.namesMoney(guess.spelling(column)))) {
                columns.add(column);
                columns.add(guess.map().of(fit == null ? Field.PRICE : fit.field()));
            }
        }
        columns.remove(ColumnMap.NONE);
        int[] digested = new int[columns.size()];
        int index = 0;
        for (int column : columns) {
            digested[index++] = column;
        }
        return digested;
    }

    ColumnGuess guess() {
        return guess;
    }

    TableProfile firstRows() {
        return first;
    }

    DecimalVote vote() {
        return vote;
    }

    LaterHeader laterHeader() {
        return later;
    }

    void add(RawRow own, Columns columns, RepeatCounter repeats) {
        if (columns.overflow(own) > 0) {
            return;
        }
        RawRow row = MergedCells.fillIn(own, columns);
        vote.add(row);
        if (!all.add(row)) {
            return;
        }
        for (int column : digested) {
            digests[column] =
                    digests[column] * 1_000_003 + row.at(column).text().hashCode();
        }
        Cell code = likelyCode.isEmpty() ? columns.code(row) : Columns.joined(row, likelyCode);
        Cell price = row.at(pricesCount ? likelyPrice : -1);
        Cell stock = row.at(columns.of(Field.STOCK));
        if (CellWords.isTotal(code.text())) {
            return;
        }
        addToList(row, code);
        if (code.isBlank()) {
            uncoded += !price.isBlank() || !stock.isBlank() || isProductWithoutNumbers(row, columns) ? 1 : 0;
        } else {
            countCoded(code, row.at(likelyPrice), stock);
            // A hidden row or a store view never replaces another row's values, so it cannot differ from them.
            boolean neverReplaces =
                    columns.isConcealed(own) || !row.at(storeView).isBlank();
            repeats.add(
                    keyOf(code, row, repeats), neverReplaces ? Cell.BLANK : price, neverReplaces ? Cell.BLANK : stock);
        }
    }

    /** While most rows have no code, another column may yet be chosen for it. */
    private void addToList(RawRow row, Cell code) {
        if (list != null && (!code.isBlank() || uncoded >= coded)) {
            list.add(row);
        }
    }

    /** Rows of one code that a quantity or a date tells apart are no repeats to ask about. */
    private String keyOf(Cell code, RawRow row, RepeatCounter repeats) {
        if (list == null || !list.hasTiers()) {
            return code.value();
        }
        repeats.addTiered(code.value());
        return (code.value() + " " + list.tierOf(row)).strip();
    }

    private void countCoded(Cell code, Cell price, Cell stock) {
        coded++;
        if (pricedCodes < CODES_EXAMINED && (Digits.anyIn(price.text()) || Digits.anyIn(stock.text()))) {
            pricedCodes++;
            pricedCodesWithDigits += Digits.anyIn(code.text()) ? 1 : 0;
        }
    }

    private static boolean isProductWithoutNumbers(RawRow row, Columns columns) {
        boolean numberless = columns.of(Field.PRICE) < 0 && columns.of(Field.STOCK) < 0;
        return row.filled() > 1 ? numberless || !row.at(columns.of(Field.NAME)).isBlank() : numberless;
    }

    Table.RowTraits traits() {
        return new Table.RowTraits(hasNamesOnly(), pricedCodes > 1 && pricedCodesWithDigits * 10 >= pricedCodes * 9);
    }

    private boolean hasNamesOnly() {
        for (Map.Entry<Field, Integer> column : guess.map().columns().entrySet()) {
            if (column.getKey() != Field.SKU
                    && column.getKey() != Field.NAME
                    && !all.of(column.getValue()).isEmpty()) {
                return false;
            }
        }
        return guess.map().of(Field.NAME) >= 0
                && !all.of(guess.map().of(Field.NAME)).isEmpty();
    }

    /** Whether the headers alone, in one row and with no column hidden, would give other columns. */
    boolean isJudgedByCells() {
        List<String> names = guess.header().names();
        ColumnMap byHeaders =
                ColumnGuesser.unaided(new Header(1, 2, names, names), null).map();
        // A supplier's cost is found again by the same rule, or else asked about.
        return list == null
                ? !guess.map().columns().equals(byHeaders.columns())
                : !guess.map()
                        .without(Field.PRICE)
                        .columns()
                        .equals(byHeaders.without(Field.PRICE).columns());
    }

    /** Null unless the file is a supplier's list. */
    @Nullable
    TableTerms terms(@Nullable String currency) {
        return list == null ? null : list.terms().withCurrency(currency);
    }

    TableTerms.Findings findings(boolean tiered) {
        return requireNonNull(list).findings(tiered);
    }

    List<Doubt> doubts(Table table, int index, PriceUse prices) {
        List<Long> byColumn = new ArrayList<>();
        for (long digest : digests) {
            byColumn.add(digest);
        }
        List<Doubt> doubts = new ArrayList<>(
                new ColumnDoubts(guess, new ColumnDoubts.Evidence(all, coded, uncoded, byColumn), table, index)
                        .questions(prices));
        if (list != null) {
            doubts.addAll(new ListDoubts(guess, all, list, table, index).questions(prices));
        }
        return doubts;
    }

    List<Message> notices(Table table, int index, PriceUse prices) {
        List<Message> notices = new ArrayList<>(ColumnNotices.of(guess, all, table, index, prices));
        if (list != null) {
            notices.addAll(new ListDoubts(guess, all, list, table, index).notices());
        }
        return notices;
    }
}
