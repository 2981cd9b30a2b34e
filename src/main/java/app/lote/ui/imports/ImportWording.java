package app.lote.ui.imports;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.UndoProgress;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Tone;
import java.time.Instant;
import java.util.StringJoiner;

/** How an import is put into words, on its card, in its report and in a notice. */
public record ImportWording(JobStatus job, Texts texts) {
    public Tone tone() {
        if (job.isUndone()) {
            return Tone.QUIET;
        }
        return switch (job.state()) {
            case RUNNING -> Tone.BUSY;
            case QUEUED, PAUSED, CANCELLED -> Tone.QUIET;
            case INTERRUPTED -> Tone.DOUBTFUL;
            case FAILED -> job.needsAttention() ? Tone.BAD : Tone.QUIET;
            case SUCCEEDED -> job.counts().rejected() > 0 ? Tone.DOUBTFUL : Tone.GOOD;
        };
    }

    /** Such as "june.csv finished in 6 s". */
    public String headline() {
        String name = job.file().name();
        if (job.isUndone()) {
            return texts.get("ui.headline.undone", name);
        }
        return switch (job.state()) {
            case SUCCEEDED ->
                texts.get(
                        job.isDryRun() ? "ui.headline.tried" : "ui.headline.succeeded",
                        name,
                        texts.duration(job.times().total()));
            case FAILED, CANCELLED -> texts.get("ui.headline." + job.state().key(), name);
            default -> name;
        };
    }

    /** How an import that has ended came out. */
    public String outcome() {
        UndoProgress undo = job.undo();
        if (job.error() != null && job.state() == JobState.FAILED) {
            return texts.get(job.error());
        }
        if (undo != null) {
            return texts.get(
                    undo.kept() == 0 ? "ui.outcome.undone" : "ui.outcome.undone-but", undo.restored(), undo.kept());
        }
        return job.counts().summary(texts);
    }

    /** Such as "No. 7 · Dry run · catalog main". */
    public String origin() {
        StringJoiner parts = new StringJoiner(" · ").add(texts.get("ui.origin.number", Long.toString(job.id())));
        Long retried = job.retryOf();
        if (job.isDryRun()) {
            parts.add(texts.get("ui.origin.dry-run"));
        }
        if (retried != null) {
            parts.add(texts.get("ui.origin.retry", retried.toString()));
        }
        Instant time =
                requireNonNullElse(job.schedule().stopped(), job.schedule().accepted());
        return parts.add(texts.get("ui.origin.catalog", job.options().catalog()))
                .add(texts.dateTime(time))
                .toString();
    }

    /** Where the import stands, as far as its record says. */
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
            case SUCCEEDED -> outcome();
        };
    }

    int rowsDone() {
        return job.undo() != null ? job.undo().done() : job.counts().cursor();
    }

    int rowsInAll() {
        return job.undo() != null ? job.savedRows() : requireNonNullElse(job.total(), 0);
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
