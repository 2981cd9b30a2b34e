package app.lote.service.job;

import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.DecisionSpec;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.job.spec.PublishSpec;
import app.lote.model.job.spec.RulesSpec;
import app.lote.model.sheet.Problem;
import app.lote.store.db.Database;
import app.lote.store.job.HeldChanges;
import app.lote.store.job.JobRequest;
import app.lote.store.job.JobStore;
import app.lote.store.job.ProblemStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Makes the request for a job that follows from another: the retry of what it left, or the real run of a dry one. */
final class FollowUpRequests {
    private final JobStore store;
    private final HeldChanges held;
    private final ProblemStore problems;
    private final ShopRequests shops;

    FollowUpRequests(Database database, ShopRequests shops) {
        this.store = new JobStore(database);
        this.held = new HeldChanges(database);
        this.problems = new ProblemStore(database);
        this.shops = shops;
    }

    JobRequest retryOf(long id, ImportSpec.Retry retry) {
        JobStatus original = store.status(id);
        if (retry.acceptsChanges()
                && original.heldWaiting() == 0
                && !original.isUndoing()
                && held.acceptable(original.current().id()).findAny().isPresent()) {
            return decision(original, retry); // the rules have changed its prices since, so a later job holds them
        }
        Failure.refuseIf(retry.acceptsChanges() ? original.whyNoAccepting() : original.whyNoRetry());
        if (!original.job().spec().canRetryRows() || original.isUndone()) {
            return decision(original, retry);
        }
        requireLeftOver(original, retry);
        if (original.job().spec() instanceof PublishSpec publish) {
            return shops.retry(original.job(), publish, retry);
        }
        ImportSpec spec = original.importSpec();
        return JobRequest.childOf(
                original.job(), original.isHeldWhole() ? spec.accepted() : spec.retrying(retry), true);
    }

    JobRequest realRunOf(long id) {
        JobStatus dryRun = store.status(id);
        Failure.refuseIf(dryRun.whyNoDetails());
        if (!dryRun.isDryRun()) {
            throw Failure.of(Reason.INVALID, "core.import.is-no-dry-run", Long.toString(id));
        }
        if (dryRun.job().spec().changesShop()) {
            return shops.apply(dryRun, null);
        }
        if (dryRun.job().spec() instanceof RulesSpec rules) {
            return JobRequest.of(rules.forReal(), dryRun.catalog());
        }
        ImportSpec tried = dryRun.importSpec();
        if (tried.fileCopy() == null) {
            throw Failure.of(Reason.CONFLICT, "core.import.is-unfinished", Long.toString(id));
        }
        ImportSpec real = tried.forReal(dryRun.catalog(), dryRun.total());
        // A doubtful list may have waited for days, and must not replace what later lists have said meanwhile.
        return tried.doubt() != null
                ? JobRequest.childOf(dryRun.job(), real, true)
                : JobRequest.of(real, dryRun.catalog());
    }

    private JobRequest decision(JobStatus original, ImportSpec.Retry retry) {
        requireLeftOver(original, retry);
        return JobRequest.childOf(original.job(), new DecisionSpec(original.supplier(), true, retry.skus()), false);
    }

    /** A misspelt SKU must not pass for one that was accepted. */
    private void requireLeftOver(JobStatus original, ImportSpec.Retry retry) {
        Set<String> unknown = new TreeSet<>(retry.skus());
        if (!unknown.isEmpty()) {
            problems.stream(original.id())
                    .filter(retry::readsAgain)
                    .map(Problem::sku)
                    .filter(Objects::nonNull)
                    .forEach(unknown::remove);
            held.acceptable(original.current().id())
                    .filter(waiting -> retry.acceptsChanges())
                    .map(waiting -> waiting.why().sku())
                    .filter(Objects::nonNull)
                    .forEach(unknown::remove);
        }
        if (!unknown.isEmpty()) {
            throw Failure.of(
                    Reason.NOT_FOUND,
                    "core.import.nothing-held-for",
                    Long.toString(original.id()),
                    String.join(", ", unknown));
        }
    }
}
