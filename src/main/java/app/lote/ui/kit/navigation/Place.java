package app.lote.ui.kit.navigation;

import app.lote.support.Keyed;

/**
 * Where the user is.
 *
 * @param jobId whose report or review is shown; 0 on the other screens
 */
public record Place(Screen screen, long jobId) {
    public enum Screen implements Keyed {
        ACTIVITY,
        PREVIEW,
        REPORT,
        /** Of what is to be sent to a shop. */
        SHOP_REVIEW,
        PRODUCTS,
        CONNECTIONS,
        SETTINGS;

        /** The tab that the screen is found under. */
        public Screen tab() {
            return this == PREVIEW || this == REPORT || this == SHOP_REVIEW ? ACTIVITY : this;
        }
    }

    public static Place of(Screen screen) {
        return new Place(screen, 0);
    }

    public static Place reportOf(long jobId) {
        return new Place(Screen.REPORT, jobId);
    }

    public static Place reviewOf(long dryRun) {
        return new Place(Screen.SHOP_REVIEW, dryRun);
    }
}
