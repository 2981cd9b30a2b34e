package app.lote.service.shop;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.Counts;
import app.lote.model.job.JobStatus;
import app.lote.model.shop.SellingAtZero;
import app.lote.model.shop.remote.ShopKind;
import app.lote.testing.shop.MockItem;
import app.lote.testing.shop.MockWooCommerce;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A WooCommerce that keeps each product once for each language. */
class TranslatedShopTest {
    @RegisterExtension
    final ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE);

    private final MockWooCommerce woo = (MockWooCommerce) shop.mock;
    private final MockItem caneca = woo.add("MUG", "10", 5);
    private final MockItem mug = inEnglish(woo.add("MUG", "10", 5));

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void translationsArePulledAsOneProduct(boolean statesLanguage) {
        woo.statesLanguage = statesLanguage;
        caneca.name = "Caneca";

        assertThat(shop.pull().counts()).isEqualTo(new Counts(1, 0, 0, 0, 0, 0, 0, 0));
        assertThat(shop.lote.product("MUG").name()).isEqualTo("Caneca");
    }

    @Test
    void aPublishAndItsUndoReachEveryTranslation() {
        woo.addVariant("Camisa", "P", "TEE-S", "10", 5);
        inEnglish(woo.addVariant("Shirt", "S", "TEE-S", "10", 5));
        shop.pull();
        shop.lote.run("sku,price,stock\nMUG,11,0\nTEE-S,11,0\n");

        JobStatus publish = shop.publish();

        assertThat(woo.items())
                .extracting(item -> item.price + " " + item.stock)
                .containsOnly("11 0");
        shop.lote.undo(publish.id());
        assertThat(woo.items())
                .extracting(item -> item.price + " " + item.stock)
                .containsOnly("10 5");
    }

    @Test
    void aWriteThatBreaksOffBetweenTranslationsIsFinished() {
        raisePrice();
        woo.host.breakOffNextWrite();

        assertThat(shop.problems(shop.publish())).isEmpty();
        assertThat(woo.items())
                .allSatisfy(item -> assertThat(MockWooCommerce.paidFor(item)).isEqualByComparingTo("11"));
    }

    @Test
    void aRefusedTranslationRejectsTheProduct() {
        raisePrice();
        mug.refuses = true;

        assertThat(shop.publish().counts().rejected()).isOne();
        assertThat(shop.writes()).isEmpty();
    }

    @Test
    void aPriceThatWouldEndOneTranslationsSaleIsHeld() {
        mug.onSaleFor("9");
        shop.pull();
        shop.lote.run("sku,price\nMUG,8\n");

        assertThat(shop.problems(shop.publish())).containsExactly("MUG held.sale");
    }

    @Test
    void aTranslationWithAnotherPriceIsNamed() {
        mug.price = new BigDecimal("12");

        assertThat(shop.problems(shop.pull())).containsExactly("null stray-price");
    }

    @Test
    void aSkuThatOneLanguageHasTwiceIsSkipped() {
        inEnglish(woo.add("MUG", "10", 5));

        assertThat(shop.problems(shop.pull())).containsOnly("MUG skip.shared-sku");
    }

    @Test
    void aTranslationThatStillSellsWhatIsSoldOutIsNamed() {
        caneca.stock = 0;

        shop.pull();

        assertThat(shop.shops().sellingAtZero(ShopFixture.NAME))
                .extracting(SellingAtZero::sku)
                .containsExactly("MUG");
    }

    private void raisePrice() {
        shop.pull();
        shop.lote.run("sku,price\nMUG,11\n");
    }

    private static MockItem inEnglish(MockItem item) {
        item.language = "en";
        return item;
    }
}
