package app.lote.engine;

import app.lote.model.Progress;
import app.lote.model.Undo;
import app.lote.store.Run;
import app.lote.store.UndoStore;

/** One run of an undo. */
public final class UndoRun {
    private UndoRun() {}

    /** Returns when nothing is left to take back, or when the run no longer owns its import. */
    public static void toEnd(Workbench bench, Run run, Undo from, StopSignal signal, Meter meter) {
        UndoStore store = new UndoStore(bench.database(), run);
        meter.begin(Progress.Activity.UNDOING, from.done(), run.job().savedRows());
        for (int rows = store.undoBatch(); rows > 0; rows = store.undoBatch()) {
            meter.advance(rows);
            signal.check();
            meter.compactIfUrgent(bench.compaction());
        }
    }
}
