package app.lote.sheet.row;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.sheet.Layout;
import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.Damage;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.GridSource;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadHeartbeat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The rows under the header that a layout names. */
public final class SheetTable implements AutoCloseable {
    private final Grid grid;
    private final int headerRow;
    private final ReadHeartbeat pulse;
    private int count;
    private boolean ended;

    private SheetTable(Grid grid, Layout layout, ReadHeartbeat pulse) throws IOException {
        this.grid = grid;
        this.headerRow = layout.headerRow();
        this.pulse = pulse;
        String sheet = requireNonNullElse(layout.sheet(), "");
        Grid.Tab tab = grid.nextSheet();
        while (tab != null && !tab.name().equals(sheet)) {
            tab = grid.nextSheet();
        }
        if (tab == null) {
            throw Damage.found(null);
        }
    }

    public static SheetTable open(Path file, Layout layout, ReadHeartbeat pulse) {
        try {
            return CloseOnFailure.by(
                    GridSource.of(file, layout).open(pulse), grid -> new SheetTable(grid, layout, pulse));
        } catch (IOException e) {
            throw Damage.orDiskFault(e);
        }
    }

    public @Nullable RawRow next() {
        try {
            while (!ended) {
                RawRow row = grid.nextRow();
                if (row == null) {
                    ended = true;
                    grid.verify();
                } else if (row.number() > headerRow) {
                    count++;
                    pulse.row();
                    return row;
                }
            }
            return null;
        } catch (IOException e) {
            throw Damage.orDiskFault(e);
        }
    }

    /** The rows given so far. */
    public int count() {
        return count;
    }

    public int estimatedTotal() {
        double estimate = count / Math.min(1, grid.fractionRead());
        return ended ? count : (int) Math.max(count, Math.min(estimate, Integer.MAX_VALUE));
    }

    @Override
    public void close() {
        try {
            grid.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
