package app.lote.model.job;

/**
 * A job that a {@link JobQuery} has found.
 *
 * @param folded how many steps on the same supplier's offers came right before it, and are not shown on their own
 */
public record FoundJob(JobStatus job, int folded) {}
