package app.lote.ui.report;

import app.lote.model.catalog.RowChange;
import app.lote.model.job.Counts;
import app.lote.model.job.Job;
import app.lote.model.job.JobStatus;
import app.lote.model.job.UndoProgress;
import app.lote.service.job.Report;
import app.lote.support.Keyed;
import app.lote.ui.jobs.JobTraits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a report. */
enum Section implements Keyed {
    HELD,
    CREATED,
    UPDATED,
    DELETED,
    UNCHANGED,
    /** A supplier's offers that have no product, as they are now. */
    UNMATCHED,
    SKIPPED,
    REJECTED,
    WARNINGS,
    UNLISTED,
    KEPT,
    TIMELINE;

    /** What the user most wants to see, first. */
    static final List<Section> BY_INTEREST =
            List.of(KEPT, UPDATED, CREATED, DELETED, REJECTED, HELD, UNCHANGED, SKIPPED, TIMELINE);

    boolean isIn(Report report, @Nullable SupplierListState list) {
        return switch (this) {
            case UNMATCHED -> list != null;
            case UNLISTED -> report.coversWholeSheet();
            case HELD, DELETED, KEPT -> count(report) > 0;
            case TIMELINE -> true;
            default -> (JobTraits.of(report.job()).readsFile() && !report.job().isHeldWhole()) || count(report) > 0;
        };
    }

    /** Whether the report's one table shows it. */
    boolean listsRows() {
        return this != UNMATCHED && this != TIMELINE;
    }

    boolean listsProblems() {
        return this == HELD || this == SKIPPED || this == REJECTED || this == WARNINGS || this == KEPT;
    }

    int count(Report report) {
        Counts counts = report.job().counts();
        UndoProgress undo = report.job().undo();
        return switch (this) {
            case HELD -> heldBy(report.job());
            case CREATED -> report.count(RowChange.Kind.CREATED);
            case UPDATED -> report.count(RowChange.Kind.UPDATED);
            case DELETED -> report.count(RowChange.Kind.DELETED);
            case UNCHANGED -> report.count(RowChange.Kind.UNCHANGED);
            case SKIPPED -> counts.skipped();
            case REJECTED -> counts.rejected();
            case WARNINGS -> counts.warnings();
            case UNLISTED -> report.unlistedCount();
            case KEPT -> undo == null ? 0 : undo.kept();
            case UNMATCHED, TIMELINE -> 0;
        };
    }

    /** An undo may hold prices of its own. */
    private static int heldBy(JobStatus job) {
        Job undo = job.undoJob();
        return Math.max(
                job.heldWaiting(),
                undo != null && job.counts().held() == 0
                        ? undo.checkpoint().counts().held()
                        : job.counts().held());
    }
}
