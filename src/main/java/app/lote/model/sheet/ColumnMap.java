package app.lote.model.sheet;

import app.lote.model.catalog.Field;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What each column under one set of headers is for. Columns are indexes into {@code headers}.
 *
 * @param columns of each field that has one. In a user's answer it may also be {@link #UNDECIDED} or {@link #NONE}
 * @param joinedCode the columns that make the product code together; empty if the code is one column
 * @param spareCode the columns that make the code of a row that has none
 * @param ignored the columns that are not even kept as extra ones
 */
public record ColumnMap(
        List<String> headers,
        Map<Field, Integer> columns,
        List<Integer> joinedCode,
        List<Integer> spareCode,
        List<Integer> ignored) {

    /** The user has not been asked about the field. */
    public static final int UNDECIDED = -1;

    /** The user has said that the field has no column. */
    public static final int NONE = -2;

    public ColumnMap {
        headers = List.copyOf(headers);
        columns = Collections.unmodifiableMap(new TreeMap<>(columns));
        joinedCode = List.copyOf(joinedCode);
        spareCode = List.copyOf(spareCode);
        ignored = List.copyOf(ignored);
    }

    public ColumnMap(List<String> headers, Map<Field, Integer> columns) {
        this(headers, columns, List.of(), List.of(), List.of());
    }

    /** An answer that says nothing yet. */
    public static ColumnMap undecided(List<String> headers) {
        Map<Field, Integer> columns = new EnumMap<>(Field.class);
        for (Field field : Field.ALL) {
            columns.put(field, UNDECIDED);
        }
        return new ColumnMap(headers, columns);
    }

    /** Negative if the field has no column. */
    public int of(Field field) {
        return columns.getOrDefault(field, NONE);
    }

    /** Whether the field has a column, or the user has said that it has none. */
    public boolean decides(Field field) {
        return of(field) != UNDECIDED;
    }

    /** Empty headers at the end do not count: a table gains them when a column past its header is chosen. */
    boolean isFor(List<String> others) {
        return withoutTrailingBlanks(headers).equals(withoutTrailingBlanks(others));
    }

    /** The fields that this answer leaves undecided are as in {@code base}, unless their column now has another use. */
    ColumnMap over(ColumnMap base) {
        ColumnMap merged = this;
        for (Field field : Field.ALL) {
            int column = base.of(field);
            if (decides(field) || (column >= 0 && (columns.containsValue(column) || ignored.contains(column)))) {
                continue;
            }
            merged = field == Field.SKU && column >= 0
                    ? merged.withCode(base.code(), base.spareCode)
                    : merged.with(field, column);
        }
        return merged;
    }

    /** The columns that make the product code: none, one or several. */
    public List<Integer> code() {
        return joinedCode.isEmpty() && of(Field.SKU) >= 0 ? List.of(of(Field.SKU)) : joinedCode;
    }

    /** For a joined code, its headers with {@code +} between them. */
    public @Nullable String headerOf(Field field) {
        if (field == Field.SKU && !joinedCode.isEmpty()) {
            return String.join("+", joinedCode.stream().map(headers::get).toList());
        }
        return of(field) < 0 ? null : headers.get(of(field));
    }

    public ColumnMap with(Field field, int column) {
        Map<Field, Integer> changed = new TreeMap<>(columns);
        changed.put(field, column);
        return field == Field.SKU
                ? new ColumnMap(headers, changed, List.of(), List.of(), ignored)
                : new ColumnMap(headers, changed, joinedCode, spareCode, ignored);
    }

    /** For a table as it is read, where a field that has no column is left out. */
    public ColumnMap without(Field field) {
        Map<Field, Integer> changed = new TreeMap<>(columns);
        changed.remove(field);
        return new ColumnMap(headers, changed, joinedCode, spareCode, ignored);
    }

    public ColumnMap withCode(List<Integer> code, List<Integer> spare) {
        return new ColumnMap(
                headers, with(Field.SKU, code.get(0)).columns, code.size() > 1 ? code : List.of(), spare, ignored);
    }

    public ColumnMap withIgnored(List<Integer> others) {
        return new ColumnMap(headers, columns, joinedCode, spareCode, others);
    }

    private static List<String> withoutTrailingBlanks(List<String> headers) {
        int end = headers.size();
        while (end > 0 && headers.get(end - 1).isEmpty()) {
            end--;
        }
        return headers.subList(0, end);
    }
}
