package app.lote.service.shop;

import app.lote.job.shop.ShopAccess;
import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.CatalogRef;
import app.lote.model.shop.Shop;
import app.lote.model.shop.ShopForm;
import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.remote.connector.ShopConnector;
import app.lote.remote.connector.ShopCredentials;
import app.lote.remote.connector.ShopOutage;
import app.lote.remote.secret.Secrets;
import app.lote.remote.shop.ShopConnectors;
import app.lote.service.settings.Sources;
import app.lote.store.db.Database;
import app.lote.store.shop.ShopRecords;
import app.lote.store.shop.ShopStore;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tests, saves and removes shops, together with their secrets. */
final class ShopSetup {
    private final Database database;
    private final ShopStore store;
    private final ShopAccess access;
    private final Sources sources;
    private final ChangeNotifier changes;

    /** What a shop says about itself, and the address at which it did. */
    private record Answer(ShopFacts facts, String address) {}

    ShopSetup(Database database, ShopAccess access, Sources sources, ChangeNotifier changes) {
        this.database = database;
        this.store = new ShopStore(database);
        this.access = access;
        this.sources = sources;
        this.changes = changes;
    }

    /** For a person who waits, an outage is a failure too. */
    static <T> T asking(String shop, Supplier<T> call) {
        try {
            return call.get();
        } catch (ShopOutage e) {
            throw Failure.of(Reason.UNAVAILABLE, "shop.unavailable", shop, e.message());
        }
    }

    ShopFacts test(Shop shop, Map<String, String> environment) {
        return ask(shop, access.credentialsOf(shop).read(environment)).facts();
    }

    ShopFacts test(ShopForm form, @Nullable String typedSecret, Map<String, String> environment) {
        return ask(form, typedSecret, environment).facts();
    }

    /** Returns the catalog's name. It asks no shop. */
    String requireUsableNames(ShopForm form) {
        Sources.requireName(form.name());
        if (sources.all().stream().anyMatch(source -> source.name().equals(form.name()))) {
            throw Failure.of(Reason.CONFLICT, "shop.name-is-source", form.name());
        }
        return CatalogName.of(form.catalog());
    }

    AddedShop add(ShopForm form, @Nullable String typedSecret, Map<String, String> environment) {
        String catalog = requireUsableNames(form);
        Answer answer = ask(form, typedSecret, environment);
        ShopFacts facts = answer.facts();
        ShopConnection connection =
                ShopConnectors.connection(form.kind(), answer.address(), pick(form.location(), facts.locations()));
        Optional<Shop> earlier = store.find(form.name());
        Optional<String> earlierSecret = earlier.map(access::credentialsOf).flatMap(ShopCredentials::findSaved);

        Shop shop = store.save(form.name(), connection, catalog, typedSecret == null ? form.secretEnv() : null);
        new ShopRecords(database, shop).noteAddsTax(facts.addsTax());
        ShopCredentials credentials = access.credentialsOf(shop);
        earlier.map(access::credentialsOf)
                .filter(old -> !old.keychainKey().equals(credentials.keychainKey()))
                .ifPresent(ShopCredentials::remove);
        boolean lasts = typedSecret == null || shop.isDemo() || credentials.save(typedSecret);

        String secret = typedSecret != null ? typedSecret : credentials.read(environment);
        Optional<Message> notRevoked = earlier.filter(
                        old -> earlierSecret.isEmpty() || !isSame(earlierSecret.get(), secret))
                .flatMap(old -> revoke(old, earlierSecret));
        return new AddedShop(shop, facts, lasts, notRevoked.stream().toList());
    }

    Optional<Message> remove(Shop shop) {
        sources.requireUnused(shop.name());
        store.remove(shop);
        changes.signal();
        ShopCredentials credentials = access.credentialsOf(shop);
        Optional<String> secret = credentials.findSaved();
        credentials.remove();
        return revoke(shop, secret);
    }

    /** A secret in a variable is left alone, since other shops or computers may read it too. */
    private Optional<Message> revoke(Shop shop, Optional<String> secret) {
        if (!shop.kind().takesApproval() || shop.secretEnv() != null) {
            return Optional.empty();
        }
        return secret.isPresent()
                ? access.approvals().revoke(shop.connection(), secret.get())
                : Optional.of(Message.of("approval.unreadable", shop.name(), Message.of("approval.by-hand")));
    }

    /** WordPress takes a password with or without spaces, and with its user's name or e-mail address. */
    private static boolean isSame(String secret, @Nullable String other) {
        return other != null && passwordIn(secret).equals(passwordIn(other));
    }

    private static String passwordIn(String secret) {
        return secret.substring(secret.indexOf(':') + 1).replace(" ", "").strip();
    }

    private Answer ask(ShopForm form, @Nullable String typedSecret, Map<String, String> environment) {
        ShopConnection connection = ShopConnectors.connection(form.kind(), form.address(), null);
        Shop draft = new Shop(0, form.name(), connection, new CatalogRef(0, form.catalog()), form.secretEnv());
        if (typedSecret != null) {
            Secrets.requireUsable(typedSecret);
        }
        return ask(
                draft,
                typedSecret != null
                        ? typedSecret.strip()
                        : access.credentialsOf(draft).read(environment));
    }

    private Answer ask(Shop shop, @Nullable String secret) {
        try (ShopConnector connector = access.open(shop.connection(), secret)) {
            ShopFacts facts = asking(shop.name(), connector::test);
            return new Answer(
                    facts, connector.foundAddress().orElse(shop.connection().address()));
        }
    }

    /** A shop's only location is saved too, so that opening a second one later changes nothing. */
    private static @Nullable String pick(@Nullable String wanted, List<ShopFacts.Location> locations) {
        List<ShopFacts.Location> fitting = locations.stream()
                .filter(place -> wanted == null
                        || place.id().equals(wanted)
                        || place.name().equalsIgnoreCase(wanted))
                .toList();
        if (fitting.size() == 1) {
            return fitting.get(0).id();
        }
        if (locations.isEmpty()) {
            if (wanted != null) {
                throw Failure.of(Reason.INVALID, "shop.location.none");
            }
            return null;
        }
        throw Failure.of(
                Reason.NEEDS_DECISION,
                "shop.location.pick",
                locations.stream()
                        .map(place -> place.name() + " (" + place.id() + ")")
                        .collect(Collectors.joining(", ")));
    }
}
