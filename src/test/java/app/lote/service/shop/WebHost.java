package app.lote.service.shop;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.support.Threads;
import app.lote.testing.shop.MockShop;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;

/** Stands in front of a mock shop, as a web host does, and may delay, alter or fail what is posted. */
public final class WebHost implements AutoCloseable {
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("web-host"));
    private final HttpServer server;
    private final MockShop shop;
    private final UnaryOperator<String> filter;

    /** The filter gives the body that the shop is to get, or null for status 500. */
    public WebHost(MockShop shop, UnaryOperator<String> filter) throws IOException {
        this.shop = shop;
        this.filter = filter;
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String body = filter.apply(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            if (body == null) {
                exchange.sendResponseHeaders(500, -1);
                return;
            }
            HttpRequest request = HttpRequest.newBuilder(URI.create(shop.address() + exchange.getRequestURI()))
                    .method(exchange.getRequestMethod(), HttpRequest.BodyPublishers.ofString(body))
                    .header("Authorization", exchange.getRequestHeaders().getFirst("Authorization"))
                    .build();
            HttpResponse<byte[]> reply = client.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray())
                    .join();
            exchange.getResponseHeaders().putAll(reply.headers().map());
            exchange.sendResponseHeaders(reply.statusCode(), reply.body().length);
            exchange.getResponseBody().write(reply.body());
        }
    }
}
