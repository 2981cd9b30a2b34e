package app.lote.sheet.row;

import app.lote.model.sheet.Layout;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.HeaderKey;
import app.lote.sheet.layout.Spellings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The columns that feed no field. They are kept, each under a name of its own. */
public final class ExtraColumns {
    /** Marks a header as an extra column's, whatever it says. */
    public static final String PREFIX = "extra:";

    private final Layout layout;
    private final int first;
    private final List<@Nullable String> names = new ArrayList<>();
    private final Set<String> taken = new HashSet<>();

    ExtraColumns(Layout layout, int first) {
        this.layout = layout;
        this.first = first;
    }

    /** The header under which an export writes the column, so that an import takes it for nothing else. */
    public static String headerFor(String name) {
        String key = HeaderKey.of(name);
        boolean mistakable = Spellings.fit(key) != null
                || Spellings.HANDLE.contains(key)
                || Spellings.REASON.contains(key)
                || name.startsWith(PREFIX);
        return mistakable ? PREFIX + name : name;
    }

    Map<String, String> of(RawRow row) {
        while (names.size() < row.cells().size()) {
            names.add(nameOf(names.size()));
        }
        Map<String, String> extra = new LinkedHashMap<>();
        for (int column = first; column < row.cells().size(); column++) {
            String name = names.get(column);
            Cell cell = row.at(column);
            if (name != null && !cell.isBlank() && cell.kind() != Cell.Kind.UNSAVED) {
                extra.put(name, cell.value());
            }
        }
        return extra;
    }

    /** The name is data, so it is the same in every language, and the same in a file of rejected rows. */
    private @Nullable String nameOf(int column) {
        if (column < first || layout.columns().containsValue(column)) {
            return null;
        }
        String header = column < layout.headers().size() ? layout.headers().get(column) : "";
        String base =
                header.startsWith(PREFIX) ? header.substring(PREFIX.length()).strip() : header;
        if (base.isEmpty()) {
            base = "Column " + Layout.letter(column - first);
        }
        String name = base;
        for (int repeat = 2; !taken.add(name); repeat++) {
            name = base + " (" + repeat + ")";
        }
        return name;
    }
}
