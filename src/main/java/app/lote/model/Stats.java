package app.lote.model;

import java.util.Map;

/**
 * The queue in figures.
 *
 * @param expired the failed imports whose lifetime ended
 * @param retries how often Lote has queued an import again by itself
 */
public record Stats(Map<ImportState, Integer> imports, int expired, int retries, int undelivered) {}
