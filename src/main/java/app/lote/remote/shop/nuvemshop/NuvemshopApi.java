package app.lote.remote.shop.nuvemshop;

import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.Allowance;
import app.lote.remote.shop.transport.JsonBody;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.ShopHttp;
import app.lote.remote.shop.transport.ShopReply;
import app.lote.support.Reason;
import java.time.Duration;
import java.util.Map;
import okhttp3.HttpUrl;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/** Sends requests to Nuvemshop within its leaky bucket. */
final class NuvemshopApi implements AutoCloseable {
    /** On every plan: a bucket of 40 drains at 2 a second, and one of 400 at 20. */
    private static final int SECONDS_TO_DRAIN = 20;

    private final ShopHttp http;
    private final ShopErrors errors;
    private final String token;
    private final Allowance allowance = new Allowance();

    NuvemshopApi(ShopHttp http, String token) {
        this.http = http;
        errors = http.errors();
        this.token = token;
    }

    /** The reply is not judged yet. */
    ShopReply get(String path, Map<String, String> query) {
        HttpUrl.Builder url = http.url(path);
        query.forEach(url::addQueryParameter);
        return send(new Request.Builder().url(url.build()));
    }

    /** The reply is not judged yet. Nothing is ever put: that would delete what is left out. */
    ShopReply patch(String path, JsonBody body) {
        return send(new Request.Builder().url(http.url(path).build()).patch(body));
    }

    JsonNode bodyOf(ShopReply reply, boolean write) {
        if (reply.status() == 429) {
            // The header gives the time until the bucket is empty; the allowance waits for as much as is needed.
            throw ShopErrors.throttled(Duration.ofMillis(
                    Math.min(1000, reply.number("X-Rate-Limit-Reset").orElse(1000))));
        }
        if (lacksScope(reply)) {
            throw errors.stop(Reason.UNAUTHORIZED, "scope", "write_products");
        }
        return errors.requireSuccess(reply, write);
    }

    /** A firewall's 403 is a page, and not JSON. */
    static boolean lacksScope(ShopReply reply) {
        return reply.status() == 403 && !reply.body().isMissing();
    }

    /** As Nuvemshop answers for a list with nothing in it. */
    static boolean isEmptyList(ShopReply reply) {
        return reply.status() == 404 && reply.body().at("code").whole(0) == 404;
    }

    @Override
    public void close() {
        allowance.close();
        http.close();
    }

    private ShopReply send(Request.Builder request) {
        // Older guides name the first header, and newer ones the second.
        request.header("Authentication", "bearer " + token).header("Authorization", "Bearer " + token);
        return allowance.spend(1, () -> http.send(request), NuvemshopApi::figuresOf);
    }

    private static Allowance.@Nullable Figures figuresOf(ShopReply reply) {
        double capacity = (double) reply.number("X-Rate-Limit-Limit").orElse(40);
        double remaining = (double) reply.number("X-Rate-Limit-Remaining").orElse(-1);
        return remaining < 0 ? null : new Allowance.Figures(capacity, capacity / SECONDS_TO_DRAIN, remaining, 1);
    }
}
