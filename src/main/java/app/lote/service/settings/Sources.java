package app.lote.service.settings;

import app.lote.model.catalog.GivenName;
import app.lote.model.importing.ImportOptions;
import app.lote.model.source.Preset;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.model.source.SourceProbeResult;
import app.lote.remote.price.Presets;
import app.lote.remote.price.SourceCheck;
import app.lote.remote.price.SourceProbe;
import app.lote.remote.secret.Secrets;
import app.lote.store.job.SourceStore;
import app.lote.store.supplier.AddressKeyStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Saved price sources and their secrets. */
public final class Sources {

    private final SourceStore store;
    private final Supplier<List<PriceSource>> ofShops;
    private final Secrets secrets;
    private final AddressKeyStore keys;
    private final Preferences preferences;

    public Sources(
            SourceStore store,
            Supplier<List<PriceSource>> ofShops,
            Secrets secrets,
            AddressKeyStore keys,
            Preferences preferences) {
        this.keys = keys;
        this.ofShops = ofShops;
        this.preferences = preferences;
        this.store = store;
        this.secrets = secrets;
    }

    public List<PriceSource> all() {
        return store.all();
    }

    /** What an import can choose from: the saved sources, and then each connected shop under its name. */
    public List<PriceSource> usable() {
        return Stream.concat(all().stream(), ofShops.get().stream()).toList();
    }

    /** A saved source, or a connected shop. */
    public Optional<PriceSource> find(String name) {
        return store.find(name).or(() -> ofShop(name));
    }

    public PriceSource get(String name) {
        return find(name).orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "core.source.not-found", name));
    }

    /** Refuses a source that cannot work, saying what to mend. */
    public void check(PriceSource source) {
        SourceCheck.require(source);
    }

    /** Refuses numbers that no source could have. */
    public static void checkPace(Pricing.Pace pace, int perRequest) {
        SourceCheck.requireRanges(pace.applyTo(PriceSource.Load.DEFAULT), perRequest);
    }

    /** Replaces the source of that name, if there is one. If its host changes, its saved secret is removed. */
    public void save(PriceSource source) {
        String name = source.name();
        requireName(name);
        requireNoShop(name);
        check(source);
        find(name)
                .filter(old -> !Secrets.keyOf(old).equals(Secrets.keyOf(source)))
                .ifPresent(this::forgetSecret);
        store.save(keys.hide(source));
    }

    /** Call it after {@link #save}. Returns false if there is no keychain, and the secret lasts only until Lote ends. */
    public boolean saveSecret(String name, String secret) {
        return secrets.save(Secrets.keyOf(get(name)), secret);
    }

    /** Whether the keychain, or this process, holds a secret for that source. */
    public boolean hasSecret(String name) {
        return find(name).map(Secrets::keyOf).filter(secrets::has).isPresent();
    }

    /** Refuses a name that no source can have. */
    public static void requireName(String name) {
        GivenName.require(name, "core.source.bad-name");
    }

    /** Refuses the source that the watched folder and the API use. */
    public void requireUnused(String name) {
        if (name.equals(preferences.get().automation().source())) {
            throw Failure.of(Reason.INVALID, "core.source.in-use", name);
        }
    }

    public void remove(String name) {
        requireUnused(name);
        requireNoShop(name);
        forgetSecret(get(name));
        store.remove(name);
    }

    public List<Preset> presets() {
        return Presets.all();
    }

    public PriceSource fromPreset(String preset, String name, String address) {
        return Presets.source(preset, name, address);
    }

    /**
     * Asks a source, saved or not, for one price.
     *
     * @param typedSecret null to use the one that an import would
     */
    public SourceProbeResult probe(
            PriceSource source, @Nullable String typedSecret, String sku, Map<String, String> environment) {
        check(source);
        if (typedSecret != null) {
            Secrets.requireUsable(typedSecret);
        }
        return SourceProbe.test(
                keys.reveal(source), typedSecret != null ? typedSecret : secretOf(source, environment), sku);
    }

    public @Nullable String secretOf(PriceSource source, Map<String, String> environment) {
        return secrets.secretOf(source, environment);
    }

    private Optional<PriceSource> ofShop(String name) {
        return ofShops.get().stream()
                .filter(source -> source.name().equals(name))
                .findFirst();
    }

    private void requireNoShop(String name) {
        if (ofShop(name).isPresent()) {
            throw Failure.of(Reason.CONFLICT, "shop.source-is-shop", name);
        }
    }

    private void forgetSecret(PriceSource source) {
        if (source.needsSecret() && source.auth().secretEnv() == null) {
            secrets.remove(Secrets.keyOf(source));
        }
    }

    /** The options with their price source as it is saved now, if it is a saved one. */
    public ImportOptions withPresentSource(ImportOptions options) {
        Pricing pricing = options.pricing();
        PriceSource frozen = pricing.source();
        return frozen == null
                ? options
                : options.with(new Pricing(
                        find(frozen.name()).orElse(frozen), pricing.pace(), pricing.keepSheetPrice(), false));
    }
}
