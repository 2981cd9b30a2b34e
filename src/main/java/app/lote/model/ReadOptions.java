package app.lote.model;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The user's choices on how to read a sheet. Lote works out whatever is null or left out.
 *
 * @param map a header or a column letter for each chosen field; empty text means "no column"
 * @param headerRow as a spreadsheet program numbers it
 */
public record ReadOptions(
        Map<Field, String> map,
        @Nullable String sheet,
        @Nullable Integer headerRow,
        @Nullable String encoding,
        @Nullable Character separator,
        @Nullable DecimalMark decimal) {

    public static final ReadOptions AUTOMATIC = new ReadOptions(Map.of(), null, null, null, null, null);

    public ReadOptions {
        map = Collections.unmodifiableMap(new TreeMap<>(map));
    }
}
