package app.lote.remote.http;

import java.net.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import okhttp3.ConnectionSpec;
import okhttp3.OkHttpClient;
import okhttp3.Response;

/** The settings that every client of another's service shares. */
public final class HttpClients {
    private static final Pattern LOOPBACK = Pattern.compile(
            "(?i)https?://(localhost|127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}|\\[::1])(:\\d+)?([/?]|$)");
    private static final String HIDDEN_RETRY_AFTER = "Lote-Retry-After";

    private HttpClients() {}

    /** For calls that may be redirected to any host. It leaves {@code Retry-After} to the caller. */
    public static OkHttpClient.Builder builder() {
        return TrustedCertificates.addTo(withoutCertificates());
    }

    private static OkHttpClient.Builder withoutCertificates() {
        return new OkHttpClient.Builder()
                .addNetworkInterceptor(chain -> hideRetryAfter(chain.proceed(chain.request())))
                .addInterceptor(chain -> restoreRetryAfter(chain.proceed(chain.request())));
    }

    /** For calls to the host of that address. */
    public static OkHttpClient.Builder builderFor(String url, Duration timeout) {
        OkHttpClient.Builder builder = (isPlainHttp(url) ? withoutCertificates() : builder())
                // A redirect would carry a secret in any header but Authorization to another host.
                .followRedirects(false)
                // One limit on the whole call also ends a very slow reply, and is cheaper than one on each read.
                .callTimeout(timeout)
                .connectTimeout(Duration.ZERO)
                .readTimeout(Duration.ZERO)
                .writeTimeout(Duration.ZERO);
        if (isPlainHttp(url)) {
            // Otherwise the client loads the system's certificates, which slows every start.
            builder.connectionSpecs(List.of(ConnectionSpec.CLEARTEXT));
        }
        if (isThisComputer(url)) {
            // A proxy elsewhere cannot reach this computer, and should not be shown the request.
            builder.proxy(Proxy.NO_PROXY);
        }
        return builder;
    }

    public static boolean isPlainHttp(String url) {
        return url.regionMatches(true, 0, "http:", 0, 5);
    }

    public static boolean isThisComputer(String url) {
        return LOOPBACK.matcher(url).lookingAt();
    }

    /** OkHttp acts on Retry-After: it resends at once for 0, and throws for a huge number. It ignores 1. */
    private static Response hideRetryAfter(Response response) {
        String value = response.header(RetryAfter.HEADER);
        return value == null ? response : with(with(response, HIDDEN_RETRY_AFTER, value), RetryAfter.HEADER, "1");
    }

    private static Response restoreRetryAfter(Response response) {
        String value = response.header(HIDDEN_RETRY_AFTER);
        return value == null ? response : with(response, RetryAfter.HEADER, value);
    }

    /** The usual way to set a header throws for a value that is not ASCII, which a service may well send. */
    private static Response with(Response response, String name, String value) {
        return response.newBuilder()
                .headers(response.headers()
                        .newBuilder()
                        .removeAll(name)
                        .addUnsafeNonAscii(name, value)
                        .build())
                .build();
    }
}
