package app.lote.model.change;

/**
 * What a change is made to, as one number: a catalog's id in the high half, and a product's number within that catalog
 * in the low half. Products are numbered from 1 without gaps, and number 0 is the catalog itself.
 */
public final class Entity {
    /** No product: one that an old version had removed for good. */
    public static final long NONE = 0;

    /** The hidden catalogs that hold suppliers' offers have ids from here on. */
    public static final int FIRST_OFFERS_CATALOG = 1_000_000;

    private Entity() {}

    public static boolean isOffer(long entity) {
        return catalog(entity) >= FIRST_OFFERS_CATALOG;
    }

    public static long of(int catalog, int number) {
        return ((long) catalog << Integer.SIZE) | number;
    }

    /** At least as high as every entity of the catalog. */
    public static long lastOf(int catalog) {
        return of(catalog, Integer.MAX_VALUE);
    }

    public static int catalog(long entity) {
        return (int) (entity >> Integer.SIZE);
    }

    public static int number(long entity) {
        return (int) entity;
    }
}
