package app.lote.store.job;

/** A job that is queued in the transaction in which another succeeds. */
public record FollowingJob(JobRequest request, Asker asker) {}
