package app.lote.ui.kit.navigation;

import app.lote.support.Keyed;

/** The panels of Settings, in the order of its side list. */
public enum SettingsPanel implements Keyed {
    SHOPS,
    MAILBOXES,
    SOURCES,
    CATALOGS,
    AUTOMATION,
    CALLBACKS,
    BACKGROUND,
    APPEARANCE,
    DATA
}
