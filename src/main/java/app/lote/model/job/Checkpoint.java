package app.lote.model.job;

import org.jspecify.annotations.Nullable;

/**
 * How far a job has come. It is committed together with the changes that brought it there.
 *
 * @param position where the phase goes on; each kind of job gives it a meaning of its own
 * @param total how many rows there are, once they are counted
 * @param canary a SKU that the job's price source has answered, with which a failing SKU is told from a failing service
 */
public record Checkpoint(
        Phase phase,
        long position,
        @Nullable Integer total,
        Counts counts,
        StageTimes spent,
        @Nullable String canary) {
    public static final Checkpoint START = new Checkpoint(Phase.PREPARE, 0, null, Counts.NONE, StageTimes.NONE, null);

    public enum Phase {
        PREPARE,
        ACCEPT_HELD,
        ROWS,
        WITHDRAW,
        /** An undo has taken all of its facts back, and derives the products that they reach. */
        DERIVE,
        /** A supplier's list is held as a whole, and nothing of it is saved. */
        HELD
    }

    public Checkpoint at(Phase next, long nextPosition) {
        return new Checkpoint(next, nextPosition, total, counts, spent, canary);
    }

    public Checkpoint withTotal(int rows) {
        return new Checkpoint(phase, position, rows, counts, spent, canary);
    }

    public Checkpoint plus(Counts more) {
        return new Checkpoint(phase, position, total, counts.plus(more), spent, canary);
    }

    public Checkpoint having(StageTimes spentSoFar, @Nullable String answered) {
        return new Checkpoint(phase, position, total, counts, spentSoFar, answered != null ? answered : canary);
    }
}
