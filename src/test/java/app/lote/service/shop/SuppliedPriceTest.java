package app.lote.service.shop;

import static app.lote.testing.LoteFixture.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.importing.SaveOptions;
import app.lote.model.shop.remote.ShopKind;
import app.lote.testing.LoteFixture;
import app.lote.testing.shop.MockItem;
import java.math.BigDecimal;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a shop's jobs make of a supplied product's price. */
class SuppliedPriceTest {
    @RegisterExtension
    final ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE);

    private final LoteFixture lote = shop.lote;
    private final MockItem mug = shop.mock.add("MUG", "15", 5);

    @BeforeEach
    void supply() {
        shop.pull();
        shop.addSupplier("alfa");
        shop.list("alfa", "MUG,10,5");
    }

    @Test
    void anAcceptedPriceOfTheRulesIsNotHeldAgain() {
        shop.command("retry " + shop.list("alfa", "MUG,20,5") + " --accept-changes");

        assertThat(shop.problems(shop.publish())).isEmpty();
        assertThat(mug.price).isEqualByComparingTo("30");
    }

    @Test
    void anAcceptedPriceOfASheetIsNotHeldAgain() {
        shop.accept(lote.run("sku,price\nMUG,99\n", PLAIN.with(SaveOptions.DEFAULT.withLimit(BigDecimal.TEN))));

        assertThat(shop.problems(shop.publish())).isEmpty();
        assertThat(mug.price).isEqualByComparingTo("99");
    }

    @Test
    void aPullWarnsOfASaleUnderCost() {
        mug.onSaleFor("9.99");

        assertThat(shop.command("pull loja").err()).contains("MUG has a sale price", "--below-cost");
    }

    @Test
    void aPublishPointsOnceToWhatIsBelowCost() {
        mug.onSaleFor("9.99");

        assertThat(shop.command("publish loja").err()).containsOnlyOnce("--below-cost");
    }

    @Test
    void aPublishWarnsOfASaleUnderCost() {
        mug.onSaleFor("9.99");

        assertThat(shop.problems(shop.publish())).containsExactly("null sale-below-cost");
        assertThat(shop.command("products --below-cost").out()).contains("MUG");
    }

    @Test
    void aSaleAtCostIsNoWarning() {
        mug.onSaleFor("10");

        assertThat(shop.problems(shop.pull())).isEmpty();
    }

    @Test
    void aScheduledSaleUnderCostIsWarnedOfBeforeItBegins() {
        mug.onSaleFor("9").between("2099-01-01T00:00:00Z", "2099-01-08T00:00:00Z");

        assertThat(shop.problems(shop.pull())).containsExactly("null sale-below-cost");
        assertThat(shop.command("products --below-cost").out()).contains("MUG");
    }

    @Test
    void aSaleWhoseLastDayHasPassedIsNoWarning() {
        mug.onSaleFor("9").between("2001-01-01T00:00:00Z", "2001-01-08T00:00:00Z");

        assertThat(shop.problems(shop.pull())).isEmpty();
    }

    @Test
    void aSaleThatIsOverIsForgotten() {
        mug.onSaleFor("9");
        shop.pull();
        mug.sale = null;

        shop.pull();

        assertThat(shop.command("products --below-cost").out()).doesNotContain("MUG");
    }

    @Test
    void aRemovedShopsSalesAreForgotten() {
        mug.onSaleFor("9");
        shop.pull();

        shop.shops().remove(ShopFixture.NAME);

        assertThat(shop.command("products --below-cost").out()).doesNotContain("MUG");
    }
}
