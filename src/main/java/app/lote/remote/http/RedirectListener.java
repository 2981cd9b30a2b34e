package app.lote.remote.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import app.lote.support.Threads;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import okhttp3.HttpUrl;
import org.jsoup.nodes.Entities;

/**
 * Waits on loopback for the one redirect by which a browser brings back a service's answer. Only a request with the
 * random state counts. Its query may hold a secret, so it is never logged, and the browser is sent on to a page without it.
 */
public final class RedirectListener implements AutoCloseable {
    private static final String ANSWER_PATH = "/answer";
    private static final String LAST_PATH = "/done";
    private static final int STATE_BYTES = 32;
    private static final int SECONDS_FOR_LAST_PAGE = 2;

    private final String state = randomState();
    private final String lastWords;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("redirect"));
    private final CompletableFuture<Optional<HttpUrl>> answer = new CompletableFuture<>();
    private final CompletableFuture<Boolean> lastPageSent = new CompletableFuture<>();

    /** {@code lastWords} are what the browser shows in the end. */
    public RedirectListener(String lastWords) {
        this.lastWords = lastWords;
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    /** Where the service is to send the browser. */
    public HttpUrl address() {
        return root().encodedPath(ANSWER_PATH).addQueryParameter("state", state).build();
    }

    /** The address that the browser asked for. Empty once that time has passed, or after {@link #stopWaiting}. */
    public Optional<HttpUrl> await(Duration limit) {
        return answer.completeOnTimeout(Optional.empty(), limit.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** From any thread. It changes nothing if the answer has come. */
    public void stopWaiting() {
        answer.complete(Optional.empty());
    }

    /** A browser that has brought the answer gets a moment to fetch its last page. */
    @Override
    public void close() {
        stopWaiting();
        if (answer.join().isPresent()) {
            lastPageSent
                    .completeOnTimeout(false, SECONDS_FOR_LAST_PAGE, TimeUnit.SECONDS)
                    .join();
        }
        server.stop(0);
        threads.shutdown();
    }

    private void handle(HttpExchange exchange) throws IOException {
        HttpUrl asked =
                root().encodedQuery(exchange.getRequestURI().getRawQuery()).build();
        String path = exchange.getRequestMethod().equals("GET")
                ? exchange.getRequestURI().getPath()
                : "";
        boolean lastPage =
                LAST_PATH.equals(path) && answer.getNow(Optional.empty()).isPresent();
        try (exchange) {
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            exchange.getResponseHeaders().set("Referrer-Policy", "no-referrer");
            if (lastPage) {
                sendLastPage(exchange);
            } else if (ANSWER_PATH.equals(path) && hasState(asked) && answer.complete(Optional.of(asked))) {
                exchange.getResponseHeaders().set("Location", LAST_PATH);
                exchange.sendResponseHeaders(303, -1);
            } else {
                exchange.sendResponseHeaders(404, -1);
            }
        }
        if (lastPage) {
            lastPageSent.complete(true);
        }
    }

    private boolean hasState(HttpUrl asked) {
        return MessageDigest.isEqual(
                state.getBytes(UTF_8),
                requireNonNullElse(asked.queryParameter("state"), "").getBytes(UTF_8));
    }

    private void sendLastPage(HttpExchange exchange) throws IOException {
        byte[] page = """
                <!DOCTYPE html><meta name="color-scheme" content="light dark"><title>Lote</title>
                <p style="font: 1.25em system-ui; margin: 30vh 2em; text-align: center">%s</p>
                """.formatted(Entities.escape(lastWords)).getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
        exchange.sendResponseHeaders(200, page.length);
        exchange.getResponseBody().write(page);
    }

    private HttpUrl.Builder root() {
        return new HttpUrl.Builder()
                .scheme("http")
                .host(server.getAddress().getAddress().getHostAddress())
                .port(server.getAddress().getPort());
    }

    private static String randomState() {
        byte[] bytes = new byte[STATE_BYTES];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
