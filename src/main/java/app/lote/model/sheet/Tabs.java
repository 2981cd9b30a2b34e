package app.lote.model.sheet;

import java.util.List;

/**
 * The tabs of a workbook that the user has chosen.
 *
 * @param all whether every tab that holds products is read
 */
public record Tabs(List<String> names, boolean all) {
    public static final Tabs AUTOMATIC = new Tabs(List.of(), false);
    public static final Tabs ALL = new Tabs(List.of(), true);

    public Tabs {
        names = List.copyOf(names);
    }

    public static Tabs named(List<String> names) {
        return new Tabs(names, false);
    }

    public boolean areChosen() {
        return all || !names.isEmpty();
    }
}
