package app.lote.sheet.row;

import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.SheetRow;
import app.lote.sheet.format.ReadHeartbeat;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Gives the rows of a surveyed file, checked, one at a time. For one thread. */
public final class RowReader implements AutoCloseable {

    /** Rows are read and checked in short runs, so that their timing reads the clock once a run and not for each row. */
    private static final int ROWS_PER_RUN = 64;

    private static final int CHARACTERS_PER_RUN = 100_000;

    private final Path file;
    private final Layout layout;
    private final PriceUse prices;
    private final ReadBudget budget;
    private final ReadHeartbeat heartbeat = ReadHeartbeat.silent();
    private final FilledRows rows;
    private final PendingNotices notices;
    private final RowMends mends;
    private final RowCells[] cells = new RowCells[ROWS_PER_RUN];
    private final SheetRow[] checked = new SheetRow[ROWS_PER_RUN];
    private @Nullable RowParser parser;
    private @Nullable RepeatedCodes repeats;
    private @Nullable RowTiers tiers;
    private boolean started;
    private int size;
    private int position;
    private long readingNanos;
    private long validatingNanos;

    public RowReader(Path file, Layout layout, PriceUse prices, ReadBudget budget) {
        this.file = file;
        this.layout = layout;
        this.prices = prices;
        this.budget = budget;
        rows = new FilledRows(file, layout, heartbeat, budget);
        mends = new RowMends(layout.mends());
        // A supplier's list says them of the whole job, since its first row may be for no product.
        notices = new PendingNotices(layout.tables().get(0).terms() == null ? layout.notices() : List.of());
    }

    /** Null after the last row. */
    public @Nullable SheetRow next() {
        if (position == size) {
            readRun();
        }
        return position < size ? checked[position++] : null;
    }

    /** The cells of the row that {@link #next} gave last. */
    public RowCells lastCells() {
        return cells[position - 1];
    }

    /**
     * Passes over rows, checking only those that later ones depend on. Call it before the first row even with 0: where
     * codes repeat, the whole file is read ahead then.
     *
     * @param rowsSeen told now and then how many rows have been read; it may throw to stop
     */
    public void skip(int count, LongConsumer rowsSeen) {
        long start = System.nanoTime();
        heartbeat.setListener(rowsSeen);
        try {
            start();
            int buffered = Math.min(count, size - position);
            position += buffered;
            for (int left = count - buffered; left > 0; left--) {
                FilledRow row = rows.next();
                if (row == null) {
                    break;
                }
                if (repeats != null
                        || notices.isDueAt(
                                row.columns().table().part(), row.row().number())) {
                    check(new RowCells(row));
                }
            }
        } finally {
            heartbeat.setListener(seen -> {});
            readingNanos += System.nanoTime() - start;
        }
    }

    public long readingNanos() {
        return readingNanos;
    }

    public long validatingNanos() {
        return validatingNanos;
    }

    private void start() {
        if (!started) {
            tiers = RowTiers.of(file, layout, prices, heartbeat, budget);
            repeats = RepeatedCodes.of(file, layout, prices, tiers, heartbeat, budget);
            started = true;
        }
    }

    private void readRun() {
        long start = System.nanoTime();
        start();
        position = 0;
        size = 0;
        int count = 0;
        // A preview shows every row before a fault, so it reads none ahead.
        int most = budget.isUnlimited() ? ROWS_PER_RUN : 1;
        for (int characters = 0; count < most && characters < CHARACTERS_PER_RUN; count++) {
            FilledRow row = rows.next();
            if (row == null) {
                break;
            }
            cells[count] = new RowCells(row);
            characters += row.row().length();
        }
        long read = System.nanoTime();
        readingNanos += read - start;
        for (; size < count; size++) {
            checked[size] = check(cells[size]);
        }
        validatingNanos += System.nanoTime() - read;
    }

    private SheetRow check(RowCells row) {
        parser = RowParser.of(row.filled(), prices, tiers, parser);
        SheetRow parsed = parser.parse(row);
        if (parsed.product() == null) {
            parsed = mends.reread(parsed, row, parser);
        }
        return notices.addTo(repeats == null ? parsed : repeats.settle(parsed, row.filled()));
    }

    @Override
    public void close() {
        rows.close();
    }
}
