package app.lote.service.shop;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.JobStatus;
import app.lote.model.shop.remote.ShopKind;
import app.lote.testing.shop.MockShopify;
import app.lote.testing.shop.MockWooCommerce;
import java.math.BigDecimal;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Lote says where a shop shows customers something else than it was sent, or takes nothing. */
class ShopWarningsTest {
    @Test
    void connectingAShopThatAddsTaxSaysSo() {
        try (ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE)) {
            ((MockWooCommerce) shop.mock).addTaxOnDisplay();

            assertThat(shop.command("shops add loja --kind woocommerce --secret-env SHOP_KEY --url "
                                    + shop.mock.address())
                            .out())
                    .contains("“loja” adds tax");
        }
    }

    @Test
    void anEndingIsDoubtedForAsLongAsTheShopAddsTax() {
        try (ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE)) {
            MockWooCommerce woo = (MockWooCommerce) shop.mock;
            woo.addTaxOnDisplay();
            shop.connect();

            assertThat(shop.command("suppliers add alfa --markup 50 --ending 0.90")
                            .out())
                    .containsPattern("--ending.*adds tax");
            woo.settings.put("prices_include_tax", "yes");
            shop.pull();
            assertThat(shop.command("suppliers show alfa").out()).doesNotContain("adds tax");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theFixedPricesOfRepricedProductsAreListed(boolean dryRun) {
        try (ShopFixture shop = new ShopFixture(ShopKind.SHOPIFY)) {
            shop.pullMany(4);
            Stream.of("P1", "P2", "P4").forEach(sku -> shop.mock.item(sku).fixedPrice = new BigDecimal("1.90"));
            shop.lote.run("sku,price,stock\nP1,11,5\nP2,10,6\nP3,11,5\nP4,11,5\n");

            JobStatus publish = dryRun ? shop.dryRun() : shop.publish();

            assertThat(shop.problems(publish)).containsExactly("P1 fixed-price", "P4 fixed-price");
            assertThat(shop.command("problems " + publish.id()).out()).contains("1.90", "Europe");
        }
    }

    @Test
    void aJobSaysThatShopifyAnswersWithAnotherVersion() {
        try (ShopFixture shop = new ShopFixture(ShopKind.SHOPIFY)) {
            shop.connect();
            ((MockShopify) shop.mock).servedVersion = "2027-01";

            assertThat(shop.command("pull loja").err()).contains("answers with 2027-01");
        }
    }

    @Test
    void aKitIsSentNothing() {
        try (ShopFixture shop = new ShopFixture(ShopKind.NUVEMSHOP)) {
            shop.mock.add("KIT", "10", 5).bundle = true;
            shop.pull();
            shop.lote.run("sku,price,stock\nKIT,11,6\n");

            assertThat(shop.problems(shop.publish())).containsExactly("KIT skip.kit", "KIT skip.counting.parts");
            assertThat(shop.writes()).isEmpty();
        }
    }
}
