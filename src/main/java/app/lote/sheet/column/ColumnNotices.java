package app.lote.sheet.column;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Doubt.Candidate;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Table;
import app.lote.sheet.layout.SideBySide;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.layout.Spellings.Word;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Points out the columns under one set of headers that look useful and feed nothing, where nobody is asked. */
public final class ColumnNotices {
    private final ColumnGuess guess;
    private final TableProfile cells;
    private final Table table;
    private final MapOptions options;
    private final List<Message> notices = new ArrayList<>();

    private ColumnNotices(ColumnGuess guess, TableProfile cells, Table table, int index) {
        this.guess = guess;
        this.cells = cells;
        this.table = table;
        options = new MapOptions(guess, cells, index);
    }

    /** For the first table with those headers, which has that index in its layout. */
    public static List<Message> of(ColumnGuess guess, TableProfile cells, Table table, int index, PriceUse prices) {
        if (ColumnGuess.isWrittenByLote(guess.map().headers())) {
            return List.of();
        }
        ColumnNotices found = new ColumnNotices(guess, cells, table, index);
        found.noteUnfilledFields(prices);
        found.noteOtherTables();
        return found.notices;
    }

    private void noteUnfilledFields(PriceUse prices) {
        if (isUnfilled(Field.NAME)) {
            note(Field.NAME, "sheet.notice.no-name", spareColumns(this::looksLikeNames));
        }
        if (isUnfilled(Field.STOCK) && table.columnsOf(ListTerm.AVAILABILITY).isEmpty()) {
            note(Field.STOCK, "sheet.notice.no-stock", spareColumns(this::looksLikeStock));
        }
        if (guess.priceNeverAsked() && prices == PriceUse.SHEET && table.terms() == null) {
            note(Field.PRICE, "sheet.notice.no-price", new PriceCandidates(guess, cells).selling());
        }
    }

    private void noteOtherTables() {
        for (int column = 0; column < cells.width(); column++) {
            if (guess.spelling(column).isEmpty()
                    && guess.isSpare(column)
                    && Spellings.names(Field.SKU, cells.of(column).sample())) {
                notices.add(Message.of("sheet.notice.other-table", table.letter(column)));
            }
        }
        // Blocks are read only where a tab's first header shows them.
        List<Table.Block> blocks = SideBySide.blocksOf(guess.header());
        if (blocks.size() > 1) {
            notices.add(Message.of(
                    "sheet.notice.other-table", table.letter(blocks.get(1).first())));
        }
    }

    private boolean isUnfilled(Field field) {
        int column = guess.map().of(field);
        return column < 0 ? !guess.answered().contains(field) : cells.of(column).isEmpty();
    }

    private List<Candidate> spareColumns(IntPredicate test) {
        List<Candidate> candidates = new ArrayList<>();
        for (int column = 0; column < cells.width(); column++) {
            if (guess.isSpare(column) && !cells.of(column).isEmpty() && test.test(column)) {
                candidates.add(cells.candidate(column));
            }
        }
        return candidates;
    }

    private void note(Field field, String code, List<Candidate> candidates) {
        if (!candidates.isEmpty()) {
            notices.add(Message.of(code, NameList.candidates(table, candidates), options.of(field, candidates.get(0))));
        }
    }

    private boolean looksLikeNames(int column) {
        ColumnProfile profile = cells.of(column);
        return guess.fits(column, Field.NAME)
                || (profile.holdsWords()
                        && (profile.isVaried() || profile.holdsPhrases())
                        && !Word.VARIANT.isIn(guess.spelling(column)));
    }

    private boolean looksLikeStock(int column) {
        String header = guess.spelling(column);
        return cells.of(column).holdsCounts()
                && (guess.fits(column, Field.STOCK) || (Word.STOCK.isIn(header) && !Word.LIMIT.isIn(header)));
    }
}
