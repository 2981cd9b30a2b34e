package app.lote.service;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.InfoColumn;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the fields that a job changed held before it, for an export. A field that it changed nowhere has no column. */
final class OldValues {
    private static final long MOST_BYTES = 80 << 20;
    private static final int BYTES_FOR_A_PRODUCT = 280;

    private final Map<String, Map<Field, @Nullable Object>> bySku = new HashMap<>();
    private final Set<Field> fields = EnumSet.noneOf(Field.class);
    private long bytes;

    /** In the job's order. Where it changed a field twice, the value from before the first time counts. */
    void add(RowChange change) {
        Product before = change.before();
        if (before == null) {
            return;
        }
        Map<Field, @Nullable Object> old = bySku.computeIfAbsent(before.sku(), sku -> new EnumMap<>(Field.class));
        for (Field field : change.changedFields()) {
            if (!old.containsKey(field)) {
                old.put(field, before.get(field));
                fields.add(field);
                bytes += before.get(field) instanceof String text ? text.length() : 0;
            }
        }
        bytes += BYTES_FOR_A_PRODUCT;
        if (bytes > MOST_BYTES) {
            throw Failure.of(Reason.TOO_LARGE, "export.old-values.too-many", bySku.size());
        }
    }

    List<String> headers() {
        return fields.stream().map(InfoColumn::ofOld).toList();
    }

    /** Those values, followed by one for each header: null where the job left that field alone, or found it empty. */
    List<@Nullable Object> after(List<@Nullable Object> others, String sku) {
        if (fields.isEmpty()) {
            return others;
        }
        List<@Nullable Object> values = new ArrayList<>(others);
        Map<Field, @Nullable Object> old = bySku.getOrDefault(sku, Map.of());
        fields.forEach(field -> values.add(old.get(field)));
        return values;
    }
}
