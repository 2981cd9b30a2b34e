package app.lote.testing.shop;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopKind;
import app.lote.remote.connector.ShopConnector;
import app.lote.remote.shop.ShopConnectors;
import app.lote.support.Threads;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** A shop on loopback that sells in BRL. Each kind has its own API's traps; a test steers all kinds in the same way. */
public abstract class MockShop implements AutoCloseable {
    private static final Gson GSON = new GsonBuilder().serializeNulls().create();

    public final MockHost host = new MockHost();

    final NavigableMap<Long, MockItem> items = new TreeMap<>();
    volatile boolean readOnly;
    volatile boolean twoLocations;

    private final ShopKind kind;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("mock-shop"));
    private final Map<String, Long> products = new HashMap<>();
    /** Kept between requests, or listing a large shop would group it anew for each page. */
    private final NavigableMap<Long, List<MockItem>> grouped = new TreeMap<>();

    private final List<Write> writes = new ArrayList<>();
    private final List<Call> calls = new ArrayList<>();
    private final List<Long> beingWritten = new ArrayList<>();
    private long lastId = 100;
    private int underWay;
    private int mostAtOnce;
    private int clashes;
    private int throttles;
    private int failuresLeft;
    private Function<Call, Reply> failure = call -> new Reply(503, "");
    private int repliesToLose;
    private Runnable meanwhile = () -> {};
    private Runnable afterRequest = () -> {};
    private volatile CompletableFuture<Boolean> gate = CompletableFuture.completedFuture(true);

    /** One value that the shop took: the field is "price" or "stock". */
    public record Write(@Nullable String sku, String field, BigDecimal value) {}

    public record Call(String method, HttpUrl url, Headers headers, String body) {
        JsonElement json() {
            return JsonParser.parseString(body);
        }

        String query(String name, String otherwise) {
            String value = url.queryParameter(name);
            return value == null ? otherwise : value;
        }
    }

    /** A body that is a string is sent as it is, and any other as JSON. */
    record Reply(int status, Object body, Map<String, Object> headers) {
        Reply(int status, Object body) {
            this(status, body, Map.of());
        }
    }

    MockShop(ShopKind kind) {
        this.kind = kind;
        try {
            server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    public static MockShop of(ShopKind kind) {
        return switch (kind) {
            case WOOCOMMERCE -> new MockWooCommerce();
            case SHOPIFY -> new MockShopify();
            case NUVEMSHOP -> new MockNuvemshop();
            case DEMO -> throw new IllegalArgumentException("The demo shop needs no mock");
        };
    }

    /** As a user would paste it. */
    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public abstract String secret();

    public ShopConnection connection() {
        return ShopConnectors.connection(kind, address(), null);
    }

    public ShopConnector connect() {
        return ShopConnectors.open(connection(), secret(), Clock.systemUTC());
    }

    /** A plain product named "Product SKU". A null stock is not counted. */
    public synchronized MockItem add(String sku, String price, @Nullable Integer stock) {
        return put(new MockItem(++lastId, lastId, "Product " + sku, null, new BigDecimal(price)), sku, stock);
    }

    /** A variant of the product of that name, which is made if it is new. */
    public synchronized MockItem addVariant(
            String name, String option, @Nullable String sku, String price, @Nullable Integer stock) {
        long product = products.computeIfAbsent(name, any -> ++lastId);
        return put(new MockItem(++lastId, product, name, option, new BigDecimal(price)), sku, stock);
    }

    /** P1, P2 and so on, each at 10 with a stock of 5. */
    public void addMany(int count) {
        for (int number = 1; number <= count; number++) {
            add("P" + number, "10", 5);
        }
    }

    public synchronized MockItem item(String sku) {
        return items.values().stream()
                .filter(item -> sku.equals(item.sku))
                .findFirst()
                .orElseThrow();
    }

    public synchronized List<MockItem> items() {
        return List.copyOf(items.values());
    }

    public synchronized void remove(String sku) {
        items.remove(item(sku).id);
        grouped.clear();
    }

    public void makeKeyReadOnly() {
        readOnly = true;
    }

    /** Shopify and Nuvemshop then have the locations "1" and "2". */
    public void addSecondLocation() {
        twoLocations = true;
    }

    /** The next requests get that status and a page, and change nothing. */
    public synchronized void failNext(int requests, int status) {
        failNext(requests, status, "<html>Sorry</html>");
    }

    /** The next requests get that status and text. */
    public synchronized void failNext(int requests, int status, String text) {
        failuresLeft = requests;
        failure = call -> new Reply(status, text);
    }

    /** The next requests are throttled in this shop's own way. */
    public synchronized void throttleNext(int requests) {
        failuresLeft = requests;
        failure = this::throttled;
    }

    /** The next writes are applied, then {@code meanwhile} runs, and the connection closes without a reply. */
    public synchronized void loseReplies(int count, Runnable meanwhile) {
        repliesToLose = count;
        this.meanwhile = meanwhile;
    }

    /** Runs once the next request has its answer. */
    public synchronized void afterNextRequest(Runnable event) {
        afterRequest = event;
    }

    /** Writes arrive, and wait unapplied until {@link #releaseWrites}. */
    public void holdWrites() {
        gate = new CompletableFuture<>();
    }

    public void releaseWrites() {
        gate.complete(true);
    }

    public synchronized boolean isWriting() {
        return !beingWritten.isEmpty();
    }

    public synchronized List<Write> writes() {
        return List.copyOf(writes);
    }

    public synchronized List<Call> calls() {
        return List.copyOf(calls);
    }

    public synchronized int mostAtOnce() {
        return mostAtOnce;
    }

    /** How often two requests at once wrote to one product. */
    public synchronized int clashes() {
        return clashes;
    }

    /** How many requests went over the allowance. */
    public synchronized int throttles() {
        return throttles;
    }

    @Override
    public void close() {
        releaseWrites();
        server.stop(0);
        threads.shutdown();
    }

    abstract Reply answer(Call call);

    abstract Reply throttled(Call call);

    /** The ids of the items that a call writes to. */
    abstract List<Long> writtenBy(Call call);

    synchronized Reply overAllowance(Call call) {
        throttles++;
        return throttled(call);
    }

    void took(MockItem item, String field, BigDecimal value) {
        writes.add(new Write(item.sku, field, value));
        host.afterStoringValue();
    }

    void setStock(MockItem item, boolean atSecondLocation, int stock) {
        if (atSecondLocation) {
            item.secondStock = stock;
        } else {
            item.stock = stock;
        }
        took(item, "stock", BigDecimal.valueOf(stock));
    }

    /** The items of each product, by the product's id. */
    NavigableMap<Long, List<MockItem>> byProduct() {
        if (grouped.isEmpty()) {
            items.values()
                    .forEach(item -> grouped.computeIfAbsent(item.product, any -> new ArrayList<>())
                            .add(item));
        }
        return grouped;
    }

    /** Takes names and values in turn. */
    static Map<String, @Nullable Object> object(@Nullable Object... pairs) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int at = 0; at < pairs.length; at += 2) {
            object.put(String.valueOf(pairs[at]), pairs[at + 1]);
        }
        return object;
    }

    static @Nullable String text(@Nullable BigDecimal number) {
        return number == null ? null : number.toPlainString();
    }

    static List<Long> ids(String commaJoined) {
        return Arrays.stream(commaJoined.split(",")).map(Long::valueOf).toList();
    }

    private MockItem put(MockItem item, @Nullable String sku, @Nullable Integer stock) {
        item.sku = sku;
        item.stock = stock;
        items.put(item.id, item);
        grouped.clear();
        return item;
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Call call = new Call(
                    exchange.getRequestMethod(),
                    HttpUrl.get("http://127.0.0.1:" + server.getAddress().getPort() + exchange.getRequestURI()),
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            Set<Long> owners = begin(call);
            if (!owners.isEmpty()) {
                gate.join();
            }
            Reply reply = finish(call, owners);
            if (reply != null) {
                byte[] body = host.deliver(reply.body instanceof String page ? page : GSON.toJson(reply.body))
                        .getBytes(UTF_8);
                reply.headers.forEach(
                        (name, value) -> exchange.getResponseHeaders().add(name, value.toString()));
                exchange.sendResponseHeaders(reply.status, body.length);
                exchange.getResponseBody().write(body);
            }
        }
    }

    private synchronized Set<Long> begin(Call call) {
        calls.add(call);
        mostAtOnce = Math.max(mostAtOnce, ++underWay);
        Set<Long> owners = Set.copyOf(writtenBy(call).stream()
                .map(id -> items.containsKey(id) ? items.get(id).product : id)
                .toList());
        clashes += (int) owners.stream().filter(beingWritten::contains).count();
        beingWritten.addAll(owners);
        return owners;
    }

    private synchronized @Nullable Reply finish(Call call, Set<Long> owners) {
        underWay--;
        owners.forEach(beingWritten::remove);
        if (failuresLeft > 0) {
            failuresLeft--;
            return failure.apply(call);
        }
        int before = writes.size();
        Reply reply = host.pass(writtenBy(call).size(), () -> answerInTurn(call));
        if (writes.size() > before && repliesToLose > 0) {
            repliesToLose--;
            meanwhile.run();
            return null;
        }
        Runnable event = afterRequest;
        afterRequest = () -> {};
        event.run();
        return reply;
    }

    private synchronized Reply answerInTurn(Call call) {
        return answer(call);
    }
}
