package app.lote.remote.price;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.source.PriceSource;
import app.lote.model.source.Quote;
import app.lote.text.Message;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import okhttp3.Headers;
import okhttp3.MediaType;
import okhttp3.Request;
import okhttp3.RequestBody;
import org.jspecify.annotations.Nullable;

/** Makes a source's HTTP requests. */
final class RequestFactory {
    private final RequestTemplate url;
    private final @Nullable RequestTemplate body;
    private final Headers headers;
    private final String secret;
    private final boolean skuInPath;
    private final boolean commaJoined;
    private final boolean shopify;

    RequestFactory(PriceSource source, String secret) {
        this.secret = secret;
        url = new RequestTemplate(source.url());
        body = source.request().body() == null
                ? null
                : new RequestTemplate(source.request().body());
        headers = headersOf(source, secret);
        skuInPath = PriceSource.withoutCredentials(source.url()).contains("{sku");
        shopify = VendorApi.of(source) == VendorApi.SHOPIFY;
        commaJoined = source.url().contains(PriceSource.SKUS) || (body != null && body.joinsInJson() && !shopify);
    }

    /** Why a SKU cannot be sent, if so. In a path, "." and ".." name another address however they are escaped. */
    Optional<Quote> refusalOf(String sku) {
        boolean changesPath = skuInPath && (sku.equals(".") || sku.equals(".."));
        return sku.isEmpty() || changesPath
                ? Optional.of(new Quote.Unusable(Message.of("price.row.unsendable", sku)))
                : Optional.empty();
    }

    boolean mustGoAlone(String sku) {
        return commaJoined && sku.indexOf(',') >= 0;
    }

    Request of(List<String> skus) {
        Request.Builder request =
                new Request.Builder().url(url.asUrl(skus, secret)).headers(headers);
        if (body != null) {
            request.post(RequestBody.create(body.asJson(inBody(skus), secret).getBytes(UTF_8), (MediaType) null));
        }
        return request.build();
    }

    /** The request as a person reads it, secret and all. */
    String describe(List<String> skus) {
        StringBuilder text = new StringBuilder(body == null ? "GET " : "POST ").append(url.asUrl(skus, secret));
        headers.forEach(header ->
                text.append('\n').append(header.getFirst()).append(": ").append(header.getSecond()));
        return body == null ? text.toString() : text + "\n\n" + body.asJson(inBody(skus), secret);
    }

    /** Shopify takes all SKUs as one search. Each is quoted, so that none is read as search syntax. An archived product may have a live one's SKU. */
    private List<String> inBody(List<String> skus) {
        if (!shopify) {
            return skus;
        }
        return List.of(skus.stream()
                .map(sku -> "sku:\"" + sku.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
                .collect(Collectors.joining(" OR ", "(", ") AND -product_status:ARCHIVED")));
    }

    private static Headers headersOf(PriceSource source, String secret) {
        Headers.Builder headers =
                new Headers.Builder().add("Accept", "application/json").add("User-Agent", "Lote");
        if (VendorApi.of(source) == VendorApi.NUVEMSHOP) {
            // It asks for a link by which it can tell whose requests these are.
            String store = PriceSource.withoutCredentials(source.url()).replaceFirst("/products/sku/.*", "");
            headers.removeAll("User-Agent").addUnsafeNonAscii("User-Agent", "Lote (" + store + ")");
        }
        if (source.request().body() != null) {
            headers.add("Content-Type", "application/json");
        }
        if (source.auth().basic()) {
            headers.add("Authorization", "Basic " + Base64.getEncoder().encodeToString(secret.getBytes(UTF_8)));
        }
        for (String line : source.request().headers()) {
            String[] header = line.split(":", 2);
            String name = header[0].strip();
            // The checked form of add would put a refused value, secret included, into its exception.
            headers.removeAll(name).addUnsafeNonAscii(name, header[1].replace(PriceSource.SECRET, secret));
        }
        return headers.build();
    }
}
