package app.lote.remote.shop.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import app.lote.remote.connector.ShopOutage;
import app.lote.remote.http.CallFailed;
import app.lote.remote.http.HttpCalls;
import app.lote.remote.http.HttpClients;
import app.lote.remote.json.JsonNode;
import app.lote.remote.json.JsonScan;
import app.lote.support.Reason;
import app.lote.support.Threads;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import okhttp3.ConnectionPool;
import okhttp3.HttpUrl;
import okhttp3.Request;
import okhttp3.Response;

/** Sends a connector's requests, a few at once. */
public final class ShopHttp implements AutoCloseable {
    /** A slow host takes a minute for a batch, and giving up earlier would only lose the reply. */
    private static final Duration TIMEOUT = Duration.ofMinutes(2);

    /** Servers close an idle connection after 5 s. A write sent into a closed one would look like a lost reply. */
    private static final int IDLE_SECONDS = 3;

    private static final int MOST_BYTES = JsonScan.MOST_MEGABYTES * 1024 * 1024;

    private final String address;
    private final ShopErrors errors;
    private final HttpCalls calls;
    private final Semaphore slots;
    private final ExecutorService pool;
    private volatile String contact;
    private volatile boolean closed;

    public ShopHttp(String address, String secret, int atOnce, Clock clock) {
        this(address, secret, atOnce, clock, TIMEOUT);
    }

    public ShopHttp(String address, String secret, int atOnce, Clock clock, Duration timeout) {
        this.address = address;
        contact = HttpUrl.get(address).toString();
        errors = new ShopErrors(address, secret, clock);
        calls = new HttpCalls(HttpClients.builderFor(address, timeout)
                .connectionPool(new ConnectionPool(atOnce, IDLE_SECONDS, TimeUnit.SECONDS)));
        slots = new Semaphore(atOnce, true);
        pool = Executors.newFixedThreadPool(atOnce, Threads.named("shop-read"));
    }

    public HttpUrl.Builder url(String path) {
        return HttpUrl.get(address).newBuilder().addPathSegments(path);
    }

    /** Returns a reply of any status; {@link ShopErrors#requireSuccess} judges those that the connector has no rule for. */
    public ShopReply send(Request.Builder builder) {
        Request request = builder.header("Accept", "application/json")
                .header("Cache-Control", "no-cache")
                .header("User-Agent", "Lote (" + contact + ")")
                .build();
        boolean write = JsonBody.isWrite(request);
        slots.acquireUninterruptibly();
        try {
            return calls.send(request, response -> read(response, write));
        } catch (CallFailed failed) {
            throw exceptionOf(failed, write);
        } finally {
            slots.release();
        }
    }

    /** The link in {@code User-Agent}, by which a shop's host can tell whose requests these are. */
    public void useAsContact(HttpUrl link) {
        contact = link.toString();
    }

    public ShopErrors errors() {
        return errors;
    }

    public HttpCalls calls() {
        return calls;
    }

    public RuntimeException exceptionOf(CallFailed failed, boolean write) {
        if (closed) {
            return new CancellationException();
        }
        return switch (failed.kind()) {
            case CERTIFICATE -> errors.stop(Reason.BAD_SOURCE, "certificate");
            case UNREACHABLE -> new ShopOutage(ShopOutage.Kind.UNREACHABLE, failed.why(), null);
            case DROPPED, OTHER -> ShopErrors.unanswered(failed.why(), write);
        };
    }

    /** Reads in parallel, keeping the order. A reading must not call this again, or the pool could wait for itself. */
    public <A, T> List<T> readAll(List<A> arguments, Function<A, T> reading) {
        List<CompletableFuture<T>> futures = new ArrayList<>();
        try {
            arguments.forEach(
                    argument -> futures.add(CompletableFuture.supplyAsync(() -> reading.apply(argument), pool)));
            return futures.stream().map(CompletableFuture::join).toList();
        } catch (RejectedExecutionException poolIsClosed) {
            throw new CancellationException();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            futures.forEach(future -> future.cancel(false));
        }
    }

    @Override
    public void close() {
        closed = true;
        calls.close();
        pool.shutdown();
    }

    private ShopReply read(Response response, boolean write) throws IOException {
        byte[] bytes = response.body().byteStream().readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw write
                    ? ShopErrors.incomplete()
                    : errors.stop(Reason.BAD_SOURCE, "too-large", JsonScan.MOST_MEGABYTES);
        }
        HttpUrl redirect = response.isRedirect()
                ? response.request().url().resolve(requireNonNullElse(response.header("Location"), ""))
                : null;
        String text = new String(bytes, UTF_8);
        JsonNode body = EmbeddedJson.in(text);
        return new ShopReply(response.code(), response.headers(), body, body.isMissing() ? text : "", redirect);
    }
}
