package app.lote.job;

import static java.util.Objects.requireNonNull;

import app.lote.model.importing.PricedRow;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.SheetRow;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.RowReader;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The codes in the rows of an import's file. Each call reads the file through. The spec has its layout. */
public record FileCodes(Path file, ImportSpec spec, Runnable stillAlive) {
    /** In the file's order, without the rows that have none. */
    public void forEach(Consumer<String> visitor) {
        forEachRow(code -> {
            if (code != null) {
                visitor.accept(code);
            }
        });
    }

    /** Null if that row has none, or there is no row. */
    public @Nullable String ofLastRow() {
        AtomicReference<@Nullable String> last = new AtomicReference<>();
        forEachRow(last::set);
        return last.get();
    }

    private void forEachRow(Consumer<@Nullable String> visitor) {
        try (RowReader reader = Sheets.open(
                file, requireNonNull(spec.layout()), spec.options().pricing().use())) {
            for (SheetRow row = reader.next(); row != null; row = reader.next()) {
                visitor.accept(PricedRow.asInSheet(row).code());
                stillAlive.run();
            }
        }
    }
}
