package app.lote.model.catalog;

/** The rules for a catalog's name. */
public final class CatalogName {
    public static final String MAIN = "main";
    public static final String DEMO = "demo";

    private CatalogName() {}

    /** The name as it is stored. */
    public static String of(String typed) {
        return GivenName.require(GivenName.normalized(typed), "core.catalog.bad-name");
    }
}
