package app.lote.model.job;

/**
 * How far an import has been taken back. An undo runs through the same states as its import did, and ends in the
 * import's own outcome again.
 *
 * @param done saved rows looked at so far, from the last one backwards
 * @param restored changes taken back
 * @param kept changes left alone, because a later import has the product
 */
public record UndoProgress(JobState outcome, int done, int restored, int kept) {}
