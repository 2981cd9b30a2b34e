package app.lote.remote.price;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.source.PriceSource;
import app.lote.remote.http.RetryAfter;
import app.lote.remote.secret.SecretMask;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.ProtocolException;
import java.net.Proxy;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import javax.net.ssl.SSLPeerUnverifiedException;
import okhttp3.Call;
import okhttp3.ConnectionPool;
import okhttp3.ConnectionSpec;
import okhttp3.HttpUrl;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/**
 * Sends one request and says what came of it. No exception and no exception's text leaves this class: either may hold
 * the secret.
 */
final class PriceClient implements AutoCloseable {
    private static final Pattern LOOPBACK = Pattern.compile("https?://(localhost|127(\\.\\d+){3}|\\[::1])([:/?]|$)");

    private final PriceSource source;
    private final Clock clock;
    private final RequestFactory requests;
    private final SecretMask mask;
    private final ReplyReader replies;
    private final OkHttpClient http;

    /** The calls under way, each with whether it has reached the service. */
    private final Map<Call, Boolean> calls = new ConcurrentHashMap<>();

    private volatile boolean closed;

    /** Sees a reply before it is read. */
    @FunctionalInterface
    interface Observer {
        void saw(Response response) throws IOException;
    }

    PriceClient(PriceSource source, @Nullable String secret, Clock clock) {
        this.source = source;
        this.clock = clock;
        requests = new RequestFactory(source, requireNonNullElse(secret, ""));
        mask = new SecretMask(requireNonNullElse(secret, ""));
        replies = new ReplyReader(source, mask);
        OkHttpClient.Builder builder = new OkHttpClient.Builder()
                .connectionPool(new ConnectionPool(source.lookups(), 1, TimeUnit.MINUTES))
                // A redirect would carry a secret in any header but Authorization to another host.
                .followRedirects(false)
                // One limit on the whole call also ends a reply that drips, and is cheaper than one on each read.
                .callTimeout(Duration.ofSeconds(source.timeoutSeconds()))
                .connectTimeout(Duration.ZERO)
                .readTimeout(Duration.ZERO)
                .writeTimeout(Duration.ZERO)
                .addNetworkInterceptor(this::onConnection);
        if (source.url().startsWith("http:")) {
            // Otherwise the client loads the system's certificates, which slows every start.
            builder.connectionSpecs(List.of(ConnectionSpec.CLEARTEXT));
        }
        if (LOOPBACK.matcher(source.url()).lookingAt()) {
            // A proxy elsewhere cannot reach this computer, and should not be shown the request.
            builder.proxy(Proxy.NO_PROXY);
        }
        http = builder.build();
    }

    RequestFactory requests() {
        return requests;
    }

    SecretMask mask() {
        return mask;
    }

    LookupOutcome ask(List<String> skus, Observer observer) {
        Call call = http.newCall(requests.of(skus));
        calls.put(call, false);
        if (closed) {
            call.cancel();
        }
        try (Response response = call.execute()) {
            observer.saw(response);
            return outcomeOf(skus, response);
        } catch (IOException e) {
            return outcomeOf(e, calls.getOrDefault(call, false));
        } finally {
            calls.remove(call);
        }
    }

    @Override
    public void close() {
        closed = true;
        calls.keySet().forEach(Call::cancel);
        http.connectionPool().evictAll();
    }

    private Response onConnection(Interceptor.Chain chain) throws IOException {
        calls.put(chain.call(), true);
        Response response = chain.proceed(chain.request());
        // OkHttp acts on this header for these two: it sends again at once for 0, and throws for a huge number.
        return response.code() == 503 || response.code() == 408
                ? response.newBuilder().removeHeader("Retry-After").build()
                : response;
    }

    private LookupOutcome outcomeOf(List<String> skus, Response response) throws IOException {
        int status = response.code();
        return switch (status) {
            case 301, 302, 303, 307, 308 -> redirect(response);
            case 401, 403 ->
                LookupOutcome.fatal(
                        Reason.UNAUTHORIZED,
                        source.needsSecret() ? "price.stop.unauthorized" : "price.stop.wants-key",
                        source.label(),
                        status);
            case 407 -> LookupOutcome.fatal(Reason.BAD_SOURCE, "price.stop.proxy");
            case 429 -> new LookupOutcome.Throttled(RetryAfter.of(response.headers(), clock));
            case 502, 503, 504 -> LookupOutcome.failed(LookupOutcome.Kind.DOWN, "price.fault.status", status);
            default -> replies.read(skus, status, response.body().byteStream());
        };
    }

    private LookupOutcome redirect(Response response) {
        String location = requireNonNullElse(response.header("Location"), "");
        HttpUrl target = response.request().url().resolve(location);
        String shown = PriceSource.withoutCredentials(mask.hide(target == null ? location : target.toString()));
        return LookupOutcome.fatal(Reason.BAD_SOURCE, "price.stop.redirect", source.label(), mask.quote(shown));
    }

    private LookupOutcome outcomeOf(IOException e, boolean reached) {
        if (isAboutCertificate(e)) {
            return LookupOutcome.fatal(Reason.BAD_SOURCE, "price.stop.certificate", source.label());
        }
        if (e instanceof UnknownHostException) {
            return LookupOutcome.failed(LookupOutcome.Kind.UNREACHABLE, "price.fault.unknown-host");
        }
        if (!reached || e instanceof ConnectException || e instanceof NoRouteToHostException) {
            return LookupOutcome.failed(LookupOutcome.Kind.UNREACHABLE, "price.fault.no-connection");
        }
        if (e instanceof InterruptedIOException) {
            return LookupOutcome.failed(LookupOutcome.Kind.OTHER, "price.fault.timeout", source.timeoutSeconds());
        }
        return e instanceof ProtocolException
                ? LookupOutcome.failed(LookupOutcome.Kind.OTHER, "price.fault.broken")
                : LookupOutcome.failed(LookupOutcome.Kind.DROPPED, "price.fault.dropped");
    }

    private static boolean isAboutCertificate(@Nullable Throwable e) {
        return e != null
                && (e instanceof CertificateException
                        || e instanceof SSLPeerUnverifiedException
                        || isAboutCertificate(e.getCause()));
    }
}
