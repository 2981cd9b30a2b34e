package app.lote.sheet.survey;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Table;
import app.lote.sheet.column.CodeCandidates;
import app.lote.sheet.column.ColumnChoices;
import app.lote.sheet.column.ColumnGuess;
import app.lote.sheet.column.ColumnGuesser;
import app.lote.sheet.column.PriceCandidates;
import app.lote.sheet.column.SummaryRows;
import app.lote.sheet.column.TableProfile;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.FirstRows;
import app.lote.sheet.layout.Header;
import app.lote.sheet.layout.HeaderFinder;
import app.lote.sheet.layout.SideBySide;
import app.lote.sheet.row.BlockCells;
import app.lote.sheet.survey.TabContent.Grade;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Judges the tabs of one workbook, in their order, by their first rows. */
final class TabGrader {

    private static final int LEAST_ROWS_OF_A_LIST = 5;

    private final ReadOptions options;
    private final ColumnChoices choices;
    private @Nullable ColumnGuess lastGuess;
    private @Nullable TableProfile lastCells;

    TabGrader(ReadOptions options, ColumnChoices choices) {
        this.options = options;
        this.choices = choices;
    }

    TabContent grade(Grid.Tab tab, FirstRows first) {
        List<RawRow> rows = BlockCells.of(first.rows(), Table.Block.WHOLE);
        if (rows.isEmpty()) {
            // A tab that cannot be read may hold products, so it is kept and its fault is reported.
            Grade grade = first.fault() == null ? Grade.EMPTY : Grade.LIKELY_PRODUCTS;
            return new TabContent(tab.name(), tab.visible(), grade, "", null);
        }
        Header whole = headerOf(rows);
        Table.Block block = SideBySide.blocksOf(whole).get(0);
        Header header = whole.within(block);
        TableProfile cells = TableProfile.of(header, BlockCells.of(rows, block));
        ColumnGuess guess = ColumnGuesser.unaided(header, cells);
        Grade grade = SummaryRows.areSettings(tab.name(), header, rows) && !choices.isAnswered(header.names())
                ? Grade.TABLE
                : gradeOf(guess, cells, rows);
        if (grade == Grade.PRODUCTS) {
            lastGuess = guess;
            lastCells = cells;
        }
        int shown = Math.max(0, guess.map().of(guess.map().of(Field.NAME) >= 0 ? Field.NAME : Field.SKU));
        return new TabContent(
                tab.name(),
                tab.visible(),
                grade,
                cells.of(shown).sample(),
                choices.answersFor(header.names()).orElse(null));
    }

    private Header headerOf(List<RawRow> rows) {
        int chosen = requireNonNullElse(options.notation().headerRow(), 0);
        List<RawRow> from = rows.stream().filter(row -> row.number() >= chosen).toList();
        boolean obeyed = options.notation().headerRow() != null
                && !from.isEmpty()
                && (chosen == 0 || from.get(0).number() == chosen)
                && !hasKnownHeader(rows);
        return Header.among(obeyed ? from : rows, obeyed ? options : options.withoutHeaderRow(), choices::isAnswered);
    }

    private Grade gradeOf(ColumnGuess guess, TableProfile cells, List<RawRow> rows) {
        ColumnMap map = guess.map();
        boolean named =
                map.of(Field.NAME) >= 0 && (isFilled(Field.PRICE, map, cells) || isFilled(Field.STOCK, map, cells));
        boolean known = map.of(Field.SKU) >= 0
                || named
                || choices.isAnswered(map.headers())
                || choices.namesOneOf(map.headers());
        if (known) {
            return cells.rows() > 0 ? Grade.PRODUCTS : Grade.NO_ROWS;
        }
        if (lastGuess != null
                && lastCells != null
                && guess.header().row() == 0
                && lastCells.isContinuedBy(rows, lastGuess.map())) {
            return Grade.LIKELY_PRODUCTS;
        }
        return byCells(guess, cells, rows);
    }

    private Grade byCells(ColumnGuess guess, TableProfile cells, List<RawRow> rows) {
        ColumnMap map = guess.map();
        boolean amounts = isFilled(Field.PRICE, map, cells)
                || !new PriceCandidates(guess, cells).all().isEmpty();
        List<Doubt.Candidate> codes = new CodeCandidates(guess, cells).all();
        if (amounts && cells.rows() > (map.of(Field.NAME) >= 0 ? 0 : 1) && !codes.isEmpty()) {
            // Columns named by letter are meant for the first tab with a table.
            boolean meant = lastGuess == null && (!options.map().isEmpty() || cells.rows() >= LEAST_ROWS_OF_A_LIST);
            return meant || codes.size() > 1 || map.of(Field.NAME) >= 0 ? Grade.LIKELY_PRODUCTS : Grade.AMOUNTS;
        }
        return new HeaderFinder(rows, options).seesTable() ? Grade.TABLE : Grade.NOTES;
    }

    private static boolean isFilled(Field field, ColumnMap map, TableProfile cells) {
        return map.of(field) >= 0 && !cells.of(map.of(field)).isEmpty();
    }

    static boolean hasKnownHeader(List<RawRow> rows) {
        return !rows.isEmpty()
                && Header.among(rows, ReadOptions.AUTOMATIC, names -> false).names(Field.SKU);
    }
}
