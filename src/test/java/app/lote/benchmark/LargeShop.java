package app.lote.benchmark;

import app.lote.model.shop.remote.ShopKind;
import app.lote.service.shop.ShopFixture;
import app.lote.testing.shop.MockItem;
import app.lote.testing.shop.MockNuvemshop;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;

/**
 * Builds the data folder that the window is timed on: 100,000 products pulled from a shop, and ten suppliers that have each
 * sent three weekly lists, the last of them today. The first supplier has sent a year of them.
 *
 * <p>A supplier has a tenth of the products, under codes of its own and matched by barcode, and a second offer for a tenth
 * of its neighbour's. One product in 50 has no supplier, one in 41 is on sale and one in 77 is locked. Each week moves a
 * fifth of the costs, a few by so much that they are held, drops some offers and adds others. Nothing has been published.
 */
final class LargeShop {
    static final int PRODUCTS = 100_000;
    static final List<String> SUPPLIERS =
            List.of("Alfa", "Boreal", "Cedro", "Delta", "Estrela", "Farol", "Granito", "Horizonte", "Ipanema", "Jade");

    private static final int WEEKS = 3;
    private static final int WEEKS_OF_FIRST = 52;
    private static final List<String> THINGS =
            List.of("Mug", "Kettle", "Lamp", "Towel", "Hammer", "Notebook", "Cable", "Vase", "Backpack", "Pan", "Rug");
    private static final List<String> LOOKS = List.of("blue", "steel", "oak", "large", "matte", "travel", "classic");

    private final ShopFixture shop;

    private LargeShop(ShopFixture shop) {
        this.shop = shop;
    }

    static void buildIn(Path folder) throws IOException {
        try (ShopFixture shop = new ShopFixture(ShopKind.NUVEMSHOP)) {
            new LargeShop(shop).fill();
            shop.lote.services().worker().whileIdle(() -> true);
            shop.lote.quit();
            FileUtils.copyDirectory(shop.lote.data().toFile(), folder.toFile());
        }
    }

    /** In no order of arrival, as in a real catalog. */
    static String sku(int product) {
        return "P%06d".formatted(product * 7_919L % PRODUCTS);
    }

    static String suppliersCode(int supplier, int product) {
        return "%s-%06d".formatted(SUPPLIERS.get(supplier).substring(0, 2).toUpperCase(Locale.ROOT), product);
    }

    private void fill() {
        shop.lote.clock.advance(Duration.ofDays(-7L * WEEKS_OF_FIRST));
        ((MockNuvemshop) shop.mock).longestPage = 200;
        IntStream.range(0, PRODUCTS).forEach(this::addToShop);
        shop.connect();
        shop.command("pull " + ShopFixture.NAME);
        importText(rows("sku,category", product -> sku(product) + "," + thing(product) + "s\n"), "--no-supplier");
        for (int supplier = 0; supplier < SUPPLIERS.size(); supplier++) {
            shop.command("suppliers add %s --match barcode --markup %d --stock supplier --missing withdraw%s"
                    .formatted(SUPPLIERS.get(supplier), markup(supplier), supplier % 3 == 0 ? " --vat 10" : ""));
        }
        for (int week = WEEKS - WEEKS_OF_FIRST; week < 0; week++) {
            shop.lote.clock.advance(Duration.ofDays(7));
            sendList(0, week);
        }
        for (int week = 0; week < WEEKS; week++) {
            shop.lote.clock.advance(Duration.ofDays(7));
            for (int supplier = 0; supplier < SUPPLIERS.size(); supplier++) {
                sendList(supplier, week);
            }
            if (week == 0) {
                shop.command("edit --all --search classic~vase --lock");
            }
        }
    }

    private void addToShop(int product) {
        BigDecimal price = cents(usualCost(product) * (100 + markup(product % SUPPLIERS.size())) / 100);
        MockItem item = shop.mock.add(sku(product), price.toPlainString(), 5);
        item.name = thing(product) + " " + LOOKS.get(product % LOOKS.size()) + " " + (100 + product % 887);
        item.barcode = barcode(product);
        if (product % 41 == 0) {
            item.sale = price.multiply(new BigDecimal("0.7")).setScale(2, RoundingMode.HALF_UP);
        }
    }

    /** The lists up to week 2 are in the folder. */
    static String listOf(int supplier, int week) {
        return rows(
                "Code,EAN,Cost,Stock",
                product -> !lists(supplier, product, week)
                        ? ""
                        : "%s,%s,%s,%d\n"
                                .formatted(
                                        suppliersCode(supplier, product),
                                        barcode(product),
                                        cost(supplier, product, week),
                                        (product / 10 + Math.max(0, week) * (product % 3)) % 30));
    }

    private void sendList(int supplier, int week) {
        importText(listOf(supplier, week), "--supplier " + SUPPLIERS.get(supplier));
    }

    private void importText(String text, String options) {
        shop.command("import " + shop.lote.file(text) + " " + options);
    }

    private static String rows(String header, IntFunction<String> row) {
        return IntStream.range(0, PRODUCTS).mapToObj(row).collect(Collectors.joining("", header + "\n", ""));
    }

    private static boolean lists(int supplier, int product, int week) {
        int place = product / SUPPLIERS.size();
        boolean own = product % SUPPLIERS.size() == supplier;
        boolean neighbours = (product + 1) % SUPPLIERS.size() == supplier && place % 10 == 3;
        return (own || neighbours) && place % 50 != 7 && place % 97 != Math.max(0, week);
    }

    private static BigDecimal cost(int supplier, int product, int week) {
        int place = product / SUPPLIERS.size();
        int percent = product % SUPPLIERS.size() == supplier ? 100 : 95 + place % 13;
        // In the weeks before the others begin, each cost creeps up by a point in every fifth week.
        percent -= week < 0 ? (place % 5 - week) / 5 : 0;
        for (int past = 1; past <= week; past++) {
            percent += place % 499 == past ? 150 : place % 5 == past ? place % 17 - 4 : 0;
        }
        return cents(usualCost(product) * percent / 100);
    }

    private static long usualCost(int product) {
        return 300 + product * 37L % 20_000;
    }

    private static int markup(int supplier) {
        return 8 + supplier * supplier * 2;
    }

    private static String thing(int product) {
        return THINGS.get(product % THINGS.size());
    }

    /** An EAN-13 with its check digit. */
    private static String barcode(int product) {
        String digits = "789%09d".formatted(product);
        int sum = IntStream.range(0, digits.length())
                .map(at -> (digits.charAt(at) - '0') * (at % 2 == 0 ? 1 : 3))
                .sum();
        return digits + (10 - sum % 10) % 10;
    }

    private static BigDecimal cents(long amount) {
        return BigDecimal.valueOf(amount, 2);
    }
}
