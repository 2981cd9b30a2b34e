package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.importing.PricedRow;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.SheetRow;
import app.lote.model.supplier.ListForecast;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.FilledRow;
import app.lote.sheet.row.ReadBudget;
import app.lote.sheet.row.RowReader;
import app.lote.sheet.survey.SurveyResult;
import app.lote.support.Failure;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The start of a supplier's file, read once: its first rows to try, and the cells of each table that is in question. */
final class ListStart {
    private final List<PricedRow> rows = new ArrayList<>();
    private final Map<Integer, Cells> byTable = new HashMap<>();
    private boolean whole = true;

    /** The first rows of one table, as many as a preview looks at. */
    private static final class Cells {
        final List<FilledRow> rows = new ArrayList<>();
        long characters;

        boolean isFull() {
            return rows.size() >= ListForecast.MOST_ROWS || characters >= ReadBudget.PREVIEW_BYTES;
        }
    }

    private ListStart() {}

    static ListStart read(Path file, SurveyResult survey, PriceUse prices) {
        ListStart start = new ListStart();
        ListQuestioner.doubtsByTable(survey).keySet().forEach(table -> start.byTable.put(table, new Cells()));
        boolean hasCodes = survey.layout().columns().containsKey(Field.SKU);
        if (!hasCodes && start.byTable.isEmpty()) {
            return start;
        }
        try (RowReader reader = Sheets.open(file, survey.layout(), prices)) {
            for (SheetRow row = reader.next(); row != null; row = reader.next()) {
                FilledRow cells = reader.lastCells().filled();
                start.whole &= start.rows.size() < ListForecast.MOST_ROWS;
                if (hasCodes && start.whole) {
                    start.rows.add(withoutDescription(PricedRow.asInSheet(row)));
                }
                start.keep(row, cells);
                if (!(hasCodes && start.whole) && !start.wantsCellsFrom(cells.table())) {
                    break;
                }
            }
        } catch (Failure fault) {
            if (survey.isReadable()) {
                throw fault;
            }
            start.whole = false; // the survey has a doubt about that fault, and the rows before it will do
        }
        return start;
    }

    /** None until a column is the code. */
    List<PricedRow> rows() {
        return rows;
    }

    /** Whether the file has no more rows than those. */
    boolean isWhole() {
        return whole;
    }

    /** Only for a table that is in question. Skipped rows are left out. */
    List<FilledRow> cellsOf(int table) {
        return requireNonNull(byTable.get(table)).rows;
    }

    private void keep(SheetRow row, FilledRow filled) {
        Cells cells = byTable.get(filled.table());
        boolean skipped = row.product() == null && row.problems().get(0).kind() == Problem.Kind.SKIPPED;
        if (cells != null && !cells.isFull() && !skipped) {
            cells.rows.add(filled);
            cells.characters += filled.row().length();
        }
    }

    private boolean wantsCellsFrom(int table) {
        return byTable.entrySet().stream()
                .anyMatch(cells -> cells.getKey() >= table && !cells.getValue().isFull());
    }

    /** Descriptions may be long. */
    private static PricedRow withoutDescription(PricedRow row) {
        Product brief = row.product() == null
                ? null
                : row.product().toBuilder().set(Field.DESCRIPTION, null).build();
        return new PricedRow(row.place(), brief, row.problems(), row.sign(), false, row.terms());
    }
}
