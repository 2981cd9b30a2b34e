package app.lote.service;

import app.lote.model.ImportJob;
import app.lote.model.ImportState;
import app.lote.store.ImportStore;
import app.lote.store.Run;
import app.lote.store.Runs;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The queued imports as the worker sees them: which one is due, and which have waited too long. */
final class Queue {
    private final ImportStore store;
    private final Runs runs;
    private final Callers callers;
    private final Changes changes;
    private final Clock clock;

    private List<ImportJob> queued = List.of();
    private long seen = -1;

    Queue(ImportStore store, Runs runs, Callers callers, Changes changes, Clock clock) {
        this.store = store;
        this.runs = runs;
        this.callers = callers;
        this.changes = changes;
        this.clock = clock;
    }

    /** Starts the oldest import that is due. */
    Optional<Run> take(Worker.Duty duty) {
        expire(duty);
        Instant now = clock.instant();
        return queued(duty).stream()
                .filter(job -> !job.schedule().notBefore().isAfter(now))
                .filter(job -> job.schedule().deadline().isAfter(now))
                .findFirst()
                .flatMap(job -> runs.start(job.id()));
    }

    void expire(Worker.Duty duty) {
        for (ImportJob job : queued(duty)) {
            if (!job.schedule().deadline().isAfter(clock.instant())) {
                runs.expire(job.id());
            }
        }
    }

    boolean stillOwns(Run run) {
        return run.owns(store.get(run.id()));
    }

    void end(Run run, Ending ending) {
        if (ending.failure() != null) {
            runs.fail(run, ending.failure());
        } else if (ending.complete()) {
            runs.finish(run);
        } else {
            runs.interrupt(run);
        }
    }

    private List<ImportJob> queued(Worker.Duty duty) {
        long version = changes.version();
        if (version != seen) {
            queued = store.inState(ImportState.QUEUED);
            seen = version;
        }
        return queued.stream()
                .filter(job -> duty == Worker.Duty.EVERYTHING || callers.isWaitedFor(job.id()))
                .toList();
    }
}
