package app.lote.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A price service and a webhook receiver on loopback. It does not know SKUs that start with "X". */
public final class PriceServer implements AutoCloseable {
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<String, AtomicInteger> asked = new ConcurrentHashMap<>();
    private final Map<String, CompletableFuture<Void>> held = new ConcurrentHashMap<>();
    private final List<Event> events = new CopyOnWriteArrayList<>();
    private volatile int status = 200;
    private volatile boolean knowsAll;
    private volatile String token;

    public record Event(Headers headers, String body) {}

    public PriceServer() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/prices/", this::price);
        server.createContext("/events", this::receive);
        server.setExecutor(threads);
        server.start();
    }

    public static BigDecimal priceOf(String sku) {
        return BigDecimal.valueOf(101 + Math.floorMod(sku.hashCode() * 31, 9000), 2)
                .stripTrailingZeros();
    }

    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public String template() {
        return address() + "/prices/{sku}";
    }

    public Pricing pricing() {
        return Pricing.from(PriceSource.ofUrl(template()), false);
    }

    public void holdReplyTo(String sku) {
        held.put(sku, new CompletableFuture<>());
    }

    public void releaseReplies() {
        held.values().forEach(reply -> reply.complete(null));
    }

    public void answerWith(int everyStatus) {
        status = everyStatus;
    }

    public void learnAllSkus() {
        knowsAll = true;
    }

    public void require(String bearerToken) {
        token = bearerToken;
    }

    public boolean wasAskedFor(String sku) {
        return asked.containsKey(sku);
    }

    public int requests() {
        return asked.values().stream().mapToInt(AtomicInteger::get).sum();
    }

    public List<Event> events() {
        return events;
    }

    @Override
    public void close() {
        releaseReplies();
        server.stop(0);
        threads.shutdown();
    }

    private void price(HttpExchange exchange) throws IOException {
        String sku = exchange.getRequestURI().getPath().substring("/prices/".length());
        asked.computeIfAbsent(sku, key -> new AtomicInteger()).incrementAndGet();
        held.getOrDefault(sku, CompletableFuture.completedFuture(null)).join();
        int code = sku.startsWith("X") && !knowsAll && status == 200 ? 404 : status;
        if (token != null
                && !("Bearer " + token).equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
            code = 401;
        }
        String quote = "{\"sku\":\"" + sku + "\",\"price\":" + priceOf(sku).toPlainString() + ",\"currency\":\"EUR\"}";
        reply(exchange, code, code == 200 ? quote : "{}");
    }

    private void receive(HttpExchange exchange) throws IOException {
        int code = status;
        events.add(new Event(
                exchange.getRequestHeaders(),
                new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
        reply(exchange, code, "{}");
    }

    private static void reply(HttpExchange exchange, int code, String json) throws IOException {
        try (exchange) {
            byte[] bytes = json.getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(code, bytes.length);
            exchange.getResponseBody().write(bytes);
        }
    }
}
