package app.lote.sheet;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.Failure;
import app.lote.model.ReadOptions;
import app.lote.model.Reason;
import app.lote.model.SheetFormat;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The top of the sheet that is to be read. It has at least one row. */
record Opening(Source source, String sheet, FirstRows first, Pulse pulse) {
    /** Looks at no more than {@code mostBytes} to tell the encoding. */
    static Opening of(Path file, ReadOptions options, long mostBytes, Pulse pulse) {
        try {
            SheetFormat format = FileKind.of(file);
            Dialect dialect = format == SheetFormat.CSV ? Dialect.of(file, options, mostBytes, pulse) : null;
            Opening opening = choose(new Source(file, format, dialect), options, pulse);
            if (opening == null || opening.first.rows().isEmpty()) {
                throw nothingIn(opening, options);
            }
            return opening;
        } catch (IOException e) {
            throw Damage.orDiskFault(e);
        }
    }

    void requireSound() {
        Failure fault = first.fault();
        if (fault != null) {
            throw fault;
        }
    }

    /** A cover or a page of notes is taken only if no visible sheet has a table. */
    private static @Nullable Opening choose(Source source, ReadOptions options, Pulse pulse) throws IOException {
        String wanted = source.dialect() == null ? options.sheet() : null;
        int from = requireNonNullElse(options.headerRow(), 0);
        Opening notes = null;
        try (Grid grid = source.open(pulse)) {
            for (Grid.Tab tab = grid.nextSheet(); tab != null; tab = grid.nextSheet()) {
                if (wanted == null ? !tab.visible() : !CleanText.of(wanted).equalsIgnoreCase(tab.name())) {
                    continue;
                }
                Opening opening = new Opening(source, tab.name(), FirstRows.of(grid, from), pulse);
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
                    Names.list(source.visibleSheets(pulse)));
        }
        return notes;
    }

    private boolean holdsData(ReadOptions options) {
        return first.fault() != null || new HeaderFinder(first.rows(), options).seesTable();
    }

    private static Failure nothingIn(@Nullable Opening opening, ReadOptions options) {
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
