package app.lote.model.settings;

import app.lote.model.catalog.CatalogName;

/** How the user left the window. */
public record WindowState(double width, double height, boolean maximized, String catalog) {
    public static final WindowState DEFAULT = new WindowState(1024, 700, false, CatalogName.MAIN);
}
