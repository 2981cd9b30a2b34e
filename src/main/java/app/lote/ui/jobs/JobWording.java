package app.lote.ui.jobs;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.job.Counts;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.Progress;
import app.lote.model.job.UndoProgress;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.navigation.ScreenContext;
import java.time.Instant;
import java.util.StringJoiner;
import org.kordamp.ikonli.feather.Feather;

/** How a job is put into words, on its card, in its report and in a notice. */
public final class JobWording {
    private final JobStatus job;
    private final JobTraits traits;
    private final ScreenContext context;
    private final Texts texts;

    public JobWording(JobStatus job, ScreenContext context) {
        this.job = job;
        this.traits = JobTraits.of(job);
        this.context = context;
        this.texts = context.texts();
    }

    public JobStatus job() {
        return job;
    }

    public Tone tone() {
        if (job.isUndone()) {
            return job.heldWaiting() > 0 ? Tone.DOUBTFUL : Tone.QUIET;
        }
        return switch (job.state()) {
            case RUNNING -> Tone.BUSY;
            case QUEUED, PAUSED, CANCELLED -> Tone.QUIET;
            case INTERRUPTED -> Tone.DOUBTFUL;
            case FAILED -> job.hasFailed() ? Tone.BAD : Tone.QUIET;
            case SUCCEEDED -> successTone();
        };
    }

    public Feather icon() {
        if (job.isUndone()) {
            return Feather.ROTATE_CCW;
        }
        return switch (job.state()) {
            case QUEUED -> Feather.CLOCK;
            case RUNNING -> Feather.PLAY_CIRCLE;
            case PAUSED, INTERRUPTED -> Feather.PAUSE_CIRCLE;
            case SUCCEEDED -> job.isDryRun() ? Feather.EYE : tone().icon();
            case FAILED -> Feather.ALERT_CIRCLE;
            case CANCELLED -> Feather.SLASH;
        };
    }

    /** The file's name, or what the job is called. */
    public String title() {
        return job.isDryRun() ? text("ui.title.dry-run", traits.name(), traits.shopName()) : texts.get(traits.name());
    }

    /** Such as "june.csv: 120 new · 80 changed". */
    public String summary() {
        boolean done = job.state() == JobState.SUCCEEDED && !job.isUndone() && !job.isDryRun();
        return done && traits.hasCounts() ? texts.get("ui.headline.counts", job.title(), changes()) : headline();
    }

    /** Such as "june.csv is imported". */
    public String headline() {
        if (job.isUndone()) {
            return text("ui.headline.undone", job.title());
        }
        return switch (job.state()) {
            case SUCCEEDED -> traits.success(texts);
            case FAILED -> text("ui.headline.failed", job.title());
            case CANCELLED -> text("ui.headline.cancelled", job.title());
            default -> title();
        };
    }

    /** How a job that has ended came out. */
    public String outcome() {
        UndoProgress undo = job.undo();
        if (job.error() != null && job.state() == JobState.FAILED) {
            return texts.get(job.error());
        }
        if (undo != null) {
            String restored = text("ui.outcome.undone", undo.restored());
            return undo.kept() == 0 ? restored : texts.get("ui.outcome.undone-but", restored, undo.kept());
        }
        return traits.outcome(texts);
    }

    /** Such as "Import 7 · dry run · catalog main". */
    public String origin() {
        StringJoiner parts = new StringJoiner(" · ").add(text("ui.origin.number", Long.toString(job.id())));
        Long retried = job.retryOf();
        if (job.isDryRun()) {
            parts.add(texts.get("ui.origin.dry-run"));
        }
        if (retried != null) {
            parts.add(text("ui.origin.retry", retried.toString()));
        }
        context.catalogNote(job.catalog()).ifPresent(parts::add);
        return parts.add(time()).toString();
    }

    /** When it ended or, until then, when it was asked for. */
    public String time() {
        return texts.dateTime(
                requireNonNullElse(job.schedule().stopped(), job.schedule().accepted()));
    }

