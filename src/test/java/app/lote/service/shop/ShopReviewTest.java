package app.lote.service.shop;

import static app.lote.testing.LoteFixture.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.run.Callbacks;
import app.lote.model.run.RetryPolicy;
import app.lote.model.shop.Backlog;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.ReviewRow;
import app.lote.model.shop.remote.ShopKind;
import app.lote.queue.Caller;
import app.lote.testing.LoteFixture;
import app.lote.testing.shop.MockShop;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Dry runs, reviews and held changes. */
class ShopReviewTest {
    @RegisterExtension
    final ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE);

    private final LoteFixture lote = shop.lote;
    private final MockShop mock = shop.mock;

    @Test
    void applySendsOnlyWhatTheDryRunShowed() {
        shop.pullMany(3);
        shop.raisePricesTo11(2);
        JobStatus dryRun = shop.dryRun();
        assertThat(shop.writes()).isEmpty();
        lote.run("sku,price\nP2,12\nP3,12\n");

        JobStatus applied = lote.end(
                lote.services().submitter().apply(dryRun.id(), Caller.WINDOW).id());

        assertThat(shop.writes()).containsExactly("P1 price 11");
        assertThat(shop.problems(applied)).containsExactly("P2 skip.unreviewed", "P3 skip.unreviewed");
    }

    @Test
    void theBacklogCountsWhatTheShopCanTake() {
        changeFiveProducts();

        assertThat(shop.shops().backlog(ShopFixture.NAME)).isEqualTo(new Backlog(4, 1));
    }

    @Test
    void aReviewPutsHeldRowsFirst() {
        changeFiveProducts();

        JobStatus dryRun = shop.dryRun();

        assertThat(shop.shops().review(dryRun.id()).stream()
                        .map(row -> row.product().name() + " " + row.field() + " " + Math.round(row.percent()) + " "
                                + row.isHeld()))
                .containsExactly(
                        "Product P3 PRICE 200 true",
                        "Product P4 PRICE 100 true",
                        "Product P2 PRICE -20 false",
                        "Product P1 PRICE 10 false",
                        "Product P1 STOCK 20 false");
        assertThat(shop.heldWaiting(dryRun)).isZero();
    }

    @Test
    void aReviewSendsOnlyTheTickedRows() {
        changeFiveProducts();
        long dryRun = shop.dryRun().id();
        List<ReviewRow> rows = shop.shops().review(dryRun);

        lote.end(shop.shops()
                .send(dryRun, List.of(rows.get(1), rows.get(4)), Caller.WINDOW)
                .id());

        assertThat(shop.writes()).containsExactlyInAnyOrder("P4 price 20", "P1 stock 6");
        assertThat(shop.shops().backlog(ShopFixture.NAME)).isEqualTo(new Backlog(3, 0));
    }

    @Test
    void onlyLimitsAPublishToOneField() {
        shop.pullMany(1);
        lote.run("sku,price,stock\nP1,99,6\n");

        JobStatus stock = shop.publish(new PublishOptions(
                new PublishOptions.Scope(PublishOptions.Only.STOCK, BigDecimal.TEN, null),
                false,
                RetryPolicy.DEFAULT,
                Callbacks.NONE));

        assertThat(shop.problems(stock)).isEmpty();
        assertThat(shop.writes()).containsExactly("P1 stock 6");
    }

    @Test
    void aHeldChangeWaitsOnceUntilNewerDataOvertakesIt() {
        shop.pullMany(1);
        lote.run("sku,price\nP1,99\n");
        JobStatus first = shop.publish();
        JobStatus second = shop.publish();
        lote.run("sku,price\nP1,99\n");
        assertThat(List.of(shop.heldWaiting(first), shop.heldWaiting(second))).containsExactly(0, 1);

        lote.run("sku,price\nP1,12\n");

        assertThat(shop.heldWaiting(second)).isZero();
    }

    @Test
    void aPublishLeavesAnImportsHeldPriceWaiting() {
        shop.pullMany(1);
        lote.run("sku,price\nP1,99\n");
        JobStatus wild = lote.run("sku,price\nP1,999\n", PLAIN.with(SaveOptions.DEFAULT.withLimit(BigDecimal.TEN)));

        shop.accept(shop.publish());

        assertThat(shop.writes()).containsExactly("P1 price 99");
        assertThat(shop.heldWaiting(wild)).isOne();
    }

    @Test
    void aDismissedChangeIsNeitherSentNorHeldAgain() {
        shop.pullMany(1);
        lote.run("sku,price\nP1,99\n");
        lote.jobs().dismiss(shop.publish().id());

        assertThat(shop.problems(shop.publish())).containsExactly("P1 skip.dismissed");
        assertThat(shop.shops().backlog(ShopFixture.NAME).isEmpty()).isTrue();
        assertThat(shop.writes()).isEmpty();
    }

    @Test
    void aDismissalEndsWhenTheValueNextChanges() {
        shop.pullMany(1);
        lote.run("sku,price\nP1,99\n");
        lote.jobs().dismiss(shop.publish().id());

        lote.run("sku,price\nP1,98\n");
        lote.run("sku,price\nP1,99.00\n");

        assertThat(shop.problems(shop.publish())).containsExactly("P1 held.too-far");
    }

    @Test
    void aHeldRowThatIsDismissedInAReviewStopsWaitingEverywhere() {
        shop.pullMany(2);
        lote.run("sku,price\nP1,99\nP2,50\n");
        JobStatus publish = shop.publish();
        long dryRun = shop.dryRun().id();

        shop.shops().dismiss(dryRun, shop.shops().review(dryRun).subList(0, 1));

        assertThat(shop.heldWaiting(publish)).isOne();
        assertThat(shop.shops().backlog(ShopFixture.NAME)).isEqualTo(new Backlog(1, 0));
        assertThat(shop.problems(shop.publish())).containsExactly("P1 skip.dismissed", "P2 held.too-far");
    }

    @Test
    void acceptingCoversOnlyWhatTheUserSaw() {
        shop.pullMany(2);
        JobStatus raise = lote.run("sku,price\nP2,99\n");
        lote.run("sku,price\nP1,99\n");
        JobStatus publish = shop.publish();
        mock.item("P1").price = BigDecimal.valueOf(14);
        lote.undo(raise.id());

        assertThat(shop.problems(shop.accept(publish))).containsExactly("P1 held.conflict");
        assertThat(shop.heldWaiting(publish)).isZero();
        assertThat(shop.writes()).isEmpty();
    }

    @Test
    void aCatalogThatWasNeverPulledIsHeld() {
        mock.addMany(1);
        lote.run("sku,price,stock\nP1,10,9\n");
        shop.connect();

        assertThat(shop.problems(shop.publish())).containsExactly("P1 held.never-agreed");
    }

    @Test
    void aSaleDoesNotStopAHeldStockFromBeingAccepted() {
        mock.addMany(1);
        lote.run("sku,price,stock\nP1,10,9\n");
        shop.connect();
        JobStatus publish = shop.publish();
        mock.item("P1").stock = 4;

        shop.accept(publish);

        assertThat(shop.writes()).containsExactly("P1 stock 9");
    }

    @Test
    void anotherItemUnderTheSameSkuIsAStranger() {
        shop.pullMany(1);
        mock.remove("P1");
        mock.add("P1", "10", 5);
        shop.raisePricesTo11(1);

        assertThat(shop.problems(shop.publish())).containsExactly("P1 held.never-agreed");
    }

    @Test
    void aRepeatedPublishStoresNothingForWhatIsAsBefore() throws SQLException {
        mock.addMany(1_100);
        shop.raisePricesTo11(2_200);
        shop.connect();
        JobStatus first = shop.publish();
        String rows = "SELECT "
                + Stream.of("problems", "held_changes", "journal", "shop_agreements", "shop_writes")
                        .map(table -> "(SELECT COUNT(*) FROM " + table + ")")
                        .collect(Collectors.joining(" + "));
        long before = lote.sql(rows);

        JobStatus second = shop.publish();

        assertThat(shop.problems(first)).hasSize(2_200);
        assertThat(shop.problems(second)).containsExactly("null held.as-before", "null skip.as-before");
        assertThat(second.counts().skipped()).isEqualTo(1_100);
        assertThat(shop.heldWaiting(first)).isEqualTo(1_100);
        assertThat(lote.sql(rows)).isEqualTo(before + 2);
    }

    private void changeFiveProducts() {
        mock.add("UNCOUNTED", "10", null);
        shop.pullMany(4);
        assertThat(shop.shops().backlog(ShopFixture.NAME).isEmpty()).isTrue();
        lote.run("sku,price,stock\nP1,11,6\nP2,8,\nP3,30,\nP4,20,\nUNCOUNTED,,4\n");
    }
}
