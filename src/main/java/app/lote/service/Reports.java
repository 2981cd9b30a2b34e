package app.lote.service;

import app.lote.model.catalog.RowChange;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.sheet.export.RejectedRows;
import app.lote.store.catalog.ReportStore;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.files.FileCopies;
import app.lote.store.job.JobStore;
import app.lote.store.job.ProblemStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Texts;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What an import did, row by row. Each call refuses an import whose rows have been pruned. */
public final class Reports {
    private final JobStore imports;
    private final ReportStore journal;
    private final ProblemStore problems;
    private final FileCopies copies;

    Reports(Database database) {
        this.imports = new JobStore(database);
        this.journal = new ReportStore(database);
        this.problems = new ProblemStore(database);
        this.copies = new FileCopies(database.folder());
    }

    /** Reads all of the import's rows once. */
    public Report of(long id) {
        return new Report(detailed(id), journal, problems);
    }

    /** What the import created or updated, in row order. */
    public void forEachChange(long id, Consumer<RowChange> consumer) {
        journal.forEachChange(detailed(id).id(), consumer);
    }

    /** In row order. */
    public Stream<Problem> problems(long id) {
        return problems.stream(detailed(id).id());
    }

    /** The changes that the import's undo left alone, because a later import has those products. */
    public List<Problem> keptByUndo(long id, int offset, int limit) {
        return problems.keptByUndo(id, offset, limit);
    }

    /** Saves the rejected rows under their own headers, to be mended and imported. */
    public void saveRejected(long id, Path file, Texts texts) {
        JobStatus job = detailed(id);
        Layout layout = job.layout();
        if (layout == null) {
            throw Failure.of(Reason.INVALID, "core.import.nothing-rejected", Long.toString(id));
        }
        Iterator<Problem> rejected = problems.stream(id)
                .filter(problem -> problem.kind() == Problem.Kind.REJECTED)
                .iterator();
        Disk.save(file, out -> RejectedRows.write(copies.path(job.file().copy()), layout, rejected, texts, out));
    }

    private JobStatus detailed(long id) {
        JobStatus job = imports.get(id);
        Failure.refuseIf(job.whyNoDetails());
        return job;
    }
}
