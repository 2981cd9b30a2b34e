package app.lote.service.shop;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.shop.Backlog;
import app.lote.model.shop.remote.ShopKind;
import app.lote.queue.Caller;
import app.lote.testing.LoteFixture;
import app.lote.testing.shop.MockItem;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** When a supplier's stock refills a shop, and when the shop's sales stand. */
class RestockTest {
    @RegisterExtension
    final ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE);

    private final LoteFixture lote = shop.lote;
    private final MockItem mug = shop.mock.add("MUG", "15", 1);

    @BeforeEach
    void publishTen() {
        shop.pull();
        shop.addSupplier("alfa");
        shop.list("alfa", "MUG,10,10");
        shop.publish();
    }

    @Test
    void aListThatRepeatsItsStockRefillsTheShop() {
        mug.stock = 0;
        shop.list("alfa", "MUG,10,10.0");

        shop.publish();

        assertThat(mug.stock).isEqualTo(10);
    }

    @Test
    void aListRefillsTheShopOnlyOnce() {
        mug.stock = 0;
        shop.list("alfa", "MUG,10,10.0");
        shop.publish();
        mug.stock = 4;

        shop.publish();

        assertThat(mug.stock).isEqualTo(4);
    }

    @Test
    void aShopThatHasTheNumberUsesTheRestockUp() {
        shop.list("alfa", "MUG,10,10.0");
        shop.publish();
        mug.stock = 4;

        shop.publish();

        assertThat(mug.stock).isEqualTo(4);
    }

    @Test
    void aTickedReviewUsesUpTheRestocksThatItHadNoRowFor() {
        shop.list("alfa", "MUG,10,10.0");
        lote.end(shop.shops().send(shop.dryRun().id(), List.of(), Caller.WINDOW).id());
        mug.stock = 4;

        shop.publish();

        assertThat(mug.stock).isEqualTo(4);
    }

    @Test
    void theBacklogCountsARestockOfTheSameNumber() {
        shop.list("alfa", "MUG,10,10.0");

        assertThat(shop.shops().backlog(ShopFixture.NAME)).isEqualTo(new Backlog(0, 0, 1));
    }

    @Test
    void aBacklogThatIsKeptUpToDateFollowsListsUndosAndPublishes() {
        assertThat(shop.shops().backlog(ShopFixture.NAME).isEmpty()).isTrue();

        shop.list("alfa", "MUG,11,7");
        assertThat(shop.shops().backlog(ShopFixture.NAME)).isEqualTo(new Backlog(1, 1));

        shop.list("alfa", "MUG,10,7");
        assertThat(shop.shops().backlog(ShopFixture.NAME)).isEqualTo(new Backlog(0, 1));

        shop.command("undo " + shop.lote.jobs().all().size());
        assertThat(shop.shops().backlog(ShopFixture.NAME)).isEqualTo(new Backlog(1, 1));

        shop.publish();
        assertThat(shop.shops().backlog(ShopFixture.NAME).isEmpty()).isTrue();
    }

    @Test
    void aRestockThatAReviewFindsNeedlessLeavesTheBacklogUntilTheNextList() {
        shop.list("alfa", "MUG,10,10.0");
        shop.dryRun();
        assertThat(shop.shops().backlog(ShopFixture.NAME).isEmpty()).isTrue();

        shop.list("alfa", "MUG,10,10.00");

        assertThat(shop.shops().backlog(ShopFixture.NAME)).isEqualTo(new Backlog(0, 0, 1));
    }

    @Test
    void aRestockOutlastsADryRun() {
        shop.list("alfa", "MUG,10,10.0");
        shop.dryRun();
        mug.stock = 0;

        shop.publish();

        assertThat(mug.stock).isEqualTo(10);
    }

    @Test
    void aRestockOutlastsAPublishOfPrices() {
        mug.stock = 0;
        shop.list("alfa", "MUG,10,10.0");
        shop.command("publish loja --only price");
        assertThat(mug.stock).isEqualTo(0);

        shop.publish();

        assertThat(mug.stock).isEqualTo(10);
    }

    @Test
    void aRestockOutlastsARejection() {
        mug.stock = 0;
        mug.refuses = true;
        shop.list("alfa", "MUG,10,10.0");
        shop.publish();
        mug.refuses = false;

        shop.publish();

        assertThat(mug.stock).isEqualTo(10);
    }

    @Test
    void aPullThatTakesTheCountUsesTheRestockUp() {
        mug.stock = 2;
        shop.list("alfa", "MUG,10,10.0");
        lote.undo(shop.pull().id());

        shop.publish();

        assertThat(mug.stock).isEqualTo(2);
    }

    @Test
    void anUndoneListRefillsNothing() {
        mug.stock = 0;
        lote.undo(shop.list("alfa", "MUG,10,10.0"));

        shop.publish();

        assertThat(mug.stock).isEqualTo(0);
    }

    @Test
    void undoingAListLeavesTheRestockOfTheOneBefore() {
        mug.stock = 0;
        shop.list("alfa", "MUG,10,10.0");
        lote.undo(shop.list("alfa", "MUG,10,7"));

        shop.publish();

        assertThat(mug.stock).isEqualTo(10);
    }

    @Test
    void aFallWithNoListUndoesNoSale() {
        shop.addSupplier("beta");
        shop.list("beta", "MUG,10,6");
        shop.publish();
        mug.stock = 2;
        shop.command("suppliers edit alfa --active off");

        shop.publish();

        assertThat(mug.stock).isEqualTo(2);
    }

    @Test
    void pausingASupplierForAWhileUndoesNoSale() {
        mug.stock = 2;
        shop.command("suppliers edit alfa --active off");
        shop.publish();
        assertThat(mug.stock).isEqualTo(0);

        shop.command("suppliers edit alfa --active on");
        shop.publish();

        assertThat(mug.stock).isEqualTo(2);
    }

    @Test
    void aFallUnderAPulledCountUndoesNoSale() {
        shop.addSupplier("beta");
        shop.list("beta", "MUG,10,6");
        shop.publish();
        mug.stock = 14;
        shop.pull();
        mug.stock = 2;
        shop.command("suppliers edit beta --active off");

        shop.publish();

        assertThat(mug.stock).isEqualTo(2);
    }

    @Test
    void pausingASupplierAfterAPullUndoesNoSale() {
        mug.stock = 8;
        shop.pull();
        mug.stock = 2;
        shop.command("suppliers edit alfa --active off");
        shop.publish();
        assertThat(mug.stock).isZero();

        shop.command("suppliers edit alfa --active on");
        shop.publish();

        assertThat(mug.stock).isEqualTo(2);
    }

    @Test
    void aCountByHandIsSentAsItIs() {
        mug.stock = 2;
        shop.command("edit MUG --set stock=6");

        shop.publish();

        assertThat(mug.stock).isEqualTo(6);
    }

    @Test
    void anUndonePullLeavesNothingToSend() {
        mug.stock = 3;
        mug.price = BigDecimal.valueOf(14);
        lote.undo(shop.pull().id());

        assertThat(shop.shops().backlog(ShopFixture.NAME).isEmpty()).isTrue();
        assertThat(shop.problems(shop.publish())).isEmpty();
        assertThat(shop.writes()).containsExactly("MUG stock 10");
    }

    @Test
    void undoingAPullAfterANewMarkupLeavesTheShopItsPrice() {
        mug.price = BigDecimal.valueOf(14);
        long pull = shop.pull().id();
        shop.command("suppliers edit alfa --markup 60");
        lote.undo(pull);

        shop.publish();

        assertThat(mug.price).isEqualByComparingTo("14");
    }

    @Test
    void undoingAPullAfterANewListStillRestocks() {
        mug.stock = 3;
        long pull = shop.pull().id();
        shop.list("alfa", "MUG,10,20");
        lote.undo(pull);

        shop.publish();

        assertThat(mug.stock).isEqualTo(20);
    }

    @Test
    void restocksDoNotPileUpWithNoPublish() throws SQLException {
        for (int week = 1; week <= 30; week++) {
            shop.list("alfa", "MUG,10," + week);
        }

        assertThat(lote.sql("SELECT COUNT(*) FROM shop_restocks")).isEqualTo(21);
    }

    @Test
    void restocksGoWithTheirShop() throws SQLException {
        shop.list("alfa", "MUG,10,7");

        shop.shops().remove(ShopFixture.NAME);

        assertThat(lote.sql("SELECT COUNT(*) FROM shop_restocks")).isZero();
    }
}
