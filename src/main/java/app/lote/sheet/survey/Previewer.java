package app.lote.sheet.survey;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.SheetRow;
import app.lote.model.sheet.Table;
import app.lote.sheet.format.Cell;
import app.lote.sheet.row.FilledRow;
import app.lote.sheet.row.ReadBudget;
import app.lote.sheet.row.RowCells;
import app.lote.sheet.row.RowReader;
import app.lote.sheet.value.Numeral;
import app.lote.support.Failure;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the start of a file as an import would, for the window to show. */
public final class Previewer {

    private static final int ROWS_SHOWN = 50;
    private static final int CELLS_SHOWN = 400_000;

    private final SurveyResult survey;
    private final PriceUse prices;
    private final List<Preview.Row> shown = new ArrayList<>();
    private final RepeatCounter codes = new RepeatCounter();
    private final Map<Integer, Integer> shownByTable = new HashMap<>();
    private @Nullable Message example;
    private int cellsShown;
    private int read;
    private int rejected;
    private int skipped;

    public Previewer(SurveyResult survey, PriceUse prices) {
        this.survey = survey;
        this.prices = prices;
    }

    public Preview preview(Path file) {
        List<Doubt> doubts = new ArrayList<>(survey.doubts());
        try (RowReader reader = new RowReader(file, survey.layout(), prices, ReadBudget.preview())) {
            for (SheetRow row = reader.next(); row != null; row = reader.next()) {
                count(row, reader.lastCells());
                show(row, reader.lastCells());
            }
        } catch (Failure fault) {
            if (survey.isReadable()) {
                doubts.add(0, new Doubt(Doubt.Kind.UNREADABLE, fault.message()));
            }
        }
        return new Preview(survey.layout(), survey.tabs(), List.copyOf(shown), example, totals(), List.copyOf(doubts));
    }

    private void count(SheetRow row, RowCells cells) {
        read++;
        Product product = row.product();
        if (product != null) {
            codes.add(product.sku(), Cell.BLANK, Cell.BLANK);
            example = example != null ? example : example(cells.filled());
        } else if (row.problems().get(0).kind() == Problem.Kind.REJECTED) {
            rejected++;
        } else {
            skipped++;
        }
    }

    private void show(SheetRow row, RowCells cells) {
        FilledRow filled = cells.filled();
        Table table = filled.columns().table();
        boolean header = row.number() >= table.rows().header()
                && row.number() < table.rows().body();
        if (header || cellsShown > CELLS_SHOWN || shownByTable.merge(filled.table(), 1, Integer::sum) > ROWS_SHOWN) {
            return;
        }
        List<String> texts = IntStream.range(
                        0, Math.max(filled.row().reach(), table.map().headers().size()))
                .mapToObj(column -> filled.row().at(column).text())
                .toList();
        cellsShown += texts.size();
        shown.add(new Preview.Row(filled.table(), texts, row, Map.copyOf(cells.faults())));
    }

    private Preview.Totals totals() {
        RepeatCounter.Result counted = codes.count();
        double scale = survey.complete() || read == 0 ? 1 : Math.max(1, (double) survey.rows() / read);
        return new Preview.Totals(
                survey.rows(),
                (int) (counted.codes() * scale),
                (int) (counted.repeated() * scale),
                (int) (rejected * scale),
                (int) (skipped * scale),
                survey.complete());
    }

    /** Only a number with two readings is worth a word: nobody needs to be told that 118,90 is 118,90. */
    private @Nullable Message example(FilledRow row) {
        for (Field field : prices == PriceUse.IGNORED ? List.of(Field.STOCK) : List.of(Field.PRICE, Field.STOCK)) {
            Cell cell = row.row().at(row.columns().of(field));
            Numeral numeral = cell.numeral();
            if (numeral != null && numeral.ambiguous()) {
                boolean thousands = row.columns().decimalOf(field) != numeral.mark();
                BigDecimal value = numeral.readWith(row.columns().decimalOf(field));
                return thousands
                        ? Message.of("sheet.preview.thousands", cell.text(), value.toPlainString())
                        : Message.of(
                                "sheet.preview.decimals",
                                cell.text(),
                                value.toBigInteger().toString());
            }
        }
        return null;
    }
}
