package app.lote.sheet.row;

import app.lote.sheet.format.Grid;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.source.GridSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Goes from tab to tab of a file, and opens it again only to get back to one that it has passed. */
public final class TabReader implements AutoCloseable {

    private final GridSource source;
    private final ReadHeartbeat heartbeat;
    private @Nullable Grid grid;

    public TabReader(GridSource source, ReadHeartbeat heartbeat) {
        this.source = source;
        this.heartbeat = heartbeat;
    }

    /**
     * Moves to the top of a tab. The grid is good until the next call.
     *
     * @param sheet null for a file that has no tabs
     */
    public Grid enter(@Nullable String sheet) throws IOException {
        if (grid != null && advance(grid, sheet)) {
            return grid;
        }
        close();
        Grid opened = source.open(heartbeat);
        grid = opened;
        if (!advance(opened, sheet)) {
            throw ReadFailures.damaged(null);
        }
        return opened;
    }

    private static boolean advance(Grid grid, @Nullable String sheet) throws IOException {
        for (Grid.Tab tab = grid.nextSheet(); tab != null; tab = grid.nextSheet()) {
            if (sheet == null || tab.name().equals(sheet)) {
                return true;
            }
        }
        return false;
    }

    /** Ends the reading, as {@link Grid#verify} does. */
    public void verify() throws IOException {
        if (grid != null) {
            grid.verify();
        }
    }

    @Override
    public void close() {
        try {
            if (grid != null) {
                grid.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            grid = null;
        }
    }
}
