package app.lote.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.Threads;
import app.lote.text.Message;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;

/** The HTTP server: on the loopback address only, for those who have the token, and never for a web page. */
final class LocalApi implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(LocalApi.class.getName());
    private static final byte[] LOOPBACK = {127, 0, 0, 1};
    /** Any other host name means DNS rebinding: a web page whose own name resolves to this computer. */
    private static final Pattern OWN_NAME = Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost)(:\\d+)?");

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("api"));
    private final byte[] token;
    private final ImportRoutes routes;

    LocalApi(int port, String token, ImportRoutes routes) {
        this.token = token.getBytes(UTF_8);
        this.routes = routes;
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(LOOPBACK), port), 0);
        } catch (IOException e) {
            throw new Failure(Reason.INVALID, Message.of("core.api.port-taken", Integer.toString(port)), e);
        }
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
    }

    private void handle(HttpExchange exchange) throws IOException {
        ApiCall call = new ApiCall(exchange);
        Headers headers = exchange.getRequestHeaders();
        try {
            if (comesFromAPage(headers)) {
                call.refuse(403, "forbidden", Message.of("core.api.cross-site"));
            } else if (!hasToken(headers)) {
                exchange.getResponseHeaders().set("WWW-Authenticate", "Bearer");
                call.refuse(401, "unauthorized", Message.of("core.api.bad-token"));
            } else {
                routes.answer(call);
            }
        } catch (Failure e) {
            call.refuse(statusOf(e.reason()), e.reason().key(), e.message());
        } catch (RuntimeException | Error e) {
            LOG.log(Level.SEVERE, "The HTTP API met an unexpected error", e);
            call.refuse(500, Reason.INTERNAL.key(), Message.of("core.api.unexpected"));
        }
        exchange.close();
    }

    private static boolean comesFromAPage(Headers headers) {
        String site = headers.getFirst("Sec-Fetch-Site");
        String host = headers.getFirst("Host");
        return headers.containsKey("Origin")
                || (site != null && !site.equals("none"))
                || (host != null && !OWN_NAME.matcher(host).matches());
    }

    private boolean hasToken(Headers headers) {
        String[] words =
                requireNonNullElse(headers.getFirst("Authorization"), "").split(" +", 2);
        return words.length == 2
                && words[0].equalsIgnoreCase("Bearer")
                && MessageDigest.isEqual(token, words[1].strip().getBytes(UTF_8));
    }

    private static int statusOf(Reason reason) {
        return switch (reason) {
            case INVALID, BAD_FILE -> 400;
            case NOT_FOUND -> 404;
            case CONFLICT -> 409;
            case TOO_LARGE -> 413;
            case DISK_FULL -> 507;
            default -> 500;
        };
    }
}
