package app.lote.sheet.layout;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetFormat;
import app.lote.sheet.format.Damage;
import app.lote.sheet.format.FileKind;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.GridSource;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.text.Dialect;
import app.lote.sheet.value.CleanText;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The top of the sheet that is to be read. It has at least one row. */
public record SheetHead(GridSource source, String sheet, FirstRows first, ReadHeartbeat pulse) {
    /** Looks at no more than {@code mostBytes} to tell the encoding. */
    public static SheetHead of(Path file, ReadOptions options, long mostBytes, ReadHeartbeat pulse) {
        try {
            SheetFormat format = FileKind.of(file);
            Dialect dialect = format == SheetFormat.CSV ? Dialect.of(file, options, mostBytes, pulse) : null;
            SheetHead opening = choose(new GridSource(file, format, dialect), options, pulse);
            if (opening == null || opening.first.rows().isEmpty()) {
                throw nothingIn(opening, options);
            }
            return opening;
        } catch (IOException e) {
            throw Damage.orDiskFault(e);
        }
    }

    public void requireSound() {
        Failure fault = first.fault();
        if (fault != null) {
            throw fault;
        }
    }

    /** A cover or a page of notes is taken only if no visible sheet has a table. */
    private static @Nullable SheetHead choose(GridSource source, ReadOptions options, ReadHeartbeat pulse)
            throws IOException {
        String wanted = source.dialect() == null ? options.sheet() : null;
        int from = requireNonNullElse(options.headerRow(), 0);
        SheetHead notes = null;
        try (Grid grid = source.open(pulse)) {
            for (Grid.Tab tab = grid.nextSheet(); tab != null; tab = grid.nextSheet()) {
                if (wanted == null ? !tab.visible() : !CleanText.of(wanted).equalsIgnoreCase(tab.name())) {
                    continue;
                }
                SheetHead opening = new SheetHead(source, tab.name(), FirstRows.of(grid, from), pulse);
                if (wanted != null || opening.holdsData(options)) {
                    return opening;
                }
                if (notes == null && !opening.first.rows().isEmpty()) {
                    notes = opening;
                }
            }
        }
        if (wanted != null) {
            throw Failure.of(
                    Reason.NEEDS_DECISION,
                    "sheet.table.no-such-sheet",
                    wanted,
                    NameList.list(source.visibleSheets(pulse)));
        }
        return notes;
    }

    private boolean holdsData(ReadOptions options) {
        return first.fault() != null || new HeaderFinder(first.rows(), options).seesTable();
    }

    private static Failure nothingIn(@Nullable SheetHead opening, ReadOptions options) {
        if (opening != null) {
            opening.requireSound();
        }
        Integer headerRow = options.headerRow();
        if (headerRow != null && headerRow > 1) {
            return Failure.of(Reason.NEEDS_DECISION, "sheet.table.blank-header", headerRow);
        }
        return opening == null
                ? Failure.of(Reason.BAD_FILE, "sheet.file.empty")
                : Failure.of(Reason.BAD_FILE, "sheet.table.empty-sheet", opening.sheet);
    }
}
