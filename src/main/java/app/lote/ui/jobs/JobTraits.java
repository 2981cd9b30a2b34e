package app.lote.ui.jobs;

import app.lote.model.job.JobStatus;
import app.lote.model.shop.ShopRef;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the window does differently for each kind of job. This class holds the usual behaviour, and a subclass holds what
 * its kind changes. Screens ask it, and never test a job's kind themselves.
 */
public sealed class JobTraits permits ImportTraits, EditTraits, PullTraits, PublishTraits, SourcingTraits {
    final JobStatus job;

    JobTraits(JobStatus job) {
        this.job = job;
    }

    public static JobTraits of(JobStatus job) {
        return switch (job.job().spec().kind()) {
            case IMPORT -> new ImportTraits(job);
            case EDIT -> new EditTraits(job);
            case PULL -> new PullTraits(job);
            case PUBLISH -> new PublishTraits(job);
            case RULES, REPRICE, OFFERS, DECISION -> new SourcingTraits(job);
            case UNDO -> new JobTraits(job);
        };
    }

    /** A kind's own wording of a text stands under the same code, followed by its key: {@code ui.report.undo.import}. */
    public final String text(Texts texts, String code, Object... arguments) {
        return texts.get(
                variants().stream()
                        .map(variant -> code + "." + variant)
                        .filter(texts::has)
                        .findFirst()
                        .orElse(code),
                arguments);
    }

    /** Whether it reads the rows of a file, which can be rejected, mended and exported. */
    public boolean readsFile() {
        return false;
    }

    /** Whether it is a supplier's list. */
    public boolean isList() {
        return false;
    }

    /** Whether it sends a catalog's values to a shop, or is the dry run of that. */
    public boolean sendsToShop() {
        return false;
    }

    /** Whether it has ended with nothing to show, as most runs of a schedule do. */
    public boolean isRoutine() {
        return false;
    }

    /** Whether a notice should say that it has ended. */
    public boolean isNews() {
        return true;
    }

    /** Whether it was asked for with no review, so that its notice offers to undo it. */
    public boolean offersUndoAtOnce() {
        return false;
    }

    /** Whether it is a step on a supplier's offers that has left nothing to look at. */
    public boolean isSmoothOfferStep() {
        return false;
    }

    /** Whether an undo would have anything to take back. */
    public boolean hasSaved() {
        return job.savedRows() + job.counts().withdrawn() + job.counts().unmatched() > 0;
    }

    /** The name that its catalog had until this job, or its undo, ended; null if it renames none. */
    public @Nullable String formerCatalogName() {
        return null;
    }

    /** The keys that {@link #text} tries, the most specific first. */
    List<String> variants() {
        return List.of(job.job().spec().kind().key());
    }

    Message name() {
        return job.title();
    }

    /** How it came out, if it has neither failed nor been undone. */
    String outcome(Texts texts) {
        return job.isDryRun() ? texts.get("ui.outcome.tried", job.summary(texts)) : job.summary(texts);
    }

    /** What a notice says once it has succeeded. */
    String success(Texts texts) {
        return text(texts, job.isDryRun() ? "ui.headline.tried" : "ui.headline.succeeded", job.title(), shopName());
    }

    /** Whether its report's heading gives its counts. */
    boolean hasCounts() {
        return true;
    }

    Message preparing() {
        return Message.of("ui.progress.preparing");
    }

    /** For a job that has failed, the likeliest first. */
    List<CardAction> remedies() {
        return List.of(CardAction.TRY_AGAIN, CardAction.DISMISS);
    }

    /** For the card of a job that has succeeded or was cancelled. */
    List<CardAction> followUps() {
        return List.of();
    }

    /** Empty if it has no shop. */
    final String shopName() {
        ShopRef shop = job.shop();
        return shop == null ? "" : shop.name();
    }

    /** Whether it failed for a key or an address that the user has to mend. */
    final boolean wasRefused() {
        return job.reason() == Reason.UNAUTHORIZED || job.reason() == Reason.BAD_SOURCE;
    }
}
