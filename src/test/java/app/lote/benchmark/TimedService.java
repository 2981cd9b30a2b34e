package app.lote.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A price service on loopback that takes a set time for each request, and perhaps only so many a second. */
final class TimedService implements AutoCloseable {
    private static final int USUAL_MILLIS = 10;
    private static final int SLOW_MILLIS = 500;

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final LookupWorkload work;
    private long first;
    private long last;
    private long secondBegan;
    private int inThisSecond;
    private long busyMillis;

    TimedService(LookupWorkload work) throws IOException {
        this.work = work;
        server.createContext("/", this::answer);
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** From the first request to the last reply, over the least that the latency and the rate allow. */
    synchronized double ratioToLimit(int lookups) {
        double least = Math.max(busyMillis / 1e3 / lookups, work.rate() == 0 ? 0 : (double) work.rows() / work.rate());
        return (last - first) / 1e9 / least;
    }

    @Override
    public void close() {
        server.stop(0);
        timer.shutdown();
    }

    private synchronized void answer(HttpExchange exchange) {
        long now = System.nanoTime();
        first = first == 0 ? now : first;
        if (now - secondBegan >= 1_000_000_000L) {
            secondBegan = now;
            inThisSecond = 0;
        }
        if (work.rate() > 0 && ++inThisSecond > work.rate()) {
            exchange.getResponseHeaders().set("Retry-After", "1");
            reply(exchange, 429, "{}");
            return;
        }
        String skus = exchange.getRequestURI().getQuery().substring("skus=".length());
        String json = Stream.of(skus.split(","))
                .map(sku -> "{\"sku\":\"" + sku + "\",\"price\":9.9}")
                .collect(Collectors.joining(",", "[", "]"));
        int millis = Math.floorMod(skus.hashCode(), 100) < work.slowPercent() ? SLOW_MILLIS : USUAL_MILLIS;
        busyMillis += millis;
        timer.schedule(() -> reply(exchange, 200, json), millis, TimeUnit.MILLISECONDS);
    }

    private synchronized void reply(HttpExchange exchange, int status, String json) {
        try (exchange) {
            exchange.sendResponseHeaders(status, json.length());
            exchange.getResponseBody().write(json.getBytes(UTF_8));
            last = System.nanoTime();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
