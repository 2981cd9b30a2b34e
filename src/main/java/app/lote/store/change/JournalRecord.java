package app.lote.store.change;

import app.lote.model.change.JournalEntry;
import java.util.List;

/**
 * The edits that one job committed together.
 *
 * @param id greater than that of every record committed before it
 */
public record JournalRecord(long id, long job, List<JournalEntry> edits) {
    /** A batch has at most 10,000 rows. */
    private static final int INDEX_BITS = 16;

    /** One number for an edit's place in the whole journal. */
    public static long position(long record, int index) {
        return (record << INDEX_BITS) | index;
    }

    public static long recordAt(long position) {
        return position >> INDEX_BITS;
    }

    /** Its edits whose positions are lower than that. */
    public List<JournalEntry> below(long position) {
        return edits.subList(0, (int) Math.max(0, Math.min(edits.size(), position - position(id, 0))));
    }
}
