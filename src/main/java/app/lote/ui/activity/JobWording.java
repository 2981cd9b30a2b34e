package app.lote.ui.activity;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.change.ProductEdit;
import app.lote.model.job.Counts;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.Progress;
import app.lote.model.job.UndoProgress;
import app.lote.model.job.spec.EditSpec;
import app.lote.model.job.spec.JobKind;
import app.lote.model.job.spec.PublishSpec;
import app.lote.model.job.spec.ShopSpec;
import app.lote.model.supplier.SupplierRef;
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
        SupplierRef supplier = job.supplier();
        Message name =
                supplier != null && job.isImport() && job.importSpec().source().fetch() == null
                        ? Message.of("ui.title.list", supplier.name(), job.title())
                        : job.title();
        if (job.isDryRun() && job.job().spec() instanceof PublishSpec publish) {
            return texts.get("ui.title.review", publish.shop().name());
        }
        if (!job.isDryRun()) {
            return texts.get(name);
        }
        return texts.get(job.isImport() ? "ui.title.dry-run" : "ui.title.any-dry-run", name);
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
        if (job.job().spec() instanceof ShopSpec spec && job.state() == JobState.SUCCEEDED && !job.isUndone()) {
            return job.isDryRun()
                    ? title()
                    : texts.get("ui.headline." + spec.kind().key(), spec.shop().name());
        }
        if (RoutineRuns.isUnchangedList(job)) {
            return title();
        }
        if (job.isUndone()) {
            return texts.get(kind + "undone", name);
        }
        return switch (job.state()) {
            case SUCCEEDED -> texts.get(kind + (job.isDryRun() ? "tried" : "succeeded"), name);
            case FAILED -> texts.get(kind + "failed", name);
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
            String restored =
                    texts.get(isPublish() ? "ui.outcome.undone-in-shop" : "ui.outcome.undone", undo.restored());
            return undo.kept() == 0 ? restored : texts.get("ui.outcome.undone-but", restored, undo.kept());
        }
        if (job.job().spec() instanceof EditSpec edit
                && !edit.products().isEmpty()
                && edit.products().get(0).action() == ProductEdit.Action.DELETE) {
            return texts.get("ui.outcome.deleted", job.counts().updated());
        }
        if (job.job().spec() instanceof EditSpec edit && edit.rename() != null) {
            return texts.get("ui.outcome.renamed");
        }
        if (RoutineRuns.isUnchangedList(job)) {
            return texts.get("ui.outcome.same-list");
        }
        if (isPublish()) {
            return published();
        }
        return job.isDryRun() ? texts.get("ui.outcome.tried", job.summary(texts)) : job.summary(texts);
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

    /** Such as "1,400 of 2,000 · 12 s left". A shop sets its own pace, so there rows per second would say nothing. */
    public String figures(Progress now) {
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

    String doing(Progress now) {
        return now.activity() == Progress.Activity.PREPARING && now.waiting() == null
                ? preparing()
                : texts.get(now.doing());
    }

    /** Where the job stands, as far as its record says. */
    String status(Instant now) {
        return switch (job.state()) {
            case RUNNING ->
                job.total() != null && !job.isUndoing()
                        ? texts.get("core.progress.still", rowsDone(), job.total())
                        : job.isUndoing() ? texts.get("core.activity.undoing") : preparing();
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

    private boolean isPublish() {
        return job.job().spec().kind() == JobKind.PUBLISH;
    }

    private String preparing() {
        if (!job.isImport()) {
            return texts.get("ui.progress.preparing");
        }
        return texts.get(job.job().spec().fileCopy() == null ? "core.activity.downloading" : "core.activity.preparing");
    }

    /** A publish looks at the whole catalog, so its count of unchanged products is no news. */
    private String published() {
        Counts counts = job.counts();
        String sent = texts.get(job.isDryRun() ? "ui.outcome.would-send" : "ui.outcome.sent", counts.updated());
        Counts left = new Counts(0, 0, 0, counts.skipped(), counts.rejected(), counts.warnings(), counts.held(), 0);
        return left.equals(Counts.NONE) ? sent : sent + " · " + left.summary(texts);
    }

    private String changes() {
        Counts counts = job.counts();
        return counts.created() + counts.updated() + counts.withdrawn() == 0
                ? texts.get("ui.headline.no-change")
                : new Counts(counts.created(), counts.updated(), 0, 0, 0, 0, 0, 0, counts.withdrawn()).summary(texts);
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
            code = job.isImport() ? "ui.halt.at-start" : "ui.halt.before-start";
        } else if (!job.isImport() && !job.isDryRun()) {
            code = isPublish() ? "ui.halt.sending" : "ui.halt.working";
        } else {
            code = job.isDryRun() ? "ui.halt.trying" : "ui.halt.saving";
        }
        return texts.get(code, Message.of(verb), rowsDone(), rowsInAll());
    }
}
