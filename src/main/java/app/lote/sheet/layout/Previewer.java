package app.lote.sheet.layout;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.Preview.Doubt;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetRow;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.row.Columns;
import app.lote.sheet.row.RowCells;
import app.lote.sheet.row.RowParser;
import app.lote.sheet.row.SheetTable;
import app.lote.sheet.row.VariantNames;
import app.lote.sheet.value.Numeral;
import app.lote.support.Failure;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the start of a table for the window to show. */
public final class Previewer {
    /** How much of a file a preview looks at, at most. */
    public static final int BYTES = 1_000_000;

    private static final int ROWS_READ = 5_000;
    private static final int ROWS_SHOWN = 50;

    private final SheetHead opening;
    private final LayoutDraft draft;
    private final PriceUse prices;
    private final DecimalVote vote;
    private final List<RawRow> shown = new ArrayList<>();
    private final List<Doubt> doubts = new ArrayList<>();
    private int total;
    private boolean exact;

    public Previewer(SheetHead opening, LayoutDraft draft, ReadOptions options, PriceUse prices) {
        this.opening = opening;
        this.draft = draft;
        this.prices = prices;
        vote = new DecimalVote(draft.layout(), options.decimal(), prices);
    }

    public Preview preview() {
        doubts.addAll(draft.doubts());
        read();
        doubts.addAll(vote.doubts());
        Layout layout = vote.settled();
        Columns columns = new Columns(layout);
        RowParser parser = new RowParser(layout, prices);
        List<Preview.Row> rows = new ArrayList<>();
        for (RawRow row : shown) {
            RowCells cells = new RowCells(row, columns);
            SheetRow read = parser.parse(cells);
            List<String> texts = IntStream.range(
                            0, Math.max(row.reach(), layout.headers().size()))
                    .mapToObj(column -> row.at(column).text())
                    .toList();
            rows.add(new Preview.Row(texts, read, Map.copyOf(cells.faults())));
        }
        List<String> sheets = opening.source().visibleSheets(opening.pulse());
        return new Preview(layout, sheets, List.copyOf(rows), example(columns), total, exact, List.copyOf(doubts));
    }

    private void read() {
        try (SheetTable table = SheetTable.open(opening.source().file(), draft.layout(), opening.pulse());
                VariantNames variants = new VariantNames(draft.layout())) {
            long length = 0;
            while (!exact && table.count() < ROWS_READ && length < BYTES) {
                RawRow row = table.next();
                exact = row == null;
                total = table.estimatedTotal();
                if (row != null) {
                    length += row.length() + row.cells().size();
                    vote.add(row);
                    if (shown.size() < ROWS_SHOWN) {
                        shown.add(variants.fillIn(row));
                    }
                }
            }
        } catch (Failure fault) {
            doubts.add(0, new Doubt(Preview.Kind.UNREADABLE, null, List.of(), fault.message()));
        }
    }

    /** The number that shows the most: one that could be read otherwise, or else the longest. */
    private @Nullable Message example(Columns columns) {
        Message example = null;
        int best = 0;
        for (Field field : prices == PriceUse.IGNORED ? List.of(Field.STOCK) : List.of(Field.PRICE, Field.STOCK)) {
            for (RawRow row : shown) {
                Cell cell = row.at(columns.of(field));
                Numeral numeral = cell.numeral();
                if (numeral == null || numeral.mark() == null || isPlain(cell, numeral)) {
                    continue;
                }
                int worth =
                        numeral.ambiguous() ? Integer.MAX_VALUE : cell.text().length();
                if (worth > best) {
                    best = worth;
                    BigDecimal read = numeral.readWith(columns.decimalOf(field));
                    BigDecimal value = numeral.ambiguous() ? read.stripTrailingZeros() : read;
                    example = Message.of(
                            "sheet.preview.example",
                            cell.text(),
                            Numeral.spell(value, DecimalMark.POINT),
                            Numeral.spell(value, DecimalMark.COMMA));
                }
            }
        }
        return example;
    }

    /** Nobody needs to be told that 14.00 is 14.00. */
    private static boolean isPlain(Cell cell, Numeral numeral) {
        return !numeral.ambiguous() && cell.text().equals(numeral.value().toPlainString());
    }
}
