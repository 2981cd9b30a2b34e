package app.lote.remote.price;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.source.PriceSource;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.Threads;
import app.lote.text.Message;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;

/** A price service on loopback that knows every SKU, slow enough for a newcomer to stop the demo midway. */
public final class DemoPriceService implements AutoCloseable {
    private static final Duration LATENCY = Duration.ofMillis(35);
    private static final String PATH = "/prices/";

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("demo-prices"));

    private DemoPriceService(HttpServer server) {
        this.server = server;
    }

    public static DemoPriceService start() {
        return start(LATENCY);
    }

    public static DemoPriceService start(Duration latency) {
        // Headers and body leave in two packets, and the second would wait 40 ms for the first one's acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            DemoPriceService service = new DemoPriceService(
                    HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0));
            service.server.setExecutor(service.threads);
            service.server.createContext(PATH, exchange -> answer(exchange, latency));
            service.server.start();
            return service;
        } catch (IOException e) {
            throw new Failure(Reason.UNAVAILABLE, Message.of("price.stop.demo"), e);
        }
    }

    public PriceSource source() {
        String url = "http://localhost:" + server.getAddress().getPort() + PATH + PriceSource.SKU;
        return PriceSource.ofUrl("demo", url);
    }

    /** From 4.90 to 499.90, and the same in every run. */
    public static BigDecimal priceOf(String sku) {
        return BigDecimal.valueOf(490 + 100L * new Random(sku.hashCode()).nextInt(496), 2);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
    }

    private static void answer(HttpExchange exchange, Duration latency) throws IOException {
        try (exchange) {
            LockSupport.parkNanos(latency.toNanos());
            String sku = exchange.getRequestURI().getPath().substring(PATH.length());
            byte[] reply = ("{\"sku\":\"" + RequestTemplate.jsonEscaped(sku) + "\",\"price\":" + priceOf(sku) + "}")
                    .getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, reply.length);
            exchange.getResponseBody().write(reply);
        }
    }
}
