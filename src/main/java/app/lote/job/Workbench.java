package app.lote.job;

import app.lote.store.db.Compaction;
import app.lote.store.db.Database;
import app.lote.store.job.WorkerTransitions;
import java.time.Clock;

/** What every run works with. */
public record Workbench(Database database, WorkerTransitions runs, Compaction compaction, Clock clock) {}
