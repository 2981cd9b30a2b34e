package app.lote.remote.price;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.source.AddressKeys;
import app.lote.model.source.PriceSource;
import app.lote.remote.http.CallFailed;
import app.lote.remote.http.HttpCalls;
import app.lote.remote.http.HttpClients;
import app.lote.remote.http.RetryAfter;
import app.lote.remote.http.ShopifyToken;
import app.lote.remote.secret.SecretMask;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import okhttp3.ConnectionPool;
import okhttp3.HttpUrl;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/**
 * Sends one request and says what came of it. No exception and no exception's text leaves this class: either may hold
 * the secret.
 */
final class PriceClient implements AutoCloseable {
    private static final Duration LONGEST_THROTTLE = Duration.ofMinutes(5);

    private final PriceSource source;
    private final VendorApi api;
    private final Clock clock;
    private final RequestFactory requests;
    private final SecretMask mask;
    private final ReplyReader replies;
    private final HttpCalls calls;
    private final @Nullable ShopifyToken token;

    /** Sees a reply before it is read. */
    @FunctionalInterface
    interface Observer {
        void saw(Response response) throws IOException;
    }

    PriceClient(PriceSource source, @Nullable String secret, Clock clock) {
        // An import holds a copy of its source, which may have been checked by an older version.
        SourceCheck.requireEncryption(source, Reason.BAD_SOURCE);
        this.source = source;
        this.clock = clock;
        api = VendorApi.of(source);
        requests = new RequestFactory(source, requireNonNullElse(secret, ""));
        mask = new SecretMask(requireNonNullElse(secret, ""), AddressKeys.in(source));
        replies = new ReplyReader(source, mask);
        calls = new HttpCalls(HttpClients.builderFor(
                        source.url(), Duration.ofSeconds(source.load().timeoutSeconds()))
                .connectionPool(new ConnectionPool(source.load().lookups(), 1, TimeUnit.MINUTES)));
        token = api == VendorApi.SHOPIFY && secret != null
                ? new ShopifyToken(calls, source.url(), secret, clock)
                : null;
    }

    RequestFactory requests() {
        return requests;
    }

    SecretMask mask() {
        return mask;
    }

    LookupOutcome ask(List<String> skus, Observer observer) {
        try {
            return token == null ? send(requests.of(skus), skus, observer) : sendWith(token, skus, observer);
        } catch (CallFailed failed) {
            return outcomeOf(failed);
        } catch (ShopifyToken.Refused refused) {
            return outcomeOf(refused);
        }
    }

    @Override
    public void close() {
        calls.close();
    }

    private LookupOutcome send(Request request, List<String> skus, Observer observer) throws CallFailed {
        return calls.send(request, response -> {
            observer.saw(response);
            return outcomeOf(skus, response);
        });
    }

    /** Shopify can revoke a token before it expires, so a refused request is tried once more with a new token. */
    private LookupOutcome sendWith(ShopifyToken tokens, List<String> skus, Observer observer)
            throws CallFailed, ShopifyToken.Refused {
        Request.Builder request = requests.of(skus).newBuilder();
        String used = tokens.get();
        LookupOutcome outcome = send(request.header(ShopifyToken.HEADER, used).build(), skus, observer);
        return outcome instanceof LookupOutcome.Fatal && tokens.discard(used)
                ? send(request.header(ShopifyToken.HEADER, tokens.get()).build(), skus, observer)
                : outcome;
    }

    private LookupOutcome outcomeOf(ShopifyToken.Refused refused) {
        int status = refused.status();
        return switch (status) {
            case 401, 403 -> new LookupOutcome.Fatal(unauthorized(status));
            case 402 -> LookupOutcome.fatal(Reason.UNAUTHORIZED, "price.stop.unpaid", source.label());
            case 429 -> new LookupOutcome.Throttled(null);
            default ->
                status >= 500
                        ? LookupOutcome.failed(LookupOutcome.Kind.DOWN, "price.fault.status", status)
                        : LookupOutcome.fatal(Reason.BAD_SOURCE, "price.stop.wrong-address", source.label());
        };
    }

    private LookupOutcome outcomeOf(List<String> skus, Response response) throws IOException {
        int status = response.code();
        return switch (status) {
            case 301, 302, 303, 307, 308 -> refused(status, redirect(response));
            case 401 -> new LookupOutcome.Fatal(unauthorized(status));
            case 402 -> LookupOutcome.fatal(Reason.UNAUTHORIZED, "price.stop.unpaid", source.label());
            // A firewall before the service gives this for a SKU that looks like an attack.
            case 403 -> refused(status, unauthorized(status));
            case 407 -> LookupOutcome.fatal(Reason.BAD_SOURCE, "price.stop.proxy");
            case 429 ->
                new LookupOutcome.Throttled(
                        RetryAfter.of(response.headers(), clock, LONGEST_THROTTLE, api.resetHeader()));
            case 502, 503, 504 -> LookupOutcome.failed(LookupOutcome.Kind.DOWN, "price.fault.status", status);
            default -> replies.read(skus, status, response.body().byteStream());
        };
    }

    private static LookupOutcome refused(int status, Failure ifForAll) {
        return LookupOutcome.refused(Message.of("price.fault.status", status), ifForAll);
    }

    private Failure unauthorized(int status) {
        if (status == 401 && api == VendorApi.WOOCOMMERCE && HttpClients.isPlainHttp(source.url())) {
            return Failure.of(Reason.UNAUTHORIZED, "price.stop.needs-https", source.label());
        }
        String code = source.needsSecret() ? "price.stop.unauthorized" : "price.stop.wants-key";
        return Failure.of(Reason.UNAUTHORIZED, code, source.label(), status);
    }

    private Failure redirect(Response response) {
        String location = requireNonNullElse(response.header("Location"), "");
        HttpUrl asked = response.request().url();
        HttpUrl target = asked.resolve(location);
        // With plain permalinks, WordPress takes the API's path for a page's and adds the slash that those end in.
        if (api.isWordPress() && target != null && target.encodedPath().equals(asked.encodedPath() + "/")) {
            return Failure.of(Reason.BAD_SOURCE, "price.stop.permalinks", source.label());
        }
        String shown = PriceSource.withoutCredentials(mask.hide(target == null ? location : target.toString()));
        return Failure.of(Reason.BAD_SOURCE, "price.stop.redirect", source.label(), mask.quote(shown));
    }

    private LookupOutcome outcomeOf(CallFailed failed) {
        return switch (failed.kind()) {
            case CERTIFICATE -> LookupOutcome.fatal(Reason.BAD_SOURCE, "price.stop.certificate", source.label());
            case UNREACHABLE -> new LookupOutcome.Failed(LookupOutcome.Kind.UNREACHABLE, failed.why(), null);
            case DROPPED -> new LookupOutcome.Failed(LookupOutcome.Kind.DROPPED, failed.why(), null);
            case OTHER -> new LookupOutcome.Failed(LookupOutcome.Kind.OTHER, failed.why(), null);
        };
    }
}
