package app.lote.model.job;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.ListSource;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Repeats;
import app.lote.model.shop.ShopRef;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A numbered job as the user sees it. Once it has an undo, its state, times and errors are the undo's, until that ends
 * and the job's own outcome shows again.
 *
 * @param heldWaiting how many of its held changes still wait for the user; once it is undone, of its undo's
 * @param awaitsTies whether it {@link #matchedNothing}, and has been neither dismissed nor followed by a tie or another list
 */
public record JobStatus(Job job, @Nullable Job undoJob, int heldWaiting, boolean awaitsTies) {

    public long id() {
        return job.id();
    }

    /** The job that is to be run, paused or resumed under this number. */
    public Job current() {
        return undoJob != null ? undoJob : job;
    }

    public JobState state() {
        return isUndone() ? job.state() : current().state();
    }

    public JobTimes schedule() {
        JobTimes now = current().times();
        return new JobTimes(
                job.times().accepted(),
                now.notBefore(),
                now.deadline(),
                job.times().started(),
                now.stopped());
    }

    public int attempts() {
        return job.runs().attempts() + (undoJob == null ? 0 : undoJob.runs().attempts());
    }

    public @Nullable Reason reason() {
        return current().runs().reason();
    }

    public @Nullable Message error() {
        return current().runs().error();
    }

    public Message title() {
        return job.spec().title();
    }

    public String catalog() {
        return job.catalog().name();
    }

    public Counts counts() {
        return job.checkpoint().counts();
    }

    /** As people are told them: while any held changes wait, only those count as held. */
    public Counts shownCounts() {
        return heldWaiting > 0 && undoJob == null ? counts().withHeld(heldWaiting) : counts();
    }

    /** Its counts in words. */
    public String summary(Texts texts) {
        Layout layout = layout();
        return shownCounts().summary(texts, layout != null && layout.repeats() == Repeats.SUM);
    }

    /** Null unless it has asked an origin, and has no file to import for this reason. */
    public @Nullable Message whyNoFile() {
        ListSource.Fetch fetch = job.spec().fetch();
        return fetch == null || !fetch.unchanged()
                ? null
                : requireNonNullElse(fetch.remark(), Message.of("supplier.summary.unchanged"));
    }

    /** Null until the rows are counted. */
    public @Nullable Integer total() {
        return job.checkpoint().total();
    }

    public StageTimes times() {
        return job.checkpoint().spent();
    }

    public boolean isImport() {
        return job.spec() instanceof ImportSpec;
    }

    /** Null unless it is a pull or a publish. */
    public @Nullable ShopRef shop() {
        return job.spec().shop();
    }

    /** Null unless it is about a supplier's offers. */
    public @Nullable SupplierRef supplier() {
        return job.spec().supplier();
    }

    /** Only for {@link #isImport an import}, as are {@link #options} and {@link #file}. */
    public ImportSpec importSpec() {
        return (ImportSpec) job.spec();
    }

    public ImportOptions options() {
        return importSpec().options().inCatalog(catalog());
    }

    public SubmittedFile file() {
        return importSpec().file();
    }

    /** Null until an import's file has been read, and for any other job. */
    public @Nullable Layout layout() {
        return job.spec() instanceof ImportSpec spec ? spec.layout() : null;
    }

    /** The job whose rows this one takes up again. */
    public @Nullable Long retryOf() {
        return job.spec().isRetry() ? job.parent() : null;
    }

    /** Null unless the user has asked to undo it. */
    public @Nullable UndoProgress undo() {
        return undoJob == null ? null : UndoProgress.of(undoJob.checkpoint());
    }

    public boolean isDryRun() {
        return job.spec().isDryRun();
    }

    public boolean isUndoing() {
        return undoJob != null && !undoJob.state().isFinished();
    }

    public boolean isUndone() {
        return undoJob != null && undoJob.state().isFinished();
    }

    /** Whether it has failed, and the user has not given up on it. */
    public boolean hasFailed() {
        return state() == JobState.FAILED && current().retention() == Job.Retention.KEPT;
    }

    public boolean needsAttention() {
        return hasFailed() || heldWaiting > 0 || awaitsTies || awaitsOwner();
    }

    /** Whether it is the dry run of a doubtful list, which the user has neither applied nor dismissed. */
    public boolean awaitsOwner() {
        return job.spec().doubt() != null && state() == JobState.SUCCEEDED && job.retention() == Job.Retention.KEPT;
    }

    /** A scheduled run goes on trying for a day, but stock should not go stale for more than an hour with no word. */
    public boolean hasLongAwaitedItsLink(Instant now) {
        return state() == JobState.QUEUED
                && error() != null
                && job.spec().awaitsScheduledDownload()
                && schedule().accepted().plus(Duration.ofHours(1)).isBefore(now);
    }

    public boolean canResume() {
        return state().isResumable() && job.retention() != Job.Retention.PRUNED;
    }

    public boolean canCancel() {
        return !state().isFinished() && undoJob == null && !mustFinish();
    }

    /** Whether it has begun a change that cannot be left half made. */
    public boolean mustFinish() {
        return job.spec().mustFinish() && job.checkpoint().phase() != Checkpoint.Phase.PREPARE;
    }

    /** Whether it is a supplier's list that stands, and of which most rows have found no product. */
    public boolean matchedLittle() {
        return isImport()
                && supplier() != null
                && state() == JobState.SUCCEEDED
                && whyNoUndo().isEmpty()
                && (matchedNothing() || 2 * counts().unmatched() > counts().cursor());
    }

    /** Whether it is a supplier's list that was read to its end, and of which no row has found a product. */
    public boolean matchedNothing() {
        return job.state() == JobState.SUCCEEDED && retryOf() == null && counts().unmatched() > 0 && savedRows() == 0;
    }

    /** Whether it is a supplier's list of which nothing was saved, because it was held as a whole. */
    public boolean isHeldWhole() {
        return job.checkpoint().phase() == Checkpoint.Phase.HELD;
    }

    /** The rows that an undo has to look at. */
    public int savedRows() {
        return counts().created() + counts().updated() + counts().unchanged() + counts().outdated();
    }

    public Optional<Message> whyNoUndo() {
        return whyNothingToWorkOn()
                .or(() -> because(job.spec().onlyHolds(), "core.import.only-holds"))
                .or(() -> state() == JobState.FAILED ? Optional.empty() : whyUnfinished());
    }

    public Optional<Message> whyNoRetry() {
        boolean nothingLeft = !job.spec().canRetryRows() || counts().rejected() + counts().outdated() == 0;
        return whyNothingToWorkOn()
                .or(this::whyUnfinished)
                .or(() -> because(nothingLeft && heldWaiting > 0, "core.import.only-held"))
                .or(() -> because(nothingLeft, "core.import.nothing-rejected"));
    }

    /** Held changes can be accepted while the job that held them is still paused or has failed. */
    public Optional<Message> whyNoAccepting() {
        if (isDryRun()) {
            return because(true, "core.import.accept-after-apply");
        }
        if (heldWaiting > 0) {
            return isUndone() ? Optional.empty() : whyNothingToWorkOn();
        }
        return counts().rejected() > 0 ? whyNoRetry() : because(true, "core.import.nothing-held");
    }

    public Optional<Message> whyNoDetails() {
        return because(job.retention() == Job.Retention.PRUNED, "core.import.pruned");
    }

    private Optional<Message> whyNothingToWorkOn() {
        return because(isDryRun(), "core.import.is-dry-run")
                .or(() -> because(undoJob != null, "core.import.is-undone"))
                .or(this::whyNoDetails);
    }

    private Optional<Message> whyUnfinished() {
        return because(!state().isFinished(), "core.import.is-unfinished");
    }

    private Optional<Message> because(boolean holds, String code) {
        return holds ? Optional.of(Message.of(code, Long.toString(id()))) : Optional.empty();
    }
}
