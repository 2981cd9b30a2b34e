package app.lote.job.undo;

import app.lote.job.ProgressMeter;
import app.lote.job.StopSignal;
import app.lote.job.Workbench;
import app.lote.model.job.Progress;
import app.lote.model.job.UndoProgress;
import app.lote.store.catalog.UndoStore;
import app.lote.store.job.JobLease;

/** One run of an undo. */
public final class UndoRun {
    private UndoRun() {}

    /** Returns when nothing is left to take back, or when the run no longer owns its import. */
    public static void toEnd(Workbench bench, JobLease run, UndoProgress from, StopSignal signal, ProgressMeter meter) {
        UndoStore store = new UndoStore(bench.database(), run);
        meter.begin(Progress.Activity.UNDOING, from.done(), run.job().savedRows());
        for (int rows = store.undoBatch(); rows > 0; rows = store.undoBatch()) {
            meter.advance(rows);
            signal.check();
            meter.compactIfUrgent(bench.compaction());
        }
    }
}
