package app.lote.sheet.row;

import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.RowSample;
import app.lote.model.sheet.SheetRow;
import app.lote.sheet.format.RawRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Picks rows while a file is scanned, by reservoir sampling. The same file gives the same sample. */
public final class RowSampler {
    /** A shorter file is read through about as quickly as its sample is used. */
    private static final int LEAST_ROWS = 10_000;

    /** A longer row keeps its place in the sample, but not its cells. */
    private static final int MOST_CHARACTERS = 2_000;

    private record Pick(int table, RawRow row) {}

    private final @Nullable Pick[] picks = new Pick[RowSample.PICKED];
    private final SplittableRandom dice = new SplittableRandom(1);
    private int seen;

    /** Takes a row of the table with that index in the layout. */
    public void offer(int table, RawRow row) {
        int place = seen < picks.length ? seen : dice.nextInt(seen + 1);
        seen++;
        if (place < picks.length) {
            picks[place] = row.length() <= MOST_CHARACTERS ? new Pick(table, row) : null;
        }
    }

    /** It leaves out the rows whose values may depend on other rows: those of tiers, of variants and of merged cells. */
    public RowSample checkedWith(Layout layout, PriceUse prices) {
        if (seen < LEAST_ROWS || RowTiers.areIn(layout)) {
            return RowSample.NONE;
        }
        Map<Integer, List<RawRow>> byTable = new TreeMap<>();
        for (Pick pick : picks) {
            if (pick != null && pick.row().merges().isEmpty()) {
                byTable.computeIfAbsent(pick.table(), first -> new ArrayList<>())
                        .add(pick.row());
            }
        }
        List<SheetRow> checked = new ArrayList<>();
        byTable.forEach((table, rows) -> {
            Columns columns = new Columns(layout.tables().get(table), layout.separator());
            if (!VariantFiller.isNeededFor(columns)) {
                RowParser parser = new RowParser(columns, prices, null);
                rows.forEach(row ->
                        checked.add(parser.parse(new RowCells(new FilledRow(table, columns, row, row, null, null)))));
            }
        });
        return new RowSample(checked, seen);
    }
}
