package app.lote.service.job;

import app.lote.model.importing.ImportOptions;
import app.lote.model.source.Pricing;
import app.lote.remote.price.SourceCheck;
import app.lote.service.settings.Preferences;
import app.lote.store.supplier.AddressKeyStore;
import java.time.Duration;

/** Refuses import options that cannot work, and returns the others as they may be stored: with a placeholder for each key in an address. */
public final class OptionsCheck {
    private final Preferences preferences;
    private final AddressKeyStore keys;

    public OptionsCheck(Preferences preferences, AddressKeyStore keys) {
        this.preferences = preferences;
        this.keys = keys;
    }

    /** With the callbacks of the settings where they have none. */
    ImportOptions completed(ImportOptions options, Duration delay) {
        requireWorkable(options, delay);
        return keys.hide(options.with(preferences.complete(options.callbacks())));
    }

    /** With only their own callbacks. */
    public ImportOptions asGiven(ImportOptions options, Duration delay) {
        requireWorkable(options, delay);
        preferences.complete(options.callbacks()); // refuses a bad one
        return keys.hide(options);
    }

    private static void requireWorkable(ImportOptions options, Duration delay) {
        options.policy().requireRoomFor(delay);
        Pricing pricing = options.pricing();
        if (pricing.source() != null) {
            SourceCheck.require(pricing.pace().applyTo(pricing.source()));
        }
    }
}
