package app.lote.ui.activity;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.change.ProductEdit;
import app.lote.model.job.Counts;
import app.lote.model.job.EditSpec;
import app.lote.model.job.JobKind;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.UndoProgress;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.navigation.ScreenContext;
import java.time.Instant;
import java.util.StringJoiner;

/** How a job is put into words, on its card, in its report and in a notice. */
public final class JobWording {
    private final JobStatus job;
    private final ScreenContext context;
    private final Texts texts;

    public JobWording(JobStatus job, ScreenContext context) {
        this.job = job;
        this.context = context;
        this.texts = context.texts();
    }

    JobStatus job() {
        return job;
    }

    public Tone tone() {
        if (job.isUndone()) {
            return Tone.QUIET;
        }
        return switch (job.state()) {
            case RUNNING -> Tone.BUSY;
            case QUEUED, PAUSED, CANCELLED -> Tone.QUIET;
            case INTERRUPTED -> Tone.DOUBTFUL;
            case FAILED -> job.hasFailed() ? Tone.BAD : Tone.QUIET;
            case SUCCEEDED -> successTone();
        };
    }

    /** The file's name, or what the job is called. */
    public String title() {
        return texts.get(job.isDryRun() ? "ui.title.dry-run" : "core.text", job.title());
    }

    /** Such as "june.csv: 120 new · 80 changed". */
    public String summary() {
        boolean done = job.state() == JobState.SUCCEEDED && !job.isUndone() && !job.isDryRun();
        return done && job.job().spec().kind() != JobKind.EDIT
                ? texts.get("ui.headline.counts", job.title(), changes())
                : headline();
    }

    /** Such as "june.csv is imported". */
    public String headline() {
        Message name = job.title();
        String kind = job.isImport() ? "ui.headline.import." : "ui.headline.any.";
        if (job.isUndone()) {
            return texts.get(kind + "undone", name);
        }
        return switch (job.state()) {
            case SUCCEEDED ->
                job.isDryRun() ? texts.get("ui.headline.tried", name) : texts.get(kind + "succeeded", name);
            case FAILED -> texts.get("ui.headline.failed", name);
            case CANCELLED -> texts.get(kind + "cancelled", name);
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
            return texts.get(
                    undo.kept() == 0 ? "ui.outcome.undone" : "ui.outcome.undone-but", undo.restored(), undo.kept());
        }
        if (job.job().spec() instanceof EditSpec edit
                && !edit.products().isEmpty()
                && edit.products().get(0).action() == ProductEdit.Action.DELETE) {
            return texts.get("ui.outcome.deleted", job.counts().updated());
        }
        if (job.job().spec() instanceof EditSpec edit && edit.rename() != null) {
            return texts.get("ui.outcome.renamed");
        }
        return job.isDryRun()
                ? texts.get("ui.outcome.tried", job.counts().summary(texts))
                : job.counts().summary(texts);
    }

    /** Such as "Import 7 · dry run · catalog main". */
    public String origin() {
        StringJoiner parts = new StringJoiner(" · ").add(number());
        Long retried = job.retryOf();
        if (job.isDryRun()) {
            parts.add(texts.get("ui.origin.dry-run"));
        }
        if (retried != null) {
            parts.add(texts.get(job.isImport() ? "ui.origin.retry" : "ui.origin.retry-any", retried.toString()));
        }
        Instant time =
                requireNonNullElse(job.schedule().stopped(), job.schedule().accepted());
        return parts.add(texts.get("ui.origin.catalog", context.catalogName(job.catalog())))
                .add(texts.dateTime(time))
                .toString();
    }

    /** Where the job stands, as far as its record says. */
    String status(Instant now) {
        return switch (job.state()) {
            case RUNNING ->
                job.total() != null && !job.isUndoing()
                        ? texts.get("core.progress.still", rowsDone(), job.total())
                        : texts.get(job.isUndoing() ? "core.activity.undoing" : "core.activity.preparing");
            case QUEUED -> waiting(now);
            case PAUSED, INTERRUPTED -> halt("ui.halt." + job.state().key());
            case FAILED -> rowsDone() == 0 ? outcome() : outcome() + "\n" + halt("ui.halt.interrupted");
            case CANCELLED -> job.isUndone() ? outcome() : texts.get("ui.outcome.cancelled", outcome());
            case SUCCEEDED ->
                job.heldWaiting() == 0 ? outcome() : texts.get("ui.outcome.held", job.heldWaiting()) + "\n" + outcome();
        };
    }

    int rowsDone() {
        return job.undo() != null ? job.undo().done() : job.counts().cursor();
    }

    int rowsInAll() {
        return job.undo() != null ? job.savedRows() : requireNonNullElse(job.total(), 0);
    }

    private Tone successTone() {
        if (job.isDryRun()) {
            return Tone.QUIET;
        }
        return job.counts().rejected() + job.counts().warnings() + job.heldWaiting() > 0 ? Tone.DOUBTFUL : Tone.GOOD;
    }

    private String changes() {
        Counts counts = job.counts();
        return counts.created() + counts.updated() == 0
                ? texts.get("ui.headline.no-change")
                : new Counts(counts.created(), counts.updated(), 0, 0, 0, 0, 0, 0).summary(texts);
    }

    private String number() {
        String code = switch (job.job().spec().kind()) {
            case IMPORT -> "ui.origin.import";
            case EDIT -> "ui.origin.edit";
            default -> "ui.origin.number";
        };
        return texts.get(code, Long.toString(job.id()));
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
            code = job.isDryRun() ? "ui.halt.trying" : "ui.halt.saving";
        }
        return texts.get(code, Message.of(verb), rowsDone(), rowsInAll());
    }
}
