package app.lote.model.job;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.job.spec.JobKind;
import app.lote.model.job.spec.JobSpec;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A job as it is stored, at one moment.
 *
 * @param parent the job that it undoes, retries or mends
 * @param precedence of two jobs that give a field, the one with the higher number wins. It follows the time at which
 *     the job was meant to start, and a retry has its original's
 * @param productsBefore the highest number in its catalog when it was first started: what came later is not missing from it
 */
public record Job(
        long id,
        JobSpec spec,
        CatalogRef catalog,
        @Nullable Long parent,
        long precedence,
        int productsBefore,
        JobState state,
        Runs runs,
        JobTimes times,
        Checkpoint checkpoint,
        Retention retention) {

    /**
     * How its runs have gone.
     *
     * @param attempts how many times it has been started
     * @param resumed whether anyone has ever resumed it
     * @param error why it failed or, while it is queued again, why its last run did
     */
    public record Runs(
            int attempts,
            boolean resumed,
            @Nullable Reason reason,
            @Nullable Message error) {}

    /** What is left of a job that is over. */
    public enum Retention implements Keyed {
        KEPT,
        /** It failed, and the user does not want to hear of it again. */
        DISMISSED,
        /** Its file and its rows are gone; its counts and timeline stay. */
        PRUNED
    }

    /** For a dry run that is worked out in memory, and never accepted. */
    public static Job unsaved(JobSpec spec, CatalogRef catalog) {
        Instant never = Instant.EPOCH;
        return new Job(
                0,
                spec,
                catalog,
                null,
                0,
                0,
                JobState.RUNNING,
                new Runs(0, false, null, null),
                new JobTimes(never, never, never, null, null),
                Checkpoint.START,
                Retention.KEPT);
    }

    /** The number that the user knows it by. An undo has none of its own, and goes by its parent's. */
    public long number() {
        return isUndo() ? requireNonNull(parent) : id;
    }

    public boolean isUndo() {
        return spec.kind() == JobKind.UNDO;
    }
}
