package app.lote.engine;

import app.lote.store.Compaction;
import app.lote.store.Database;
import app.lote.store.Runs;
import java.time.Clock;

/** What every run works with. */
public record Workbench(Database database, Runs runs, Compaction compaction, Clock clock) {}
