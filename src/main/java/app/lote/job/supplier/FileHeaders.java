package app.lote.job.supplier;

import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.ReadOptions;
import app.lote.sheet.Sheets;
import app.lote.support.Failure;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How a file starts under each way of reading it. Each way is tried once. */
final class FileHeaders {
    private final Path file;
    private final Map<ReadOptions, ColumnMap> found = new HashMap<>();

    FileHeaders(Path file) {
        this.file = file;
    }

    /** Its first table's, with the columns that Lote would take by itself; none if it cannot be read so. */
    ColumnMap under(ReadOptions reading) {
        return found.computeIfAbsent(ReadOptions.AUTOMATIC.with(reading.tabs()).with(reading.notation()), this::read);
    }

    private ColumnMap read(ReadOptions reading) {
        try {
            return Sheets.firstColumns(file, reading);
        } catch (Failure e) {
            return new ColumnMap(List.of(), Map.of()); // its import will say why
        }
    }
}
