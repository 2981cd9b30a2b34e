package app.lote.benchmark;

import app.lote.model.job.JobStatus;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.remote.ShopKind;
import app.lote.service.shop.ShopFixture;
import app.lote.service.shop.WebHost;
import app.lote.testing.shop.MockNuvemshop;
import app.lote.testing.shop.MockShopify;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;

/**
 * Times a publish of new prices, and one of new stocks, for all of a mock shop's products, from the request to the job's
 * end, in this process. The limit is the time that the shop's own pace leaves for the least that a publish must ask: one
 * listing, and the writes. A bucket begins empty, and a request over the allowance fails the run.
 */
public final class PublishBenchmark {
    private static final int PRODUCTS = 3_000;
    private static final int WOO_MILLIS_AN_ITEM = 20;
    private static final int WOO_CALLS_AT_ONCE = 4;

    /** Shopify Plus. The mock charges 4 points for listing an item, 10 for its price, and 10 for a call's 50 stocks. */
    private static final int SHOPIFY_POINTS_A_SECOND = 1_000;

    /** Nuvemshop's top plans. A page has 200 products, and a write 50. */
    private static final int NUVEMSHOP_CALLS_A_SECOND = 20;

    private PublishBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        Logger.getLogger("").setLevel(Level.WARNING);
        System.out.println("shop         field  products  seconds  limit  ratio");
        for (ShopField field : ShopField.IN_CATALOG) {
            wooCommerce(field);
            shopify(field);
            nuvemshop(field);
        }
    }

    private static void wooCommerce(ShopField field) throws IOException {
        try (ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE);
                WebHost host = new WebHost(shop.mock, PublishBenchmark::saveSlowly)) {
            shop.connectThrough(host);
            measure("WooCommerce", shop, field, () -> {}, PRODUCTS * WOO_MILLIS_AN_ITEM / 1e3 / WOO_CALLS_AT_ONCE);
        }
    }

    private static void shopify(ShopField field) {
        try (ShopFixture shop = new ShopFixture(ShopKind.SHOPIFY)) {
            MockShopify mock = (MockShopify) shop.mock;
            // The first request finds out how full the bucket is, so there is room for that one.
            Runnable pace = () -> mock.limit(20 * SHOPIFY_POINTS_A_SECOND, SHOPIFY_POINTS_A_SECOND, 2);
            double points = 4 + (field == ShopField.PRICE ? 10 : 10.0 / 50);
            measure("Shopify", shop, field, pace, PRODUCTS * points / SHOPIFY_POINTS_A_SECOND);
        }
    }

    private static void nuvemshop(ShopField field) {
        try (ShopFixture shop = new ShopFixture(ShopKind.NUVEMSHOP)) {
            MockNuvemshop mock = (MockNuvemshop) shop.mock;
            mock.longestPage = 200;
            double calls = PRODUCTS / 200.0 + PRODUCTS / 50.0;
            measure(
                    "Nuvemshop",
                    shop,
                    field,
                    () -> mock.limit(NUVEMSHOP_CALLS_A_SECOND, 1),
                    calls / NUVEMSHOP_CALLS_A_SECOND);
        }
    }

    private static void measure(String name, ShopFixture shop, ShopField field, Runnable setPace, double limit) {
        shop.pullMany(PRODUCTS);
        shop.setAll(PRODUCTS, field.key(), 11);
        setPace.run();
        long began = System.nanoTime();
        JobStatus publish = shop.publish();
        double seconds = (System.nanoTime() - began) / 1e9;
        if (publish.counts().updated() != PRODUCTS || shop.writes().size() != PRODUCTS) {
            throw new IllegalStateException(name + " did not get each value once: " + publish.counts());
        }
        if (shop.mock.throttles() > 0 || shop.mock.clashes() > 0) {
            throw new IllegalStateException(name + " got requests over its allowance, or two at once for a product");
        }
        System.out.printf(
                Locale.US,
                "%-12s %-6s %,8d %8.1f %6.1f %6.2f%n",
                name,
                field.key(),
                PRODUCTS,
                seconds,
                limit,
                seconds / limit);
    }

    private static String saveSlowly(String body) {
        long items = Pattern.compile("regular_price|stock_quantity")
                .matcher(body)
                .results()
                .count();
        new CompletableFuture<Boolean>()
                .completeOnTimeout(true, items * WOO_MILLIS_AN_ITEM, TimeUnit.MILLISECONDS)
                .join();
        return body;
    }
}
