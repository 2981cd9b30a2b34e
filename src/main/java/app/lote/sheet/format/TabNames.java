package app.lote.sheet.format;

import app.lote.sheet.value.CleanText;
import java.util.Set;
import java.util.TreeSet;

/**
 * Gives each tab of a file a name of its own, since a layout finds its tabs by name. Excel allows "List" beside "List ",
 * and cleaning makes them alike.
 */
public final class TabNames {
    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    /** For each tab, in the file's order. A name that is taken gains the tab's position, as in {@code List (3)}. */
    public Grid.Tab next(String written, boolean visible) {
        SheetLimit.DEFINITIONS.check(taken.size() + 1L);
        String clean = CleanText.of(written);
        String name = clean;
        for (int position = taken.size() + 1; !taken.add(name); position++) {
            name = (clean + " (" + position + ")").strip();
        }
        return new Grid.Tab(name, visible);
    }
}
