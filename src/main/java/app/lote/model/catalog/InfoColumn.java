package app.lote.model.catalog;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The headers of what an export adds only to be read: costs, and a job's old values. An import ignores these columns. It
 * would otherwise take a cost for a price, or keep it as an extra column, which every later export would give away.
 */
public final class InfoColumn {
    private static final String PREFIX = "info:";
    private static final Set<String> HEADERS = Stream.concat(
                    Stream.of(CostField.values()).map(InfoColumn::of),
                    Field.ALL.stream().map(InfoColumn::ofOld))
            .collect(Collectors.toUnmodifiableSet());

    private InfoColumn() {}

    public static String of(CostField field) {
        return PREFIX + field.key();
    }

    public static String ofOld(Field field) {
        return PREFIX + "old-" + field.key();
    }

    public static boolean isHeader(String header) {
        return HEADERS.contains(header);
    }
}
