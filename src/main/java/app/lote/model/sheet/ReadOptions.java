package app.lote.model.sheet;

import app.lote.model.catalog.Field;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The user's choices on how to read a sheet. Lote works out whatever is null or left out.
 *
 * @param map a header, a column letter or a {@link #column} for each chosen field; empty text means "no column"
 * @param headerRow as a spreadsheet program numbers it, or 0 for a table with no header
 */
public record ReadOptions(
        Map<Field, String> map,
        @Nullable String sheet,
        @Nullable Integer headerRow,
        @Nullable String encoding,
        @Nullable Character separator,
        @Nullable DecimalMark decimal) {

    public static final ReadOptions AUTOMATIC = new ReadOptions(Map.of(), null, null, null, null, null);

    /** A control character, which reading removes from every header. */
    private static final String BY_INDEX = "\u001f";

    public ReadOptions {
        map = Collections.unmodifiableMap(new TreeMap<>(map));
    }

    /** The value for {@link #map} that names a column by its index, whatever the headers are. */
    public static String column(int index) {
        return BY_INDEX + Layout.letter(index);
    }
}
