package app.lote.store.supplier;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.importing.ImportOptions;
import app.lote.model.run.Callbacks;
import app.lote.model.source.AddressKeys;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.files.DataFolder;
import app.lote.store.files.SettingsFile;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the keys in webhooks' and price sources' addresses in the {@link OriginFile}, beside the suppliers' links. An address
 * is hidden before it is stored, and revealed only to make a request. A key is kept with its host, and serves no other.
 */
public final class AddressKeyStore {
    private static final String PREFIX = "key ";

    /** A key is saved a moment before the job or the source that uses it. */
    private static final Duration TIME_TO_BE_USED = Duration.ofMinutes(1);

    private static final String USES = """
            SELECT 1 FROM sources WHERE LOCATE(?1, definition) > 0
            UNION ALL SELECT 1 FROM suppliers WHERE LOCATE(?1, options) > 0
            UNION ALL SELECT 1 FROM outbox WHERE LOCATE(?1, destination) > 0
            UNION ALL SELECT 1 FROM jobs WHERE retention <> 'PRUNED' AND LOCATE(?1, spec) > 0 LIMIT 1""";

    private static final int HASH_ROUNDS = 20_000;
    private static final int HASH_BITS = 40;

    private final DataFolder folder;
    private final OriginFile file;

    public AddressKeyStore(DataFolder folder) {
        this.folder = folder;
        this.file = new OriginFile(folder);
    }

    /**
     * The same for the same key on every computer, so entering an address again mends all that a backup brought of it. The
     * hash is slow and short, so that it does not give a weak key away.
     */
    public static String placeholderFor(String origin, String key) {
        try {
            byte[] hash = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(new PBEKeySpec(
                            key.toCharArray(), ("lote " + origin).getBytes(UTF_8), HASH_ROUNDS, HASH_BITS))
                    .getEncoded();
            return "{key:" + HexFormat.of().formatHex(hash) + "}";
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    public ImportOptions hide(ImportOptions options) {
        Pricing pricing = options.pricing();
        PriceSource source = pricing.source();
        return options.with(hide(options.callbacks()))
                .with(
                        source == null
                                ? pricing
                                : new Pricing(hide(source), pricing.pace(), pricing.keepSheetPrice(), pricing.demo()));
    }

    public Callbacks hide(Callbacks callbacks) {
        return new Callbacks(hideIfAny(callbacks.onSuccess()), hideIfAny(callbacks.onFailure()));
    }

    public PriceSource hide(PriceSource source) {
        return AddressKeys.replaceIn(source, key -> keep(AddressKeys.originOf(source.url()), key));
    }

    /** A folder stays as it is. */
    public String hide(String destination) {
        return Callbacks.isWebhook(destination)
                ? AddressKeys.replaceInWebhook(destination, key -> keep(AddressKeys.originOf(destination), key))
                : destination;
    }

    /** Fails, and asks for the address, if its key is not on this computer. */
    public String reveal(String webhook) {
        return reveal(webhook, webhook, "callback.key-lost");
    }

    /** Fails likewise. */
    public PriceSource reveal(PriceSource source) {
        String url = source.url();
        return source.withTexts(reveal(url, url, "price.key-lost"), text -> reveal(text, url, "price.key-lost"));
    }

    /** Whether the address has a placeholder whose key is not on this computer. */
    public boolean lacksKeyOf(String address) {
        return AddressKeys.PLACEHOLDER
                .matcher(address)
                .results()
                .anyMatch(found -> file.find(nameOf(AddressKeys.originOf(address), found.group()))
                        .isEmpty());
    }

    /** Takes over the keys that the upgrade of an old backup has left in that folder. */
    public void adoptFrom(DataFolder other) {
        new OriginFile(other).startingWith(PREFIX).forEach(file::save);
    }

    /** A job uses its keys for as long as it can be resumed or retried. */
    public void forgetUnused(Database database) {
        Map<String, String> keys = file.startingWith(PREFIX);
        if (keys.isEmpty()) {
            return;
        }
        List<String> inSettings =
                new SettingsFile(folder).readForDisplay().callbacks().destinations();
        List<String> unused = keys.keySet().stream()
                .filter(name -> {
                    String placeholder = name.substring(name.lastIndexOf(' ') + 1);
                    return inSettings.stream().noneMatch(address -> address.contains(placeholder))
                            && database.read(handle -> Sql.number(handle, USES, placeholder)) == 0;
                })
                .toList();
        file.removeUnlessUsedWithin(TIME_TO_BE_USED, unused);
    }

    private @Nullable String hideIfAny(@Nullable String destination) {
        return destination == null ? null : hide(destination);
    }

    private String keep(String origin, String key) {
        String start = nameOf(origin, "");
        String name = file.startingWith(start).entrySet().stream()
                .filter(kept -> kept.getValue().equals(key))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseGet(() -> nameOf(origin, placeholderFor(origin, key)));
        file.saveAsUsed(name, key);
        return name.substring(start.length());
    }

    private String reveal(String text, String address, String ifLost) {
        return AddressKeys.PLACEHOLDER
                .matcher(text)
                .replaceAll(found ->
                        Matcher.quoteReplacement(file.find(nameOf(AddressKeys.originOf(address), found.group()))
                                .orElseThrow(() -> Failure.of(Reason.UNAUTHORIZED, ifLost, Callbacks.shown(address)))));
    }

    private static String nameOf(String origin, String placeholder) {
        return PREFIX + origin + " " + placeholder;
    }
}
