package app.lote.service.shop;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.JobStatus;
import app.lote.model.shop.Backlog;
import app.lote.model.shop.ReviewRow;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.remote.ShopKind;
import app.lote.queue.Caller;
import app.lote.testing.LoteFixture;
import app.lote.testing.shop.MockItem;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A supplied product that WooCommerce does not count. */
class StockStatusTest {
    @RegisterExtension
    final ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE);

    private final LoteFixture lote = shop.lote;
    private final MockItem mug = shop.mock.add("MUG", "15", null);

    @BeforeEach
    void supply() {
        shop.pull();
        shop.addSupplier("alfa");
    }

    @Test
    void itIsMarkedOutOfStockAtZero() {
        shop.list("alfa", "MUG,10,0");

        assertThat(shop.problems(shop.publish())).isEmpty();

        assertThat(mug.status).isEqualTo("outofstock");
        assertThat(mug.stock).isNull();
    }

    @Test
    void theMarkIsListedInTheUsersLanguage() {
        shop.list("alfa", "MUG,10,0");

        assertThat(shop.command("changes " + shop.publish().id()).out())
                .contains("Stock status in stock → out of stock")
                .doesNotContain("stock_status");
    }

    @Test
    void lotesMarkIsTakenOffWhenStockReturns() {
        shop.list("alfa", "MUG,10,0");
        shop.publish();
        shop.list("alfa", "MUG,10,4");

        shop.publish();
        shop.publish();

        assertThat(shop.writes()).containsExactly("MUG in-stock 0", "MUG in-stock 1");
    }

    @Test
    void theOwnersMarkStays() {
        mug.status = "outofstock";
        shop.list("alfa", "MUG,10,0");
        shop.publish();
        shop.list("alfa", "MUG,10,4");

        shop.publish();

        assertThat(shop.writes()).isEmpty();
    }

    @Test
    void aMarkThatTheOwnerTookOffReturnsOnlyWithAList() {
        shop.list("alfa", "MUG,10,0");
        shop.publish();
        mug.status = "instock";
        shop.publish();
        assertThat(mug.status).isEqualTo("instock");

        shop.list("alfa", "MUG,10.1,0");
        shop.publish();

        assertThat(mug.status).isEqualTo("outofstock");
    }

    @Test
    void aProductThatLosesItsSupplierIsMarked() {
        shop.list("alfa", "MUG,10,4");
        shop.publish();
        shop.command("suppliers remove alfa");

        shop.publish();

        assertThat(mug.status).isEqualTo("outofstock");
    }

    @Test
    void aProductWithNoSupplierIsNotMarked() {
        lote.run("sku,stock\nMUG,0\n");

        assertThat(shop.problems(shop.publish())).containsExactly("MUG skip.counting.none");
        assertThat(mug.status).isEqualTo("instock");
    }

    @Test
    void aMarkCountsInTheBacklogUntilItIsSent() {
        shop.list("alfa", "MUG,10,0");
        assertThat(shop.shops().backlog(ShopFixture.NAME)).isEqualTo(new Backlog(0, 1));

        shop.publish();

        assertThat(shop.shops().backlog(ShopFixture.NAME).isEmpty()).isTrue();
    }

    @Test
    void aMarkIsSentFromAReview() {
        shop.list("alfa", "MUG,10,0");
        long dryRun = shop.dryRun().id();
        List<ReviewRow> rows = shop.shops().review(dryRun);
        assertThat(rows).extracting(ReviewRow::field).containsExactly(ShopField.STOCK_STATUS);
        assertThat(mug.status).isEqualTo("instock");

        lote.end(shop.shops().send(dryRun, rows, Caller.WINDOW).id());

        assertThat(mug.status).isEqualTo("outofstock");
    }

    @Test
    void aMarkWhoseReplyWasLostIsReadBack() {
        shop.list("alfa", "MUG,10,0");
        shop.mock.loseReplies(1, () -> {});

        assertThat(shop.publish().counts().updated()).isOne();

        assertThat(shop.writes()).containsExactly("MUG in-stock 0");
    }

    @Test
    void anUndoneMarkIsHeldUntilItIsAccepted() {
        shop.list("alfa", "MUG,10,0");
        lote.undo(shop.publish().id());
        JobStatus again = shop.publish();
        assertThat(shop.problems(again)).containsExactly("MUG held.undone");
        assertThat(mug.status).isEqualTo("instock");

        shop.accept(again);

        assertThat(mug.status).isEqualTo("outofstock");
    }

    @Test
    void aDismissedMarkIsSentOnceTheStockHasChanged() {
        shop.list("alfa", "MUG,10,0");
        lote.undo(shop.publish().id());
        lote.jobs().dismiss(shop.publish().id());
        shop.list("alfa", "MUG,10,4");
        shop.list("alfa", "MUG,10.1,0");

        shop.publish();

        assertThat(mug.status).isEqualTo("outofstock");
    }

    @Test
    void aMarkedProductIsNoLongerListedAsSelling() {
        shop.list("alfa", "MUG,10,0");
        assertThat(shop.shops().sellingAtZero(ShopFixture.NAME)).hasSize(1);

        shop.publish();

        assertThat(shop.shops().sellingAtZero(ShopFixture.NAME)).isEmpty();
    }
}
