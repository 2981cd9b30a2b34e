package app.lote.remote.shop.woocommerce;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.time.Instant;
import java.util.TreeSet;
import java.util.stream.Collectors;
import okhttp3.HttpUrl;
import okio.ByteString;

/**
 * Signs an address with one-legged OAuth 1.0a, for hosts that drop the Authorization header. WooCommerce would also
 * take the secret itself in the query, but the host would then write it to its access log.
 */
final class RequestSigner {
    private RequestSigner() {}

    static HttpUrl sign(String method, HttpUrl url, String secret, Instant now, String nonce) {
        String[] key = secret.split(":", 2);
        HttpUrl stamped = url.newBuilder()
                .addQueryParameter("oauth_consumer_key", key[0])
                .addQueryParameter("oauth_nonce", nonce)
                .addQueryParameter("oauth_signature_method", "HMAC-SHA256")
                .addQueryParameter("oauth_timestamp", Long.toString(now.getEpochSecond()))
                .build();
        String parameters = new TreeSet<>(stamped.queryParameterNames())
                .stream()
                        .map(name -> encoded(name) + "=" + encoded(String.valueOf(stamped.queryParameter(name))))
                        .collect(Collectors.joining("&"));
        String base = url.newBuilder().query(null).build().toString();
        String signature = ByteString.encodeUtf8(method + "&" + encoded(base) + "&" + encoded(parameters))
                .hmacSha256(ByteString.encodeUtf8(key[1] + "&"))
                .base64();
        return stamped.newBuilder()
                .addQueryParameter("oauth_signature", signature)
                .build();
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("%7E", "~");
    }
}
