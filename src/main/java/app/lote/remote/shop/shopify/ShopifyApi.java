package app.lote.remote.shop.shopify;

import static java.util.Objects.requireNonNullElse;

import app.lote.remote.connector.ShopOutage;
import app.lote.remote.http.CallFailed;
import app.lote.remote.http.ShopifyToken;
import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.Allowance;
import app.lote.remote.shop.transport.JsonBody;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.ShopHttp;
import app.lote.remote.shop.transport.ShopReply;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/** Sends GraphQL to Shopify within its cost bucket, and reads the errors that it reports with status 200. */
final class ShopifyApi implements AutoCloseable {
    private static final Duration WAIT_AFTER_REJECTION = Duration.ofMinutes(1);

    private final ShopHttp http;
    private final ShopErrors errors;
    private final HttpUrl url;
    private final ShopifyToken token;
    private final Allowance allowance = new Allowance();
    private volatile String servedVersion = ShopifyQueries.VERSION;

    ShopifyApi(ShopHttp http, String secret, Clock clock) {
        this.http = http;
        errors = http.errors();
        url = http.url("admin/api/" + ShopifyQueries.VERSION + "/graphql.json").build();
        token = new ShopifyToken(http.calls(), url.toString(), secret, clock);
    }

    /** Returns the reply's data. */
    JsonNode query(String document, Map<String, ?> variables, int points, String scope) {
        return dataOf(send(JsonBody.ofQuery(requestOf(document, variables)), points), false, scope);
    }

    /** Returns the reply's data. */
    JsonNode mutate(String document, Map<String, ?> variables, int mutations, String scope) {
        JsonBody body = JsonBody.ofWrite(requestOf(document, variables));
        return dataOf(send(body, mutations * ShopifyQueries.POINTS_PER_MUTATION), true, scope);
    }

    /** Once it has retired a version, Shopify answers with the oldest that it still has, and says so only in a header. */
    @Nullable
    Message whyOutdated() {
        return servedVersion.equals(ShopifyQueries.VERSION)
                ? null
                : Message.of("connector.outdated", ShopifyQueries.VERSION, errors.quote(servedVersion));
    }

    @Override
    public void close() {
        allowance.close();
        http.close();
    }

    private static Map<String, ?> requestOf(String document, Map<String, ?> variables) {
        return Map.of("query", document, "variables", variables);
    }

    private ShopReply send(JsonBody body, int points) {
        String used = token();
        ShopReply reply = send(body, points, used);
        // A token ends early when the app is installed again. With status 401, nothing was carried out.
        return reply.status() == 401 && token.discard(used) ? send(body, points, token()) : reply;
    }

    private ShopReply send(JsonBody body, int points, String accessToken) {
        Request.Builder request = new Request.Builder().url(url).header(ShopifyToken.HEADER, accessToken);
        return allowance.spend(points, () -> http.send(request.post(body)), ShopifyApi::figuresOf);
    }

    private String token() {
        try {
            return token.get();
        } catch (CallFailed failed) {
            throw http.exceptionOf(failed, false);
        } catch (ShopifyToken.Refused refused) {
            if (refused.appLacksAccess()) {
                throw errors.stop(Reason.UNAUTHORIZED, "app-not-installed");
            }
            if (refused.status() / 100 == 4 || refused.status() / 100 == 5) {
                bodyOf(new ShopReply(refused.status(), Headers.of(), JsonNode.MISSING, "", null), false);
            }
            throw errors.unexpected();
        }
    }

    private JsonNode bodyOf(ShopReply reply, boolean write) {
        servedVersion = requireNonNullElse(reply.headers().get("X-Shopify-API-Version"), servedVersion);
        if (reply.status() == 430) {
            throw new ShopOutage(
                    ShopOutage.Kind.THROTTLED, Message.of("connector.fault.security"), WAIT_AFTER_REJECTION);
        }
        if (reply.status() == 423) {
            throw errors.stop(Reason.UNAUTHORIZED, "locked");
        }
        return errors.requireSuccess(reply, write);
    }

    private JsonNode dataOf(ShopReply reply, boolean write, String scope) {
        JsonNode body = bodyOf(reply, write);
        JsonNode data = body.at("data");
        if (body.at("errors").isMissing() && !data.isMissing()) {
            return data;
        }
        if (write && data.items().stream().anyMatch(part -> !part.isMissing())) {
            throw ShopErrors.incomplete();
        }
        JsonNode error = body.at("errors").first();
        throw switch (error.at("extensions", "code").text()) {
            case "THROTTLED" -> ShopErrors.throttled(waitOf(body.at("extensions", "cost")));
            case "ACCESS_DENIED" -> errors.stop(Reason.UNAUTHORIZED, "scope", scope);
            case "SHOP_INACTIVE" -> errors.stop(Reason.UNAUTHORIZED, "unpaid");
            case "INTERNAL_SERVER_ERROR", "TIMEOUT" -> internal(write);
            // A request that Shopify would not even begin has an error and no data.
            default ->
                error.isMissing() || !data.isMissing()
                        ? internal(write)
                        : errors.stop(
                                Reason.BAD_SOURCE,
                                "query",
                                errors.quote(error.at("message").text()));
        };
    }

    private static RuntimeException internal(boolean write) {
        return ShopErrors.unanswered(Message.of("connector.fault.internal"), write);
    }

    private static Duration waitOf(JsonNode cost) {
        JsonNode bucket = cost.at("throttleStatus");
        long lacking = cost.at("requestedQueryCost").whole(0)
                - bucket.at("currentlyAvailable").whole(0);
        long rate = bucket.at("restoreRate").whole(0);
        return lacking > 0 && rate > 0
                ? Duration.ofMillis(Math.min(60_000, 1000 * lacking / rate + 1))
                : Duration.ofSeconds(1);
    }

    private static Allowance.@Nullable Figures figuresOf(ShopReply reply) {
        JsonNode cost = reply.body().at("extensions", "cost");
        JsonNode bucket = cost.at("throttleStatus");
        return bucket.isMissing()
                ? null
                : new Allowance.Figures(
                        (double) bucket.at("maximumAvailable").whole(0),
                        (double) bucket.at("restoreRate").whole(0),
                        (double) bucket.at("currentlyAvailable").whole(0),
                        (double) cost.at("actualQueryCost").whole(0));
    }
}
