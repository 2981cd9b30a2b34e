package app.lote.ui.kit.navigation;

import app.lote.support.Keyed;

/**
 * Where the user is.
 *
 * @param jobId whose report is shown; 0 on the other screens
 */
public record Place(Screen screen, long jobId) {
    public enum Screen implements Keyed {
        IMPORTS,
        PREVIEW,
        REPORT,
        PRODUCTS,
        CONNECTIONS,
        SETTINGS;

        /** The tab that the screen is found under. */
        public Screen tab() {
            return this == PREVIEW || this == REPORT ? IMPORTS : this;
        }
    }

    public static Place of(Screen screen) {
        return new Place(screen, 0);
    }

    public static Place reportOf(long jobId) {
        return new Place(Screen.REPORT, jobId);
    }
}
