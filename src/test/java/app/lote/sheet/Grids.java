package app.lote.sheet;

import app.lote.model.sheet.ReadOptions;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.source.GridSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads a file's cells as they stand, before any table is looked for. */
final class Grids {
    record Sheet(Grid.Tab tab, List<RawRow> rows, Set<Integer> hiddenColumns) {
        /** Each row as its cells joined by {@code |}. */
        List<String> lines() {
            return rows.stream()
                    .map(row -> String.join("|", row.values().subList(0, row.reach())))
                    .toList();
        }
    }

    private Grids() {}

    static Sheet first(byte[] content) {
        return all(content).get(0);
    }

    static List<Sheet> all(byte[] content) {
        return Reading.withFile(content, file -> {
            ReadHeartbeat heartbeat = ReadHeartbeat.silent();
            try (Grid grid = GridSource.detect(file, ReadOptions.AUTOMATIC, Long.MAX_VALUE, heartbeat)
                    .open(heartbeat)) {
                List<Sheet> sheets = new ArrayList<>();
                for (Grid.Tab tab = grid.nextSheet(); tab != null; tab = grid.nextSheet()) {
                    List<RawRow> rows = new ArrayList<>();
                    for (RawRow row = grid.nextRow(); row != null; row = grid.nextRow()) {
                        rows.add(row);
                    }
                    sheets.add(new Sheet(tab, rows, grid.hiddenColumns()));
                }
                grid.verify();
                return sheets;
            } catch (IOException e) {
                throw ReadFailures.translate(e);
            }
        });
    }
}
