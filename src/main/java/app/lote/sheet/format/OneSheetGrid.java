package app.lote.sheet.format;

import org.jspecify.annotations.Nullable;

/** A grid for a format that has no tabs: its one sheet has no name. */
public abstract class OneSheetGrid implements Grid {
    private boolean entered;

    @Override
    public final @Nullable Tab nextSheet() {
        Tab only = entered ? null : new Tab("", true);
        entered = true;
        return only;
    }
}
