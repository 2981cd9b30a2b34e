package app.lote.remote.shop.woocommerce;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.JsonBody;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.ShopHttp;
import app.lote.remote.shop.transport.ShopReply;
import app.lote.support.Reason;
import java.time.Clock;
import java.util.Map;
import java.util.UUID;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/** Sends the key to WooCommerce in a way that reaches it, and names the cause of a refusal. */
final class WooApi {
    private static final String ROOT = "wp-json/wc/v3/";

    private final ShopHttp http;
    private final ShopErrors errors;
    private final String secret;
    private final Clock clock;
    private volatile boolean signing;

    WooApi(ShopHttp http, String secret, Clock clock) {
        this.http = http;
        errors = http.errors();
        this.secret = secret;
        this.clock = clock;
    }

    /** The reply is not judged yet. */
    ShopReply get(String path, Map<String, String> query) {
        HttpUrl.Builder url = http.url(ROOT + path);
        query.forEach(url::addQueryParameter);
        // Caching plugins keep the API's replies too, and an old stock would be taken for the present one.
        return send(
                "GET", url.addQueryParameter("_", UUID.randomUUID().toString()).build(), null);
    }

    /** The reply is not judged yet. */
    ShopReply post(String path, JsonBody body) {
        return send("POST", http.url(ROOT + path).build(), body);
    }

    JsonNode bodyOf(ShopReply reply, boolean write) {
        HttpUrl redirect = reply.redirect();
        // With plain permalinks, WordPress takes the API's path for a page's: it adds a slash, or shows a page.
        boolean page = redirect != null
                ? redirect.encodedPath().matches(".*/" + ROOT + ".*/")
                : reply.body().isMissing() && (reply.status() == 404 || (reply.isSuccess() && !write));
        if (page) {
            throw errors.stop(Reason.BAD_SOURCE, "permalinks");
        }
        if (lacksRoute(reply)) {
            throw errors.stop(Reason.BAD_SOURCE, "no-woocommerce");
        }
        if (reply.status() == 403 && isAboutRights(reply)) {
            throw errors.stop(Reason.UNAUTHORIZED, "user-rights");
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

    private ShopReply send(String method, HttpUrl url, @Nullable JsonBody body) {
        Request.Builder request = new Request.Builder().method(method, body);
        if (!signing) {
            ShopReply reply = http.send(request.url(url).header("Authorization", basic()));
            // That refusal means that WooCommerce saw no key of its own, and so did nothing. A signed address shows the
            // key's first half, which is safe only if the user did not put the secret first.
            if (reply.status() != 401 || !isAboutRights(reply) || !secret.startsWith("ck_")) {
                return reply;
            }
        }
        ShopReply reply = http.send(request.url(RequestSigner.sign(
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
