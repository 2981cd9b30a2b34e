package app.lote.model.job;

import static java.util.Objects.requireNonNullElse;

/**
 * How far a job has been taken back, in rows. A row of which only some fields went back is both restored and kept.
 *
 * @param kept rows with a field that was left alone, because a later job has given it or a shop has another value
 */
public record UndoProgress(int done, int total, int restored, int kept) {

    /** An undo counts a row as updated if anything went back, and reports a kept field as a warning or, alone, a skip. */
    static UndoProgress of(Checkpoint undo) {
        Counts counts = undo.counts();
        return new UndoProgress(
                counts.cursor(),
                requireNonNullElse(undo.total(), 0),
                counts.updated(),
                counts.skipped() + counts.warnings() + counts.rejected());
    }
}
