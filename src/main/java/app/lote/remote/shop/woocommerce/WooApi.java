package app.lote.remote.shop.woocommerce;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.JsonBody;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.ShopHttp;
import app.lote.remote.shop.transport.ShopReply;
import app.lote.support.Reason;
import java.time.Clock;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/** Sends the key to WooCommerce in a way that reaches it, and names the cause of a refusal. */
final class WooApi {
    static final int PER_REQUEST = 100;

    static final String USUAL_ROOT = "wp-json/";

    private final ShopHttp http;
    private final ShopErrors errors;
    private final String namespace;
    private final String secret;
    private final Clock clock;
    private volatile HttpUrl root;
    private volatile boolean rootFound;
    private volatile boolean answered;
    private volatile boolean signing;

    /** The namespace is WooCommerce's or WordPress's own, such as "wc/v3/". */
    WooApi(ShopHttp http, String namespace, String secret, Clock clock) {
        this.namespace = namespace;
        this.http = http;
        errors = http.errors();
        this.secret = secret;
        this.clock = clock;
        root = http.url(USUAL_ROOT).build();
    }

    /** The reply is not judged yet. */
    ShopReply get(String path, Map<String, String> query) {
        HttpUrl.Builder url = url(path);
        query.forEach(url::addQueryParameter);
        // Caching plugins keep the API's replies too, and an old stock would be taken for the present one.
        ShopReply reply = send(
                "GET", url.addQueryParameter("_", UUID.randomUUID().toString()).build(), null);
        if (!answered && missesApi(reply)) {
            HttpUrl named = new ApiFinder(http).find().orElse(null);
            if (named != null && !named.equals(root) && !rootFound) {
                root = named;
                rootFound = true;
                return get(path, query);
            }
            if (named != null && reply.status() == 404) {
                throw errors.stop(Reason.BAD_SOURCE, "api-not-served");
            }
        }
        answered |= !reply.body().isMissing();
        return reply;
    }

    /** The reply is not judged yet. */
    ShopReply post(String path, JsonBody body) {
        return send("POST", url(path).build(), body);
    }

    /** The reply is not judged yet. It goes as a POST, since the firewalls of some hosts refuse a DELETE. */
    ShopReply delete(String path) {
        return send("POST", url(path).addQueryParameter("_method", "DELETE").build(), JsonBody.ofWrite(Map.of()));
    }

    /** What the API's address begins with; empty if a plugin has renamed the API. */
    Optional<String> site() {
        String api = root.toString();
        return api.endsWith("/" + USUAL_ROOT)
                ? Optional.of(api.substring(0, api.length() - USUAL_ROOT.length() - 1))
                : Optional.empty();
    }

    /** The items of a list, in the order of their ids, since dates can tie. The edit context asks for stored values. */
    ShopReply list(String path, String fields, Map<String, String> filter) {
        Map<String, String> query = new HashMap<>(filter);
        query.putAll(Map.of("orderby", "id", "order", "asc", "context", "edit"));
        query.putAll(Map.of("per_page", Integer.toString(PER_REQUEST), "_fields", fields));
        return get(path, query);
    }

    /** Of a {@link #list}. An item without its fields comes from a cache that holds the reply to another question. */
    List<JsonNode> itemsOf(ShopReply reply) {
        List<JsonNode> items = errors.requireList(bodyOf(reply, false));
        errors.requireAscending(0, items.stream().map(WooItems::idOf).toList());
        if (items.stream().anyMatch(item -> item.at("manage_stock").isMissing())) {
            throw errors.ignoresQuery();
        }
        return items;
    }

    /** Likewise, for a list that was to hold none but those. */
    List<JsonNode> itemsOf(ShopReply reply, Collection<String> ids) {
        List<JsonNode> items = itemsOf(reply);
        if (!items.stream().map(WooItems::idOf).allMatch(ids::contains)) {
            throw errors.ignoresQuery();
        }
        return items;
    }

    JsonNode bodyOf(ShopReply reply, boolean write) {
        if (lacksRoute(reply)) {
            throw errors.stop(Reason.BAD_SOURCE, "no-woocommerce");
        }
        if (reply.status() == 401 && ApplicationPassword.isOne(secret)) {
            throw errors.stop(Reason.UNAUTHORIZED, "wrong-password");
        }
        if (reply.status() == 403 && isAboutRights(reply)) {
            throw errors.stop(
                    Reason.UNAUTHORIZED, ApplicationPassword.isOne(secret) ? "account-rights" : "user-rights");
        }
        if (write && reply.status() == 401) {
            throw errors.stop(Reason.UNAUTHORIZED, "read-only");
        }
        return errors.requireSuccess(reply, write);
    }

    static boolean lacksRoute(ShopReply reply) {
        return reply.body().at("code").text().equals("rest_no_route");
    }

    static boolean isAboutRights(ShopReply reply) {
        return reply.body().at("code").text().startsWith("woocommerce_rest_cannot_");
    }

    private HttpUrl.Builder url(String path) {
        return root.newBuilder().addPathSegments(namespace + path);
    }

    /** Where its API is not, WordPress takes the path for a page's: it shows one, or redirects to one. */
    private boolean missesApi(ShopReply reply) {
        HttpUrl redirect = reply.redirect();
        return redirect != null
                ? errors.isOwnServer(redirect)
                : reply.body().isMissing() && (reply.status() == 404 || (reply.status() == 200 && reply.isWebPage()));
    }

    /** Once PHP has printed a notice, it can no longer set the status. An error's body still has it. */
    private ShopReply send(Request.Builder request) {
        ShopReply reply = http.send(request);
        long stated = reply.body().at("data", "status").whole(0);
        return reply.isSuccess() && stated >= 400 ? reply.withStatus((int) stated) : reply;
    }

    private ShopReply send(String method, HttpUrl url, @Nullable JsonBody body) {
        Request.Builder request = new Request.Builder().method(method, body);
        if (!signing) {
            ShopReply reply = send(request.url(url).header("Authorization", basic()));
            // That refusal means that WooCommerce saw no key of its own, and so did nothing. A signed address shows the
            // key's first half, which is safe only if the user did not put the secret first.
            if (reply.status() != 401 || !isAboutRights(reply) || !secret.startsWith("ck_")) {
                return reply;
            }
        }
        ShopReply reply = send(request.url(RequestSigner.sign(
                        method, url, secret, clock.instant(), UUID.randomUUID().toString()))
                .removeHeader("Authorization"));
        if (reply.isSuccess()) {
            signing = true;
        }
        return reply;
    }

    private String basic() {
        String[] key = secret.split(":", 2);
        return Credentials.basic(key[0], key[1], UTF_8);
    }
}
