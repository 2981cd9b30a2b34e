package app.lote.job.importing;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobContext;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.LastRow;
import app.lote.sheet.row.RowReader;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.files.FileCopies;
import app.lote.store.files.FileEnding;
import app.lote.store.job.PreviousImports;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Keeps the last row of a text file from the watched folder or a file server from being saved if the file may end in the middle of it. */
final class UnendedText {
    private UnendedText() {}

    /** Null if there is none. A retry saves the row, since a person has then looked at it. */
    static @Nullable Problem rowToReject(Database database, JobContext context, ImportSpec spec) {
        SubmittedFile.Writer writer = spec.file().writer();
        FileCopies copies = new FileCopies(database.folder());
        if (writer == null || spec.retry() != null || !lacksLineEnd(copies, spec)) {
            return null;
        }
        Layout layout = requireNonNull(spec.layout());
        boolean suspect = writer == SubmittedFile.Writer.UNSEEN
                || new PreviousImports(database)
                        .before(context.job(), layout.headers())
                        .filter(previous -> previous.file().writer() != null && !lacksLineEnd(copies, previous))
                        .isPresent();
        try (RowReader reader = Sheets.open(
                copies.path(spec.file().copy()),
                layout,
                spec.options().pricing().use())) {
            return LastRow.faultIn(reader, suspect, context::stillAlive);
        }
    }

    private static boolean lacksLineEnd(FileCopies copies, ImportSpec spec) {
        Path file = copies.path(spec.file().copy());
        try {
            return Sheets.lacksEndMark(file, requireNonNull(spec.layout())) && !FileEnding.looksWhole(file);
        } catch (IOException e) {
            throw Disk.cannotRead(file, e);
        }
    }
}
