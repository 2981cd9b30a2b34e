package app.lote.model.job;

import java.util.Map;

/**
 * The queue in figures.
 *
 * @param expired the failed jobs whose lifetime ended
 * @param retries how often Lote has queued a job again by itself
 */
public record QueueStats(Map<JobState, Integer> jobs, int expired, int retries, int undelivered) {}
