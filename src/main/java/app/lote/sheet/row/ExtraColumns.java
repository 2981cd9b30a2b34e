package app.lote.sheet.row;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.InfoColumn;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.Layout;
import app.lote.sheet.format.Cell;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.layout.Spellings.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The columns that feed no field. Unless they are ignored they are kept, each under a name of its own. */
public final class ExtraColumns {

    /** Marks a header as an extra column's, whatever it says. */
    public static final String PREFIX = "extra:";

    private final Columns columns;
    private final boolean withTerms;
    private final List<@Nullable String> names = new ArrayList<>();
    private final Set<String> taken = new HashSet<>();

    /** With the columns of a list's terms, for a row that is handed back to the user. */
    public ExtraColumns(Columns columns) {
        this(columns, true);
    }

    ExtraColumns(Columns columns, boolean withTerms) {
        this.columns = columns;
        this.withTerms = withTerms;
    }

    /** The header under which an export writes the column, so that an import takes it for nothing else. */
    public static String headerFor(String name) {
        boolean mistakable = Spellings.fit(name) != null || name.startsWith(PREFIX) || InfoColumn.isHeader(name);
        for (Role role : List.of(Role.HANDLE, Role.PARENT, Role.OPTION, Role.STORE_VIEW, Role.REASON)) {
            mistakable |= role.matches(name);
        }
        return mistakable ? PREFIX + name : name;
    }

    /** The name is data, so it is the same in every language. */
    public static String nameOf(String header, int column) {
        return header.isEmpty() ? "Column " + Layout.letter(column) : header;
    }

    /** Null for a column that is not kept. */
    @Nullable
    String nameOf(int column) {
        while (names.size() <= column) {
            names.add(nextName(names.size()));
        }
        return names.get(column);
    }

    /** By name. */
    public Map<String, String> of(FilledRow filled) {
        List<Cell> cells = filled.row().cells();
        Map<String, String> extra = null;
        for (int column = 0; column < cells.size(); column++) {
            String name = nameOf(column);
            Cell cell = cells.get(column);
            if (name != null && !cell.isBlank() && cell.kind() != Cell.Kind.UNSAVED) {
                extra = extra == null ? new LinkedHashMap<>() : extra;
                extra.put(name, cell.value());
            }
        }
        if (filled.options() != null) {
            extra = extra == null ? new LinkedHashMap<>() : extra;
            extra.putIfAbsent("Options", filled.options());
        }
        return extra == null ? Map.of() : extra;
    }

    /** The parts of a joined code are kept as well, since each says something of its own. */
    private @Nullable String nextName(int column) {
        ColumnMap map = columns.table().map();
        int uses = Collections.frequency(map.columns().values(), column);
        boolean onlyPartOfCode =
                uses == 1 && map.of(Field.SKU) == column && !map.joinedCode().isEmpty();
        if (column < columns.first()
                || (uses > 0 && !onlyPartOfCode)
                || map.ignored().contains(column)) {
            return null;
        }
        String header = columns.header(column);
        String base = nameOf(
                header.startsWith(PREFIX) ? header.substring(PREFIX.length()).strip() : header,
                column - columns.first());
        String name = base;
        for (int repeat = 2; !taken.add(name); repeat++) {
            name = base + " (" + repeat + ")";
        }
        return withTerms || !columns.feedsStoredTerm(column) ? name : null;
    }
}
