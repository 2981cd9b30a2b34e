package app.lote.sheet.row;

import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.SheetRow;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadHeartbeat;
import java.nio.file.Path;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Gives the rows of a surveyed file, checked, one at a time. For one thread. */
public final class RowReader implements AutoCloseable {
    private final ReadHeartbeat pulse = ReadHeartbeat.unheard();
    private final RowParser parser;
    private final VariantNames variants;
    private final SheetTable table;
    private long readingNanos;
    private long validatingNanos;

    public RowReader(Path file, Layout layout, PriceUse prices) {
        long start = System.nanoTime();
        parser = new RowParser(layout, prices);
        variants = new VariantNames(layout);
        table = SheetTable.open(file, layout, pulse);
        readingNanos = System.nanoTime() - start;
    }

    /** Null after the last row. */
    public @Nullable SheetRow next() {
        long start = System.nanoTime();
        RawRow row = nextRaw();
        long read = System.nanoTime();
        readingNanos += read - start;
        if (row == null) {
            return null;
        }
        SheetRow checked = parser.parse(row);
        validatingNanos += System.nanoTime() - read;
        return checked;
    }

    /**
     * Passes over rows without checking them.
     *
     * @param rowsSeen told now and then how many rows have been read; it may throw to stop
     */
    public void skip(int rows, LongConsumer rowsSeen) {
        long start = System.nanoTime();
        pulse.tell(rowsSeen);
        try {
            int left = rows;
            while (left > 0 && nextRaw() != null) {
                left--;
            }
        } finally {
            pulse.tell(seen -> {});
            readingNanos += System.nanoTime() - start;
        }
    }

    public long readingNanos() {
        return readingNanos;
    }

    public long validatingNanos() {
        return validatingNanos;
    }

    public @Nullable RawRow nextRaw() {
        RawRow row = table.next();
        return row == null ? null : variants.fillIn(row);
    }

    @Override
    public void close() {
        try (variants) {
            table.close();
        }
    }
}
