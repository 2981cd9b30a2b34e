package app.lote.job;

/** Does one kind of job. */
@FunctionalInterface
public interface JobHandler {
    /** Goes on from the context's checkpoint. Returns when the job is done, or throws a {@link Failure}. */
    void run(JobContext context);
}
