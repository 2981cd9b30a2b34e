package app.lote.service;

import app.lote.job.JobContext;
import app.lote.job.supplier.RulesHandler;
import app.lote.model.job.spec.RulesSpec;
import app.lote.store.change.ChangeWriter;
import app.lote.store.db.Compaction;
import app.lote.store.db.Database;
import app.lote.store.job.Asker;
import app.lote.store.job.JobLease;
import app.lote.store.job.JobRequest;
import app.lote.store.job.Transitions;
import app.lote.store.job.WorkerTransitions;
import app.lote.text.Message;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;

/**
 * The job that holds what today's rules would change in upgraded data. It runs to its end before the new database takes its
 * place, so no other job can come first, and no kill can leave it half done.
 */
final class UpgradeReview {
    private final Clock clock;

    UpgradeReview(Clock clock) {
        this.clock = clock;
    }

    /** Returns the job's number. */
    long run(Database draft, String catalog) {
        WorkerTransitions transitions =
                new WorkerTransitions(draft, new Transitions(draft, clock, job -> Optional.empty(), () -> {}));
        JobLease lease = transitions.acceptAndStart(
                JobRequest.of(new RulesSpec(null, RulesSpec.Action.REVIEW, Map.of(), false), catalog),
                new Asker(Message.of("core.migration.door"), false, null));
        new JobContext(lease, new ChangeWriter(draft, clock, lease), transitions, new Compaction(draft), Map.of())
                .runWith(new RulesHandler(draft));
        transitions.finish(lease);
        return lease.id();
    }
}
