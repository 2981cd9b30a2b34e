package app.lote.service.shop;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.shop.remote.ShopKind;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.testing.shop.MockItem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A shop that has 4 mugs of its own, and sells its supplier's 10 after them. */
class OwnStockFirstTest {
    @RegisterExtension
    final ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE);

    private final LoteFixture lote = shop.lote;
    private final MockItem mug = shop.mock.add("MUG", "15", 4);

    @BeforeEach
    void publishFourteen() {
        shop.pull();
        shop.addSupplier("alfa");
        shop.command("suppliers edit alfa --stock both");
        shop.list("alfa", "MUG,10,10");
        shop.publish();
    }

    private int publishedAfterAListOf(int stock) {
        shop.list("alfa", "MUG,10," + stock + ".0");
        shop.publish();
        return mug.stock;
    }

    private int inLote() {
        return lote.product("MUG").stock().intValueExact();
    }

    @Test
    void salesThatAPublishSeesComeOffTheOwnStock() {
        mug.stock = 11;

        assertThat(publishedAfterAListOf(8)).isEqualTo(9);
        assertThat(inLote()).isEqualTo(9);
    }

    @Test
    void salesThatAPullSeesComeOffItOnce() {
        mug.stock = 11;
        shop.pull();
        shop.pull();

        assertThat(inLote()).isEqualTo(11);
        assertThat(publishedAfterAListOf(8)).isEqualTo(9);
    }

    @Test
    void aPullAfterTheListSeesThemToo() {
        mug.stock = 11;
        shop.list("alfa", "MUG,10,8");

        assertThat(shop.problems(shop.pull())).isEmpty();
        shop.publish();

        assertThat(mug.stock).isEqualTo(9);
    }

    @Test
    void aListThatHappensToMatchTheShopHidesNoSale() {
        mug.stock = 11;

        assertThat(publishedAfterAListOf(7)).isEqualTo(8);
    }

    @Test
    void salesBeyondTheOwnStockStandUntilTheNextList() {
        mug.stock = 7;
        shop.publish();
        shop.command("suppliers edit alfa --active off");
        shop.publish();
        assertThat(mug.stock).isZero();
        shop.command("suppliers edit alfa --active on");
        shop.publish();
        assertThat(mug.stock).isEqualTo(7);

        assertThat(publishedAfterAListOf(10)).isEqualTo(10);
    }

    @Test
    void aCountRaisedInTheShopAddsToTheOwnStock() {
        mug.stock = 20;

        assertThat(publishedAfterAListOf(0)).isEqualTo(10);
    }

    @Test
    void aDeliveryEnteredOnBothSidesCountsOnce() {
        mug.stock = 20;
        shop.command("edit MUG --set stock=20");
        shop.publish();

        assertThat(publishedAfterAListOf(0)).isEqualTo(10);
    }

    @Test
    void aDryRunAllowsForSalesWithoutSavingThem() {
        mug.stock = 11;
        shop.list("alfa", "MUG,10,8");

        long review = shop.dryRun().id();
        assertThat(inLote()).isEqualTo(12);
        shop.command("apply " + review);

        assertThat(mug.stock).isEqualTo(9);
    }

    @Test
    void aPublishReportsOnlyWhatItSent() {
        mug.stock = 11;
        shop.list("alfa", "MUG,10,8");

        String report =
                Commands.expect(lote, 0, "changes " + shop.publish().id()).out();

        assertThat(report).contains("11 → 9").doesNotContain("12 → 9");
    }

    @Test
    void undoingAPublishUndoesNoSale() {
        mug.stock = 11;
        shop.list("alfa", "MUG,10,8");

        lote.undo(shop.publish().id());

        assertThat(mug.stock).isEqualTo(11);
        assertThat(publishedAfterAListOf(0)).isEqualTo(1);
    }

    @Test
    void theSalesOfAnUndonePullAreSeenAgain() {
        mug.stock = 11;
        shop.list("alfa", "MUG,10,8");

        lote.undo(shop.pull().id());
        assertThat(inLote()).isEqualTo(12);
        shop.publish();

        assertThat(mug.stock).isEqualTo(9);
    }

    @Test
    void aSecondSuppliersListLeavesTheOwnStock() {
        shop.addSupplier("beta");

        shop.list("beta", "MUG,10,6");

        assertThat(inLote()).isEqualTo(20);
    }

    @Test
    void theOwnStockOutlastsTheSupplier() {
        mug.stock = 13;

        shop.command("suppliers remove alfa");
        shop.publish();

        assertThat(mug.stock).isEqualTo(3);
    }

    @Test
    void aCountThatTheSuppliersStockHadReplacedDoesNotComeBack() {
        shop.command("suppliers edit alfa --stock supplier");
        publishedAfterAListOf(10);
        mug.stock = 8;
        shop.pull();

        shop.command("suppliers edit alfa --stock both");

        assertThat(inLote()).isEqualTo(8);
        assertThat(publishedAfterAListOf(9)).isEqualTo(9);
    }

    @Test
    void backordersAreLeftInTheShop() {
        mug.stock = -2;

        shop.pull();
        shop.publish();

        assertThat(inLote()).isZero();
        assertThat(mug.stock).isEqualTo(-2);
    }
}
