package app.lote.model.job;

import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.sheet.Layout;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An import as it is stored, at one moment.
 *
 * @param total null until the rows are counted, as is {@code layout}
 * @param attempts how many times it has been started
 * @param error why it failed or, while it is queued again, why its last run did
 * @param undo null unless the user has asked to undo it
 */
public record JobStatus(
        long id,
        SubmittedFile file,
        ImportOptions options,
        JobState state,
        @Nullable Layout layout,
        @Nullable Integer total,
        Counts counts,
        int attempts,
        @Nullable Reason reason,
        @Nullable Message error,
        JobTimes schedule,
        StageTimes times,
        @Nullable UndoProgress undo,
        Shelf shelf) {

    /** What is left of an import that is over. */
    public enum Shelf implements Keyed {
        KEPT,
        /** It failed, and the user does not want to hear of it again. */
        DISMISSED,
        /** Its file and its rows are gone; its counts and timeline stay. */
        PRUNED
    }

    public boolean isDryRun() {
        return options.saving().dryRun();
    }

    public boolean isUndoing() {
        return undo != null && !state.isFinished();
    }

    public boolean isUndone() {
        return undo != null && state.isFinished();
    }

    public boolean needsAttention() {
        return state == JobState.FAILED && shelf == Shelf.KEPT;
    }

    public boolean canResume() {
        return state.isResumable() && shelf != Shelf.PRUNED;
    }

    public boolean canCancel() {
        return !state.isFinished() && undo == null;
    }

    /** The rows that an undo has to look at. */
    public int savedRows() {
        return counts.created() + counts.updated() + counts.unchanged();
    }

    public Optional<Message> whyNoUndo() {
        if (state == JobState.FAILED) {
            return whyNothingToWorkOn();
        }
        return whyNothingToWorkOn().or(this::whyUnfinished);
    }

    public Optional<Message> whyNoRetry() {
        return whyNothingToWorkOn()
                .or(this::whyUnfinished)
                .or(() -> because(counts.rejected() == 0, "core.import.nothing-rejected"));
    }

    public Optional<Message> whyNoDetails() {
        return because(shelf == Shelf.PRUNED, "core.import.pruned");
    }

    private Optional<Message> whyNothingToWorkOn() {
        return because(isDryRun(), "core.import.is-dry-run")
                .or(() -> because(undo != null, "core.import.is-undone"))
                .or(this::whyNoDetails);
    }

    private Optional<Message> whyUnfinished() {
        return because(!state.isFinished(), "core.import.is-unfinished");
    }

    private Optional<Message> because(boolean holds, String code) {
        return holds ? Optional.of(Message.of(code, Long.toString(id))) : Optional.empty();
    }
}
