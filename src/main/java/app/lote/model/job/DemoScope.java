package app.lote.model.job;

import app.lote.model.catalog.CatalogRef;

/**
 * Whether the user is looking at the demo shop or at their own data.
 *
 * @param catalog the id of the demo's catalog; 0 if there is no demo
 */
public record DemoScope(int catalog, boolean inDemo) {
    public static final DemoScope NO_DEMO = new DemoScope(0, false);

    /** What needs a look in the user's own data shows in the demo too, but not the other way round. */
    public boolean shows(CatalogRef other) {
        return inDemo || !isDemo(other);
    }

    public boolean isDemo(CatalogRef other) {
        return catalog != 0 && other.id() == catalog;
    }
}
