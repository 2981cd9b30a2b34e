package app.lote.model.source;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to ask one service for prices and how to read its replies. Templates take {@code {sku}}, {@code {skus}} and
 * {@code {secret}}; the secret itself is never here.
 *
 * @param name empty for an address that is given with one import
 * @param body a JSON template, which makes the request a POST
 * @param headers each as {@code Name: value}
 * @param basic whether the secret is {@code user:password}, to be sent as Basic authentication
 * @param allowHttp whether the secret may go to another computer without HTTPS
 * @param items a JSON Pointer to the reply's list, or to its one item
 * @param sku a pointer within an item, as are {@code price} and {@code currency}; null is {@code /sku}, which a reply
 *     of one object may leave out
 * @param scale for prices in minor units, their decimal places: a number, or a pointer within an item
 * @param pageSize the most items that one reply holds, if that is known
 * @param lookups requests at once
 * @param rate requests a second
 */
public record PriceSource(
        String name,
        String url,
        @Nullable String body,
        List<String> headers,
        boolean basic,
        @Nullable String secretEnv,
        boolean allowHttp,
        String items,
        @Nullable String sku,
        String price,
        @Nullable String currency,
        @Nullable String scale,
        List<ReplyRule> rules,
        @Nullable Integer pageSize,
        int perRequest,
        int lookups,
        @Nullable Double rate,
        int timeoutSeconds) {

    public static final String SKU = "{sku}";
    public static final String SKUS = "{skus}";
    public static final String SECRET = "{secret}";

    public PriceSource {
        headers = List.copyOf(headers);
        rules = List.copyOf(rules);
    }

    /** One GET for each SKU, answered with {@code /price} and {@code /currency}. */
    public static PriceSource ofUrl(String template) {
        return builder().url(template).build();
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        return builder()
                .name(name)
                .url(url)
                .body(body)
                .headers(headers)
                .basic(basic)
                .secretEnv(secretEnv)
                .allowHttp(allowHttp)
                .items(items)
                .sku(sku)
                .price(price)
                .currency(currency)
                .scale(scale)
                .rules(rules)
                .pageSize(pageSize)
                .perRequest(perRequest)
                .lookups(lookups)
                .rate(rate)
                .timeoutSeconds(timeoutSeconds);
    }

    public boolean needsSecret() {
        return basic || sends(SECRET) || headers.stream().anyMatch(header -> header.contains(SECRET));
    }

    /** Whether a placeholder stands in the address or the body. */
    public boolean sends(String placeholder) {
        return url.contains(placeholder) || (body != null && body.contains(placeholder));
    }

    /** What is recorded with each price. */
    public String label() {
        return name.isEmpty() ? withoutCredentials(url) : name;
    }

    /** An address without the parts that may hold a credential: its query, its fragment and its user. */
    public static String withoutCredentials(String address) {
        return address.replaceFirst("(?s)[?#].*", "").replaceFirst("//[^/]*@", "//");
    }

    public long requestsFor(long rows) {
        return (rows + perRequest - 1) / perRequest;
    }

    /** How long the lookups take if every request takes {@code latency}. */
    public Duration durationFor(long rows, Duration latency) {
        long requests = requestsFor(rows);
        Duration pooled = latency.multipliedBy((requests + lookups - 1) / lookups);
        Duration paced = rate == null ? Duration.ZERO : Duration.ofMillis(Math.round(requests * 1000 / rate));
        return pooled.compareTo(paced) > 0 ? pooled : paced;
    }

    /** Starts with the defaults. */
    public static final class Builder {
        private String name = "";
        private String url = "";
        private @Nullable String body;
        private List<String> headers = List.of();
        private boolean basic;
        private @Nullable String secretEnv;
        private boolean allowHttp;
        private String items = "";
        private @Nullable String sku;
        private String price = "/price";
        private @Nullable String currency = "/currency";
        private @Nullable String scale;
        private List<ReplyRule> rules = List.of();
        private @Nullable Integer pageSize;
        private int perRequest = 1;
        private int lookups = 10;
        private @Nullable Double rate;
        private int timeoutSeconds = 10;

        private Builder() {}

        public Builder name(String value) {
            name = value;
            return this;
        }

        public Builder url(String value) {
            url = value;
            return this;
        }

        public Builder body(@Nullable String value) {
            body = value;
            return this;
        }

        public Builder headers(List<String> value) {
            headers = value;
            return this;
        }

        public Builder basic(boolean value) {
            basic = value;
            return this;
        }

        public Builder secretEnv(@Nullable String value) {
            secretEnv = value;
            return this;
        }

        public Builder allowHttp(boolean value) {
            allowHttp = value;
            return this;
        }

        public Builder items(String value) {
            items = value;
            return this;
        }

        public Builder sku(@Nullable String value) {
            sku = value;
            return this;
        }

        public Builder price(String value) {
            price = value;
            return this;
        }

        public Builder currency(@Nullable String value) {
            currency = value;
            return this;
        }

        public Builder scale(@Nullable String value) {
            scale = value;
            return this;
        }

        public Builder rules(List<ReplyRule> value) {
            rules = value;
            return this;
        }

        public Builder pageSize(@Nullable Integer value) {
            pageSize = value;
            return this;
        }

        public Builder perRequest(int value) {
            perRequest = value;
            return this;
        }

        public Builder lookups(int value) {
            lookups = value;
            return this;
        }

        public Builder rate(@Nullable Double value) {
            rate = value;
            return this;
        }

        public Builder timeoutSeconds(int value) {
            timeoutSeconds = value;
            return this;
        }

        public PriceSource build() {
            return new PriceSource(
                    name,
                    url,
                    body,
                    headers,
                    basic,
                    secretEnv,
                    allowHttp,
                    items,
                    sku,
                    price,
                    currency,
                    scale,
                    rules,
                    pageSize,
                    perRequest,
                    lookups,
                    rate,
                    timeoutSeconds);
        }
    }
}
