package app.lote.sheet.export;

import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Repeats;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.row.FilledRows;
import app.lote.sheet.row.ReadBudget;
import app.lote.sheet.row.RepeatedCodes;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The file of an earlier import, read again to hand some of its rows back to the user. */
record ImportedFile(Path file, Layout layout) {
    FilledRows open() {
        return new FilledRows(file, layout, ReadHeartbeat.silent(), ReadBudget.unlimited());
    }

    /** Null unless the stock of rows with the same code was added up. It reads the whole file. */
    @Nullable
    RepeatedCodes summedCodes() {
        return layout.repeats() == Repeats.SUM
                ? RepeatedCodes.of(file, layout, PriceUse.IGNORED, ReadHeartbeat.silent(), ReadBudget.unlimited())
                : null;
    }
}