    /** Such as "1,400 of 2,000 · 12 s left". A shop sets its own pace, so there rows per second would say nothing. Empty while there is nothing to count. */
    public String figures(Progress now) {
        if (now.done() == 0 && requireNonNullElse(now.total(), 0) == 0) {
            return "";
        }
        if (job.shop() == null) {
            return now.figures(texts);
        }
        Integer total = now.total();
        if (total == null) {
            return texts.get("ui.progress.products", now.done());
        }
        return now.timeLeft()
                .map(left -> texts.get("ui.progress.shop", now.done(), total, texts.duration(left)))
                .orElseGet(() -> now.figures(texts));
    }

    public String doing(Progress now) {
        return now.activity() == Progress.Activity.PREPARING && now.waiting() == null
                ? preparing()
                : texts.get(now.doing());
    }

    /** Where the job stands, as far as its record says. */
    public String status(Instant now) {
        return switch (job.state()) {
            case RUNNING ->
                rowsInAll() > 0 && !job.isUndoing()
                        ? texts.get("core.progress.still", rowsDone(), rowsInAll())
                        : job.isUndoing() ? texts.get("core.activity.undoing") : preparing();
            case QUEUED -> waiting(now);
            case PAUSED, INTERRUPTED -> halt("ui.halt." + job.state().key());
            case FAILED -> rowsDone() == 0 ? outcome() : outcome() + "\n" + halt("ui.halt.interrupted");
            case CANCELLED -> withHeld(job.isUndone() ? outcome() : texts.get("ui.outcome.cancelled", outcome()));
            case SUCCEEDED -> job.isHeldWhole() ? outcome() : withHeld(outcome());
        };
    }

    public int rowsDone() {
        return job.undo() != null ? job.undo().done() : job.counts().cursor();
    }

    public int rowsInAll() {
        return job.undo() != null ? job.savedRows() : requireNonNullElse(job.total(), 0);
    }

    private Tone successTone() {
        if (job.isDryRun()) {
            return job.awaitsOwner() ? Tone.DOUBTFUL : Tone.QUIET;
        }
        if (job.isHeldWhole() && job.heldWaiting() == 0) {
            return Tone.QUIET;
        }
        if (job.needsAttention() || job.counts().rejected() + job.counts().warnings() > 0) {
            return Tone.DOUBTFUL;
        }
        return job.matchedNothing() ? Tone.QUIET : Tone.GOOD;
    }

    private String withHeld(String outcome) {
        return job.heldWaiting() == 0 ? outcome : texts.get("ui.outcome.held", job.heldWaiting()) + "\n" + outcome;
    }

    private String preparing() {
        return texts.get(traits.preparing());
    }

    private String changes() {
        Counts counts = job.counts();
        Counts changes = new Counts(counts.created(), counts.updated(), 0, 0, 0, 0, 0, 0, counts.withdrawn(), 0);
        if (changes.equals(Counts.NONE)) {
            return texts.get("ui.headline.no-change");
        }
        return traits.readsFile() && changes.cursor() > 0 && job.importSpec().retry() == null
                ? texts.get("report.of-rows", counts.cursor(), changes.summary(texts))
                : changes.summary(texts);
    }

    private String waiting(Instant now) {
        Instant start = job.schedule().notBefore();
        if (job.error() != null) {
            return texts.get("core.activity.waiting", job.error(), start);
        }
        return start.isAfter(now)
                ? texts.get("ui.waiting.until", start)
                : texts.get(job.isUndoing() ? "ui.waiting.undo" : "ui.waiting.turn");
    }

    private String halt(String verb) {
        String code;
        if (job.isUndoing()) {
            code = "ui.halt.undoing";
        } else if (rowsDone() == 0) {
            code = "ui.halt.at-start";
        } else {
            code = job.isDryRun() ? "ui.halt.trying" : "ui.halt.working";
        }
        return text(code, Message.of(verb), rowsDone(), rowsInAll());
    }

    private String text(String code, Object... arguments) {
        return traits.text(texts, code, arguments);
    }
}
