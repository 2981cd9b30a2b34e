package app.lote.model.sheet;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The user's choices on how to read a sheet. Lote works out whatever is null or left out. Version 0.1.0 stored nothing
 * after {@code decimal}.
 *
 * @param map a header, a column letter or a {@link #column} for each chosen field; empty text means "no column"
 * @param headerRow as a spreadsheet program numbers it, or 0 for a table with no header
 * @param moreMap further choices for a field, for the tables that lack the column which {@code map} names
 * @param moreSheets the tabs to read besides {@code sheet}
 * @param ignore the columns to leave out, named as in {@code map}
 * @param picks choices that hold for exactly those headers, as the window makes them
 */
public record ReadOptions(
        Map<Field, String> map,
        @Nullable String sheet,
        @Nullable Integer headerRow,
        @Nullable String encoding,
        @Nullable Character separator,
        @Nullable DecimalMark decimal,
        Map<Field, List<String>> moreMap,
        List<String> moreSheets,
        boolean allSheets,
        @Nullable Repeats repeats,
        List<String> ignore,
        List<ColumnMap> picks) {

    public static final ReadOptions AUTOMATIC = new ReadOptions(Map.of(), null, null, null, null, null);

    /** A control character, which reading removes from every header. */
    private static final String BY_INDEX = "\u001f";

    public ReadOptions {
        map = Collections.unmodifiableMap(new TreeMap<>(map));
        moreMap = Collections.unmodifiableMap(new TreeMap<>(requireNonNullElse(moreMap, Map.of())));
        moreSheets = List.copyOf(requireNonNullElse(moreSheets, List.of()));
        ignore = List.copyOf(requireNonNullElse(ignore, List.of()));
        picks = List.copyOf(requireNonNullElse(picks, List.of()));
    }

    public ReadOptions(
            Map<Field, String> map,
            @Nullable String sheet,
            @Nullable Integer headerRow,
            @Nullable String encoding,
            @Nullable Character separator,
            @Nullable DecimalMark decimal) {
        this(
                map, sheet, headerRow, encoding, separator, decimal, Map.of(), List.of(), false, null, List.of(),
                List.of());
    }

    /** Names a column by its index, whatever the headers are. The window of 0.1.0 stored its {@link #map} so. */
    public static String column(int index) {
        return BY_INDEX + Layout.letter(index);
    }

    /** Whether the choice is a {@link #column}. */
    public static boolean isByIndex(String choice) {
        return choice.startsWith(BY_INDEX);
    }

    /** Every column that was named for the field. A table takes the first one that it has. */
    public List<String> choicesFor(Field field) {
        return listed(map.get(field), moreMap.getOrDefault(field, List.of()));
    }

    public List<String> sheets() {
        return listed(sheet, moreSheets);
    }

    public boolean choosesColumns() {
        return !map.isEmpty() || !ignore.isEmpty() || !picks.isEmpty();
    }

    public Optional<ColumnMap> pickFor(List<String> headers) {
        for (ColumnMap pick : picks) {
            if (named(pick.headers()).equals(named(headers))) {
                return Optional.of(pick);
            }
        }
        return Optional.empty();
    }

    public Builder toBuilder() {
        return new Builder(this);
    }

    /** Without the empty headers at the end, which a table gains when a column past its header is chosen. */
    private static List<String> named(List<String> headers) {
        int end = headers.size();
        while (end > 0 && headers.get(end - 1).isEmpty()) {
            end--;
        }
        return headers.subList(0, end);
    }

    private static List<String> listed(@Nullable String first, List<String> rest) {
        List<String> all = new ArrayList<>(rest);
        if (first != null) {
            all.add(0, first);
        }
        return all;
    }

    /** Changes some choices and keeps the others. */
    public static final class Builder {
        private final Map<Field, String> map;
        private final Map<Field, List<String>> moreMap;
        private final List<ColumnMap> picks;
        private List<String> sheets;
        private boolean allSheets;
        private @Nullable Integer headerRow;
        private @Nullable String encoding;
        private @Nullable Character separator;
        private @Nullable DecimalMark decimal;
        private @Nullable Repeats repeats;
        private List<String> ignore;

        private Builder(ReadOptions base) {
            map = new HashMap<>(base.map);
            moreMap = new HashMap<>(base.moreMap);
            picks = new ArrayList<>(base.picks);
            sheets = base.sheets();
            allSheets = base.allSheets;
            headerRow = base.headerRow;
            encoding = base.encoding;
            separator = base.separator;
            decimal = base.decimal;
            repeats = base.repeats;
            ignore = base.ignore;
        }

        /** Replaces what was chosen or picked for the field. With no choices, only a pick is left to say. */
        public Builder map(Field field, List<String> choices) {
            map.remove(field);
            moreMap.remove(field);
            if (!choices.isEmpty()) {
                map.put(field, choices.get(0));
                picks.replaceAll(pick -> pick.with(field, ColumnMap.UNDECIDED));
            }
            if (choices.size() > 1) {
                moreMap.put(field, List.copyOf(choices.subList(1, choices.size())));
            }
            return this;
        }

        /** Replaces an earlier pick for the same headers. */
        public Builder pick(ColumnMap pick) {
            picks.removeIf(earlier -> named(earlier.headers()).equals(named(pick.headers())));
            picks.add(pick);
            return this;
        }

        public Builder sheets(List<String> names) {
            sheets = names;
            allSheets = false;
            return this;
        }

        public Builder allSheets() {
            sheets = List.of();
            allSheets = true;
            return this;
        }

        public Builder headerRow(@Nullable Integer row) {
            headerRow = row;
            return this;
        }

        public Builder encoding(@Nullable String name) {
            encoding = name;
            return this;
        }

        public Builder separator(@Nullable Character character) {
            separator = character;
            return this;
        }

        public Builder decimal(@Nullable DecimalMark mark) {
            decimal = mark;
            return this;
        }

        public Builder repeats(@Nullable Repeats meaning) {
            repeats = meaning;
            return this;
        }

        public Builder ignore(List<String> columns) {
            ignore = columns;
            return this;
        }

        public ReadOptions build() {
            String sheet = sheets.isEmpty() ? null : sheets.get(0);
            List<String> moreSheets = sheets.isEmpty() ? sheets : sheets.subList(1, sheets.size());
            return new ReadOptions(
                    map,
                    sheet,
                    headerRow,
                    encoding,
                    separator,
                    decimal,
                    moreMap,
                    moreSheets,
                    allSheets,
                    repeats,
                    ignore,
                    picks);
        }
    }
}
