package app.lote.model.job;

import java.util.Map;

/**
 * The queue in figures.
 *
 * @param expired the failed imports whose lifetime ended
 * @param retries how often Lote has queued an import again by itself
 */
public record QueueStats(Map<JobState, Integer> imports, int expired, int retries, int undelivered) {}
