package app.lote.job.importing;

import static java.util.Objects.requireNonNull;

import app.lote.job.FileCodes;
import app.lote.job.JobContext;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Problem;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.LastRow;
import app.lote.sheet.row.RowReader;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.files.FileCopies;
import app.lote.store.job.PreviousImports;
import app.lote.support.FileEnding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps the last row of a text file from the watched folder or a file server from being saved if the file may end in the middle of it. */
final class UnendedText {
    private final Database database;
    private final JobContext context;
    private final FileCopies copies;

    UnendedText(Database database, JobContext context) {
        this.database = database;
        this.context = context;
        this.copies = new FileCopies(database.folder());
    }

    /** Null if there is none. A retry saves the row, since a person has then looked at it. */
    @Nullable
    Problem rowToReject(ImportSpec spec) {
        SubmittedFile.Writer writer = spec.file().writer();
        try {
            if (writer == null || spec.retry() != null || !lacksLineEnd(spec)) {
                return null;
            }
            ImportSpec previous = new PreviousImports(database)
                    .before(context.job(), requireNonNull(spec.layout()).headers())
                    .filter(earlier -> earlier.file().writer() != null)
                    .orElse(null);
            boolean suspect = previous == null
                    ? writer == SubmittedFile.Writer.UNSEEN
                    : !lacksLineEnd(previous)
                            || (writer == SubmittedFile.Writer.UNSEEN && !endsAsBefore(spec, previous));
            try (RowReader reader = rowsOf(spec)) {
                return LastRow.faultIn(reader, suspect, context::stillAlive);
            }
        } catch (IOException e) {
            throw Disk.cannotRead(copyOf(spec), e);
        }
    }

    /**
     * Two files that both end in the same product's row come from a program that writes no last line end, unless the one is
     * the start of the other.
     */
    private boolean endsAsBefore(ImportSpec spec, ImportSpec previous) throws IOException {
        long alike = Files.mismatch(copyOf(previous), copyOf(spec));
        return alike >= 0
                && alike < Math.min(Files.size(copyOf(previous)), Files.size(copyOf(spec)))
                && Objects.equals(lastCodeOf(spec), lastCodeOf(previous));
    }

    private @Nullable String lastCodeOf(ImportSpec spec) {
        return new FileCodes(copyOf(spec), spec, context::stillAlive).ofLastRow();
    }

    private boolean lacksLineEnd(ImportSpec spec) throws IOException {
        return Sheets.lacksEndMark(copyOf(spec), requireNonNull(spec.layout())) && !FileEnding.looksWhole(copyOf(spec));
    }

    private RowReader rowsOf(ImportSpec spec) {
        return Sheets.open(
                copyOf(spec),
                requireNonNull(spec.layout()),
                spec.options().pricing().use());
    }

    private Path copyOf(ImportSpec spec) {
        return copies.path(spec.file().copy());
    }
}
