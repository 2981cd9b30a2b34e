package app.lote.ui.report;

import app.lote.model.job.Counts;
import app.lote.model.job.UndoProgress;
import app.lote.service.Report;
import app.lote.support.Keyed;
import java.util.List;

/** The parts of a report. */
enum Section implements Keyed {
    CREATED,
    UPDATED,
    UNCHANGED,
    SKIPPED,
    REJECTED,
    WARNINGS,
    UNLISTED,
    KEPT,
    TIMELINE;

    /** What the user most wants to see, first. */
    static final List<Section> BY_INTEREST = List.of(KEPT, UPDATED, CREATED, REJECTED, UNCHANGED, SKIPPED, TIMELINE);

    boolean isIn(Report report) {
        return switch (this) {
            case UNLISTED -> report.coversWholeSheet();
            case KEPT -> count(report) > 0;
            default -> true;
        };
    }

    boolean listsProblems() {
        return this == SKIPPED || this == REJECTED || this == WARNINGS || this == KEPT;
    }

    int count(Report report) {
        Counts counts = report.job().counts();
        UndoProgress undo = report.job().undo();
        return switch (this) {
            case CREATED -> counts.created();
            case UPDATED -> counts.updated();
            case UNCHANGED -> counts.unchanged();
            case SKIPPED -> counts.skipped();
            case REJECTED -> counts.rejected();
            case WARNINGS -> counts.warnings();
            case UNLISTED -> report.unlistedCount();
            case KEPT -> undo == null ? 0 : undo.kept();
            case TIMELINE -> 0;
        };
    }
}
