package app.lote.ui;

import static app.lote.ui.SupplierListTest.HEADERS;
import static app.lote.ui.SupplierListTest.WEEK_2;
import static app.lote.ui.SupplierListTest.runList;
import static app.lote.ui.SupplierListTest.withAlfa;
import static app.lote.ui.SupplierListTest.withSupplier;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.CatalogName;
import app.lote.model.shop.ShopForm;
import app.lote.model.shop.remote.ShopKind;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.testing.LoteFixture;
import app.lote.testing.shop.MockShop;
import app.lote.testing.shop.MockWooCommerce;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SuppliersScreenTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @Test
    void newRulesAreTriedBeforeTheyChangeAnyPrice() {
        withAlfa(lote);
        opens("Suppliers");
        user.sees("Matched by barcode · cost + 80%, rounded to end in 0.90", "Last list");

        user.presses("Rules…");
        user.types("freight", "1");
        user.presses("Add a rule");
        user.types("rule1-2", "15");
        user.presses("Save");
        user.sees("needs a percentage");
        user.types("rule1-4", "100");
        user.presses("See what would change");

        user.sees("32.90", "19.90");
        assertThat(lote.priceList()).isEqualTo("CUP=27.9 JAR=9.9 MUG=18.9");
        user.presses("Save these rules");
        user.sees("New rules for Alfa: 3 changed");
        assertThat(lote.priceList()).isEqualTo("CUP=32.9 JAR=10.9 MUG=19.9");
        user.presses("Suppliers");
        user.sees("freight 1.00");
    }

    @Test
    void aSavedLinkBringsTheSuppliersLists() throws IOException {
        withAlfa(lote);
        AtomicReference<String> list = new AtomicReference<>(WEEK_2);
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            byte[] bytes = list.get().getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(200, bytes.length);
            exchange.getResponseBody().write(bytes);
            exchange.close();
        });
        server.start();
        try {
            opens("Suppliers");
            user.presses("Rules…");
            user.chooses("comesBy", "From a web link");
            user.presses("Save");
            user.sees("Paste the link");
            user.types("link", "http://127.0.0.1:" + server.getAddress().getPort() + "/secret-key.csv");
            user.presses("Save");
            user.sees("From 127.0.0.1 · Every day");
            lote.services().lists().queueDue();

            user.sees("Next: ");
            assertThat(user.screen()).doesNotContain("secret-key");
            assertThat(lote.priceList()).contains("MUG=19.9");
            list.set(WEEK_2.replace("10.51", "12.00"));
            user.presses("Get now");
            LoteFixture.soon().until(() -> lote.priceList().contains("MUG=21.9"));
        } finally {
            server.stop(0);
        }
    }

    @Test
    void offersWithNoProductAreAddedOrTied() {
        lote.run(SupplierListTest.CATALOG);
        withSupplier(lote, "Alfa", HEADERS + "A4,BOWL,,20.00,9\nA5,CANECA,,11.00,2\n");
        opens("Suppliers");
        user.picksFromMenu("more-Alfa", "Not in your catalog");

        user.pressesButton("tick-A4");
        user.presses("Add 1 as a product");
        user.sees("Added BOWL", "One by one 1");
        user.types("tieSearch", "mug");
        user.pressesButton("tie-MUG");

        user.sees("No offer of this supplier waits for a product.");
        LoteFixture.soon().until(() -> lote.priceList().contains("MUG=19.9"));
        assertThat(lote.priceList()).isEqualTo("A4=36.9 CUP=30 JAR=9.9 MUG=19.9");
    }

    @Test
    void escapeLeavesUntouchedRulesAtOnce() {
        withAlfa(lote);
        opens("Suppliers");
        user.presses("Rules…");
        user.sees("The list comes");
        assertThat(user.focus()).isEqualTo("markup");
        user.pressesKey(KeyCode.ESCAPE, false);

        user.sees("cost + 80%");
    }

    @Test
    void escapeAsksBeforeItDiscardsAnEdit() {
        withAlfa(lote);
        opens("Suppliers");

        for (String box : List.of("markup", "link")) {
            user.presses("Rules…");
            if (box.equals("link")) {
                user.chooses("comesBy", "From a web link");
            }
            user.types(box, "90");
            user.pressesKey(KeyCode.ESCAPE, false);
            user.presses("Keep editing");
            assertThat(user.typedIn(box)).isEqualTo("90");
            user.pressesKey(KeyCode.ESCAPE, false);
            user.presses("Discard");
        }
        user.sees("cost + 80%");
    }

    @Test
    void anOfferIsTiedWithTheKeyboardAlone() {
        withAlfa(lote);
        opens("Suppliers");
        user.picksFromMenu("more-Alfa", "Not in your catalog");
        user.sees("No product has a name like this");
        user.types("tieSearch", "cup");
        user.sees("already has an offer from this supplier");
        user.pressesKey(KeyCode.DIGIT1, false);
        user.sees("Tied BOWL to Red cup", "No offer of this supplier waits for a product.");

        user.pressesKey(KeyCode.ESCAPE, false);
        user.sees("cost + 80%");
    }

    @Test
    void aRemovedSupplierLeavesItsPrices() {
        withAlfa(lote);
        opens("Suppliers");

        user.picksFromMenu("more-Alfa", "Remove…");
        user.presses("Remove");

        user.sees("Turn a supplier’s costs into your prices");
        assertThat(lote.priceList()).isEqualTo("CUP=27.9 JAR=9.9 MUG=18.9");
    }

    @Test
    void aProductShowsTheOfferThatSetsItsPrice() {
        Supplier alfa = withAlfa(lote);
        withSupplier(lote, "Beta", "Ref,Barcode,Custo,Estoque\nB1,7891000000038,4.00,\n");
        runList(lote, alfa, WEEK_2.replace("10.51", "30.00"));
        opens("Products");
        user.sees("Margin", "Alfa", "Beta", "4.00", "49.4%");

        user.chooses("supplier", "Beta");
        user.sees(User.rows(1), "Glass jar");
        user.selectsRow("Glass jar");
        user.sees("Best offer: Beta. 4.00 + 80% markup = 7.20, rounded to 7.90.", "5.00 · 1 in stock · code A3");
    }

    @Test
    void productsAreFilteredByTheirState() {
        runList(lote, withAlfa(lote), WEEK_2.replace("10.51", "30.00"));
        opens("Products");

        user.chooses("state", "Sold out");
        user.selectsRow("Red cup");
        user.sees(User.rows(2), "sold out · code A2");
        user.presses("Lock the price");
        user.chooses("state", "Change held");
        user.selectsRow("Blue mug");
        user.sees(
                User.rows(1), "54.90", "held until you accept it", "costs more than the present price gives no stock");
        user.chooses("state", "Price locked");
        user.sees(User.rows(1), "Red cup");
    }

    @Test
    void whatIsNoLongerListedIsExportedFromTheReport() {
        runList(lote, withAlfa(lote), WEEK_2);
        opens("Details");
        user.sees("10.00 → 10.51", "18.90 → 19.90", "+5.3%", "47.1% → 47.2%");
        user.selects("Not in your catalog");
        user.sees("A4", User.rows(1));
        user.presses("Tie or add them…");
        user.sees("BOWL");

        user.selects("Products not listed");
        user.sees("Glass jar", "still count until you withdraw them");
        user.picks = lote.home.resolve("gone.csv");
        user.presses("Export them…");
        user.presses("CSV that opens in Excel");
        user.presses("Save as…");
        LoteFixture.soon().until(() -> Files.exists(user.picks));
        assertThat(user.picks).content().contains("JAR").doesNotContain("MUG");
    }

    @Test
    void whatIsNoLongerListedIsWithdrawnFromTheReport() {
        runList(lote, withAlfa(lote), WEEK_2);
        opens("Details");
        user.selects("Products not listed");

        user.presses("Withdraw their offers (stock 0)…");
        user.sees("Withdraw one offer of Alfa?");
        user.presses("Withdraw");

        user.sees("Withdraw what Alfa no longer lists (stock 0): ", "Undo…");
        assertThat(lote.services().catalog().get("main", "JAR").product().stock())
                .isZero();
    }

    @Test
    void aHeldWithdrawalIsExplained() {
        lote.run(SupplierListTest.CATALOG);
        String many = IntStream.rangeClosed(1, 9)
                .mapToObj(row -> "X" + row + ",Thing,,1.00,1\n")
                .collect(Collectors.joining());
        Supplier alfa = withSupplier(lote, "Alfa", SupplierListTest.WEEK_1 + many);
        SupplierRules rules = alfa.rules();
        alfa = lote.save(alfa.with(new SupplierRules(
                rules.match(),
                rules.newRows(),
                rules.stock(),
                rules.limits(),
                SupplierRules.Missing.WITHDRAW,
                rules.formula(),
                rules.maxChange(),
                rules.standing(),
                null)));
        runList(lote, alfa, WEEK_2);
        opens("Review");

        user.sees("The list leaves out 10 of the 13 offers of Alfa, as a cut-off file would.");
        user.presses("Accept");
        user.sees("Accept the held change?");
        user.presses("Accept");
        user.sees("None of them waits for an answer.");
        user.selects("Products not listed");
        user.sees("None of those offers counts any more: their stock is 0.");
    }

    @Test
    void aRejectedRowIsMendedByItsCost() {
        runList(
                lote,
                withAlfa(lote),
                HEADERS + "A1,MUG BLUE,7891000000014,1o.5x,40\nA2,CUP RED,7891000000021,15.00,7\n");
        opens("Details");
        user.selects("Rejected");

        user.presses("Mend…");
        user.sees("Mend row 2", "\nCost\n");
        user.types("field-price", "12.00");
        user.presses("Save the row");

        user.sees("Mended");
        assertThat(lote.priceList()).contains("MUG=21.9");
    }

    @Test
    void theRulesWarnOfAShopThatAddsTax() {
        try (MockWooCommerce remote = new MockWooCommerce()) {
            remote.addTaxOnDisplay();
            ShopForm form = new ShopForm("Loja", ShopKind.WOOCOMMERCE, remote.address(), null, CatalogName.MAIN, null);
            lote.services().shops().add(form, remote.secret(), Map.of());
            opens("Suppliers");

            user.presses("Add one without a file");

            user.sees("“Loja” adds tax");
        }
    }

    @Test
    void aSupplierWithNoFileMayTakeItsCostsFromAShop() {
        try (MockShop remote = MockShop.of(ShopKind.WOOCOMMERCE)) {
            lote.services()
                    .shops()
                    .add(
                            new ShopForm("Depot", ShopKind.WOOCOMMERCE, remote.address(), null, CatalogName.MAIN, null),
                            remote.secret(),
                            Map.of());
            opens("Suppliers");

            user.presses("Add one without a file");
            user.types("supplierName", "Alfa");
            user.chooses("stock", "My own: leave it alone");
            user.chooses("costSource", "Depot");
            user.chooses("publishTo", "Depot");
            user.presses("Save");

            user.sees("Matched by code · sets no prices", "Sent on to Depot");
            assertThat(lote.services()
                            .suppliers()
                            .get("Alfa")
                            .options()
                            .pricing()
                            .source()
                            .name())
                    .isEqualTo("Depot");
        }
    }

    private void opens(String button) {
        lote.quit();
        user.opens();
        user.presses(button);
    }
}
