package app.lote.model.source;

import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How to ask one service for prices and how to read its replies. Templates take {@code {sku}}, {@code {skus}} and
 * {@code {secret}}; the secret itself is never here.
 *
 * @param name empty for an address that is given with one import
 */
public record PriceSource(String name, String url, Request request, Auth auth, Reply reply, Load load) {
    public static final String SKU = "{sku}";
    public static final String SKUS = "{skus}";
    public static final String SECRET = "{secret}";

    /**
     * What is sent to the address.
     *
     * @param body a JSON template, which makes the request a POST
     * @param headers each as {@code Name: value}
     * @param perRequest the most SKUs in one request
     */
    public record Request(@Nullable String body, List<String> headers, int perRequest) {
        public static final Request DEFAULT = new Request(null, List.of(), 1);

        public Request {
            headers = List.copyOf(headers);
        }
    }

    /**
     * Where the secret comes from, and how it may be sent.
     *
     * @param basic whether the secret is {@code user:password}, to be sent as Basic authentication
     * @param secretEnv the environment variable that holds it, or null for the keychain
     * @param allowHttp whether it may go to another computer without HTTPS
     */
    public record Auth(boolean basic, @Nullable String secretEnv, boolean allowHttp) {
        public static final Auth DEFAULT = new Auth(false, null, false);
    }

    /**
     * Where the values stand in a reply.
     *
     * @param items a JSON Pointer to the reply's list, or to its one item
     * @param sku a pointer within an item, as are {@code price} and {@code currency}; null is {@code /sku}, which a
     *     reply of one object may leave out
     * @param scale for prices in minor units, their decimal places: a number, or a pointer within an item
     * @param pageSize the most items that one reply holds, if that is known
     */
    public record Reply(
            String items,
            @Nullable String sku,
            String price,
            @Nullable String currency,
            @Nullable String scale,
            List<ReplyRule> rules,
            @Nullable Integer pageSize) {
        public static final Reply DEFAULT = new Reply("", null, "/price", "/currency", null, List.of(), null);

        public Reply {
            rules = List.copyOf(rules);
        }
    }

    /**
     * The most load that Lote puts on the service.
     *
     * @param lookups requests at once
     * @param rate requests a second
     */
    public record Load(int lookups, @Nullable Double rate, int timeoutSeconds) {
        public static final Load DEFAULT = new Load(10, null, 10);
    }

    /** One GET for each SKU, answered with {@code /price} and {@code /currency}. */
    public static PriceSource ofUrl(String template) {
        return ofUrl("", template);
    }

    public static PriceSource ofUrl(String name, String template) {
        return new PriceSource(name, template, Request.DEFAULT, Auth.DEFAULT, Reply.DEFAULT, Load.DEFAULT);
    }

    public PriceSource withSecretEnv(@Nullable String variable) {
        return new PriceSource(name, url, request, new Auth(auth.basic, variable, auth.allowHttp), reply, load);
    }

    /** With another address, and its body and each header changed. */
    public PriceSource withTexts(String address, UnaryOperator<String> change) {
        Request changed = new Request(
                request.body == null ? null : change.apply(request.body),
                request.headers.stream().map(change).toList(),
                request.perRequest);
        return new PriceSource(name, address, changed, auth, reply, load);
    }

    public boolean needsSecret() {
        return auth.basic || sends(SECRET) || request.headers.stream().anyMatch(header -> header.contains(SECRET));
    }

    /** Whether a placeholder stands in the address or the body. */
    public boolean sends(String placeholder) {
        return url.contains(placeholder) || (request.body != null && request.body.contains(placeholder));
    }

    /** What is recorded with each price. */
    public String label() {
        return name.isEmpty() ? withoutCredentials(AddressKeys.shown(this)) : name;
    }

    /** An address without the parts that may hold a credential: its query, its fragment and its user. */
    public static String withoutCredentials(String address) {
        return address.replaceFirst("(?s)[?#].*", "").replaceFirst("//[^/]*@", "//");
    }

    public long requestsFor(long rows) {
        return (rows + request.perRequest - 1) / request.perRequest;
    }

    /** How long the lookups take if every request takes {@code latency}. */
    public Duration durationFor(long rows, Duration latency) {
        long requests = requestsFor(rows);
        Duration pooled = latency.multipliedBy((requests + load.lookups - 1) / load.lookups);
        Duration paced = load.rate == null ? Duration.ZERO : Duration.ofMillis(Math.round(requests * 1000 / load.rate));
        return pooled.compareTo(paced) > 0 ? pooled : paced;
    }
}
