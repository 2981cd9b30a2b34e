package app.lote.job.importing;

import app.lote.model.sheet.RowPlace;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The row in which this import last met each product, in four bytes a product. */
final class SeenRows {
    private static final int CHUNK_BITS = 12;
    private static final int CHUNK_MASK = (1 << CHUNK_BITS) - 1;

    private final Map<Long, int[]> rows = new HashMap<>();

    /** Only for the files that have more than one table. */
    private final Map<Long, short[]> parts = new HashMap<>();

    /** Returns the row that had the product before, if any did. */
    @Nullable
    RowPlace put(long entity, RowPlace place) {
        Long chunk = entity >> CHUNK_BITS;
        int at = (int) entity & CHUNK_MASK;
        int[] numbers = rows.computeIfAbsent(chunk, key -> new int[CHUNK_MASK + 1]);
        short[] tables =
                place.part() == 0 ? parts.get(chunk) : parts.computeIfAbsent(chunk, key -> new short[CHUNK_MASK + 1]);
        RowPlace earlier = numbers[at] == 0 ? null : new RowPlace(tables == null ? 0 : tables[at], numbers[at]);
        numbers[at] = place.row();
        if (tables != null) {
            tables[at] = (short) place.part();
        }
        return earlier;
    }
}
