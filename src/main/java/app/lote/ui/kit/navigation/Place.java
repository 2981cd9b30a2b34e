package app.lote.ui.kit.navigation;

import app.lote.support.Keyed;

/**
 * Where the user is.
 *
 * @param jobId whose report or review is shown; 0 on the other screens
 */
public record Place(Screen screen, long jobId) {
    public enum Screen implements Keyed {
        TODAY,
        SUPPLIERS,
        PRODUCTS,
        HISTORY,
        SETTINGS,
        /** This and those below have no tab, and are opened from one. */
        PREVIEW,
        REPORT,
        /** Of what is to be sent to a shop. */
        SHOP_REVIEW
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
