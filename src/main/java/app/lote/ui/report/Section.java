package app.lote.ui.report;

import app.lote.model.job.Counts;
import app.lote.model.job.JobStatus;
import app.lote.model.job.UndoProgress;
import app.lote.service.job.Report;
import app.lote.support.Keyed;
import app.lote.ui.jobs.JobTraits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a report. */
enum Section implements Keyed {
    /** The heading of the outcomes of a file's rows, which add up to its count. */
    ROWS,
    CREATED,
    UPDATED,
    DELETED,
    UNCHANGED,
    /** The rows of a supplier's list that matched no product when it came. */
    NO_PRODUCT,
    SKIPPED,
    REJECTED,
    /** The heading of the parts that are on top of those. */
    BESIDES,
    HELD,
    COSTS,
    WITHDRAWN,
    SIDE_EFFECTS,
    UNLISTED,
    WARNINGS,
    KEPT,
    /** Where the supplier's offers that have no product now are tied to one. */
    UNMATCHED,
    TIMELINE;

    /** What the user most wants to see, first. */
    static final List<Section> BY_INTEREST = List.of(
            KEPT,
            UPDATED,
            CREATED,
            DELETED,
            WITHDRAWN,
            REJECTED,
            HELD,
            COSTS,
            UNCHANGED,
            NO_PRODUCT,
            SKIPPED,
            TIMELINE);

    boolean isIn(Report report, @Nullable SupplierListState list) {
        JobStatus job = report.job();
        return switch (this) {
            case ROWS, BESIDES ->
                JobTraits.of(job).readsFile()
                        && job.counts().cursor() > 0
                        && job.importSpec().retry() == null;
            case UNMATCHED ->
                list != null && (list.unmatched() > 0 || job.counts().unmatched() > 0);
            // Where the list has withdrawn them all, that part has these products already.
            case UNLISTED ->
                count(report) > 0 && (job.counts().withdrawn() == 0 || (list != null && list.withdrawable() > 0));
            case TIMELINE -> true;
            default -> count(report) > 0;
        };
    }

    boolean isHeading() {
        return this == ROWS || this == BESIDES;
    }

    boolean hasCount() {
        return this == ROWS || listsRows();
    }

    /** Whether the report's one table shows it. */
    boolean listsRows() {
        return !isHeading() && this != UNMATCHED && this != TIMELINE;
    }

    boolean listsProblems() {
        return this == HELD || this == SKIPPED || this == REJECTED || this == WARNINGS || this == KEPT;
    }

    /** Null unless its lines come from the journal. */
    Report.@Nullable Listing listing() {
        return switch (this) {
            case CREATED -> Report.Listing.CREATED;
            case UPDATED -> Report.Listing.UPDATED;
            case DELETED -> Report.Listing.DELETED;
            case UNCHANGED -> Report.Listing.UNCHANGED;
            case COSTS -> Report.Listing.COSTS;
            case WITHDRAWN -> Report.Listing.WITHDRAWN;
            case SIDE_EFFECTS -> Report.Listing.SIDE_EFFECTS;
            default -> null;
        };
    }

    int count(Report report) {
        Report.Listing listing = listing();
        Counts counts = report.job().counts();
        UndoProgress undo = report.job().undo();
        return switch (this) {
            case ROWS -> counts.cursor();
            case HELD -> heldBy(report.job());
            case NO_PRODUCT -> counts.unmatched();
            case SKIPPED -> counts.skippedOtherwise();
            case REJECTED -> counts.rejected();
            case WARNINGS -> counts.warnings();
            case UNLISTED -> report.unlistedCount();
            case KEPT -> undo == null ? 0 : undo.kept();
            default -> listing == null ? 0 : report.count(listing);
        };
    }

    /** An undo may hold prices of its own. */
    private static int heldBy(JobStatus job) {
        return Math.max(job.heldWaiting(), job.counts().held());
    }
}
