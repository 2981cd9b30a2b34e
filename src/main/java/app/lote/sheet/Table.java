package app.lote.sheet;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.Layout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The rows under the header that a layout names. */
final class Table implements AutoCloseable {
    private final Grid grid;
    private final int headerRow;
    private final Pulse pulse;
    private int count;
    private boolean ended;

    private Table(Grid grid, Layout layout, Pulse pulse) throws IOException {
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

    static Table open(Path file, Layout layout, Pulse pulse) {
        try {
            return Opened.by(Source.of(file, layout).open(pulse), grid -> new Table(grid, layout, pulse));
        } catch (IOException e) {
            throw Damage.orDiskFault(e);
        }
    }

    @Nullable
    RawRow next() {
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
    int count() {
        return count;
    }

    int estimatedTotal() {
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
