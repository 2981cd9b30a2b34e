package app.lote.benchmark;

import app.lote.model.job.JobStatus;
import app.lote.model.shop.remote.ShopKind;
import app.lote.service.shop.ShopFixture;
import app.lote.service.shop.WebHost;
import app.lote.testing.shop.MockNuvemshop;
import app.lote.testing.shop.MockShopify;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Times a publish of new prices for all of a mock shop's products, from the request to the job's end, in this process.
 * The limit is the time that the shop's own pace leaves for the least that a publish must ask: one listing, and the writes.
 */
public final class PublishBenchmark {
    private static final String ROW = "%-27s %,10d %8.1f %,8.0f %9.2f%n";
    private static final int PRODUCTS = 3_000;

    private static final int WOO_MILLIS_AN_ITEM = 20;
    private static final int WOO_CALLS_AT_ONCE = 4;

    /** Shopify Plus. A price takes a mutation of 10 points. */
    private static final int SHOPIFY_POINTS_A_SECOND = 1_000;

    /** Nuvemshop's top plans. A page has 200 products, and a write 50. */
    private static final int NUVEMSHOP_CALLS_A_SECOND = 20;

    private PublishBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        printRows();
    }

    /** One for each kind of shop, in the first five columns of {@link Benchmark}'s table. */
    public static void printRows() throws IOException {
        try (ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE);
                WebHost host = new WebHost(shop.mock, PublishBenchmark::saveSlowly)) {
            shop.connectThrough(host);
            measure("publish to WooCommerce", shop, () -> {}, PRODUCTS * WOO_MILLIS_AN_ITEM / 1e3 / WOO_CALLS_AT_ONCE);
        }
        try (ShopFixture shop = new ShopFixture(ShopKind.SHOPIFY)) {
            Runnable emptyBucket =
                    () -> ((MockShopify) shop.mock).limit(20 * SHOPIFY_POINTS_A_SECOND, SHOPIFY_POINTS_A_SECOND, 0);
            measure("publish to Shopify", shop, emptyBucket, PRODUCTS * 10.0 / SHOPIFY_POINTS_A_SECOND);
        }
        try (ShopFixture shop = new ShopFixture(ShopKind.NUVEMSHOP)) {
            MockNuvemshop mock = (MockNuvemshop) shop.mock;
            mock.longestPage = 200;
            measure(
                    "publish to Nuvemshop",
                    shop,
                    () -> mock.limit(NUVEMSHOP_CALLS_A_SECOND, 0),
                    (PRODUCTS / 200.0 + PRODUCTS / 50.0) / NUVEMSHOP_CALLS_A_SECOND);
        }
    }

    private static void measure(String name, ShopFixture shop, Runnable setPace, double limitSeconds) {
        shop.pullMany(PRODUCTS);
        shop.raisePricesTo11(PRODUCTS);
        setPace.run();
        long began = System.nanoTime();
        JobStatus publish = shop.publish();
        double seconds = (System.nanoTime() - began) / 1e9;
        if (publish.counts().updated() != PRODUCTS || shop.writes().size() != PRODUCTS) {
            throw new IllegalStateException(name + " did not send each price once: " + publish.counts());
        }
        System.out.printf(Locale.US, ROW, name, PRODUCTS, seconds, PRODUCTS / seconds, seconds / limitSeconds);
    }

    private static String saveSlowly(String body) {
        long items = Pattern.compile("regular_price").matcher(body).results().count();
        new CompletableFuture<Boolean>()
                .completeOnTimeout(true, items * WOO_MILLIS_AN_ITEM, TimeUnit.MILLISECONDS)
                .join();
        return body;
    }
}
