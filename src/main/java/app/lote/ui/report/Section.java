package app.lote.ui.report;

import app.lote.model.catalog.RowChange;
import app.lote.model.job.Counts;
import app.lote.model.job.UndoProgress;
import app.lote.service.Report;
import app.lote.support.Keyed;
import java.util.List;

/** The parts of a report. */
enum Section implements Keyed {
    HELD,
    CREATED,
    UPDATED,
    DELETED,
    UNCHANGED,
    SKIPPED,
    REJECTED,
    WARNINGS,
    UNLISTED,
    KEPT,
    TIMELINE;

    /** What the user most wants to see, first. */
    static final List<Section> BY_INTEREST =
            List.of(KEPT, UPDATED, CREATED, DELETED, REJECTED, HELD, UNCHANGED, SKIPPED, TIMELINE);

    boolean isIn(Report report) {
        return switch (this) {
            case UNLISTED -> report.coversWholeSheet();
            case HELD, DELETED, KEPT -> count(report) > 0;
            case TIMELINE -> true;
            default -> report.job().isImport() || count(report) > 0;
        };
    }

    boolean listsProblems() {
        return this == HELD || this == SKIPPED || this == REJECTED || this == WARNINGS || this == KEPT;
    }

    int count(Report report) {
        Counts counts = report.job().counts();
        UndoProgress undo = report.job().undo();
        return switch (this) {
            case HELD -> counts.held();
            case CREATED -> report.count(RowChange.Kind.CREATED);
            case UPDATED -> report.count(RowChange.Kind.UPDATED);
            case DELETED -> report.count(RowChange.Kind.DELETED);
            case UNCHANGED -> report.count(RowChange.Kind.UNCHANGED);
            case SKIPPED -> counts.skipped();
            case REJECTED -> counts.rejected();
            case WARNINGS -> counts.warnings();
            case UNLISTED -> report.unlistedCount();
            case KEPT -> undo == null ? 0 : undo.kept();
            case TIMELINE -> 0;
        };
    }
}
