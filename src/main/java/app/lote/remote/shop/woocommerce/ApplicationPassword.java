package app.lote.remote.shop.woocommerce;

import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.JsonBody;
import app.lote.remote.shop.transport.ShopHttp;
import app.lote.remote.shop.transport.ShopReply;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One of WordPress's application passwords, as "user:password". Unlike WooCommerce's keys, it can do all that its user
 * can, so none is left behind. Its methods throw as a connector's do.
 */
public final class ApplicationPassword {
    static final String APP_NAME = "Lote";
    /** WordPress keeps it with each password, which tells those that were made for Lote from the user's others. */
    static final String APP_ID = "6f1d3c52-8a47-4be9-9c0e-2d5b7a91e6f3";
    /** A person waits for each of these requests. */
    static final Duration TIMEOUT = Duration.ofSeconds(20);

    /** WordPress shows a password in groups, and takes it with the spaces too. A user's name may have some as well. */
    private static final Pattern FORM = Pattern.compile("[^:\\p{Cc}]+:[A-Za-z0-9 ]{24,64}");

    private static final String PASSWORDS = "users/me/application-passwords";
    private static final String OWN = PASSWORDS + "/introspect";
    private static final Set<String> GONE = Set.of("incorrect_password", "invalid_username");

    private final String shop;
    private final String secret;
    private final Clock clock;

    public ApplicationPassword(String shop, String secret, Clock clock) {
        this.shop = shop;
        this.secret = secret;
        this.clock = clock;
    }

    public static boolean isOne(String secret) {
        return FORM.matcher(secret).matches();
    }

    /** The secret of a new one for the same user. Empty if the shop lets no password make another. */
    public Optional<String> makeAnother() {
        try (ShopHttp http = connect()) {
            WooApi api = apiOn(http);
            api.get(OWN, Map.of()); // finds the API, which a write does not
            ShopReply reply = api.post(PASSWORDS, JsonBody.ofWrite(Map.of("name", APP_NAME, "app_id", APP_ID)));
            String another = secret.substring(0, secret.indexOf(':') + 1)
                    + reply.body().at("password").text().replace(" ", "");
            return Optional.of(another).filter(ApplicationPassword::isOne);
        }
    }

    public boolean isAdministrators() {
        try (ShopHttp http = connect()) {
            return apiOn(http)
                    .get("users/me", Map.of("context", "edit", "_fields", "capabilities"))
                    .body()
                    .at("capabilities", "manage_options")
                    .isTrue();
        }
    }

    /** It leaves one that was not made for Lote. One that is gone already is no failure. */
    public void revoke() {
        try (ShopHttp http = connect()) {
            WooApi api = apiOn(http);
            ShopReply reply = api.get(OWN, Map.of());
            if (GONE.contains(reply.body().at("code").text())) {
                return;
            }
            JsonNode own = api.bodyOf(reply, false);
            String uuid = own.at("uuid").text();
            if (!uuid.matches("[0-9a-f-]{36}")) {
                throw http.errors().unexpected();
            }
            if (own.at("app_id").text().equals(APP_ID)
                    && !api.bodyOf(api.delete(PASSWORDS + "/" + uuid), false)
                            .at("deleted")
                            .isTrue()) {
                throw http.errors().unexpected();
            }
        }
    }

    private ShopHttp connect() {
        return new ShopHttp(shop, secret, 1, clock, TIMEOUT);
    }

    private WooApi apiOn(ShopHttp http) {
        return new WooApi(http, "wp/v2/", secret, clock);
    }
}
