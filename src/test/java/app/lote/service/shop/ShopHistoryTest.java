package app.lote.service.shop;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.CatalogName;
import app.lote.model.job.Counts;
import app.lote.model.job.JobStatus;
import app.lote.model.shop.remote.ShopKind;
import app.lote.queue.Caller;
import app.lote.support.Reason;
import app.lote.support.Sleeper;
import app.lote.testing.LoteFixture;
import app.lote.testing.shop.MockShop;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pulls and publishes that are stopped, overtaken or undone. */
class ShopHistoryTest {
    @RegisterExtension
    final ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE);

    private final LoteFixture lote = shop.lote;
    private final MockShop mock = shop.mock;

    @Test
    void aPullKeepsAPriceThatWaits() {
        shop.pullMany(2);
        shop.raisePricesTo11(1);
        mock.items().forEach(item -> item.price = BigDecimal.valueOf(12));

        assertThat(shop.problems(shop.pull())).containsExactly("P1 pull.kept");
        assertThat(lote.priceList()).isEqualTo("P1=11 P2=12");
        assertThat(shop.problems(shop.publish())).containsExactly("P1 held.conflict");
    }

    @Test
    void aPullKeepsALockedPrice() {
        shop.pullMany(1);
        lote.services().edits().change(CatalogName.MAIN, "P1", Map.of(), true, null, Caller.WINDOW);
        mock.item("P1").price = BigDecimal.valueOf(12);

        assertThat(shop.problems(shop.pull())).containsExactly("P1 pull.locked");
        assertThat(lote.priceList()).isEqualTo("P1=10");
        assertThat(shop.problems(shop.publish())).isEmpty();
    }

    @Test
    void neitherAPublishNorAConfirmingPullKeepsAnImportFromBeingUndone() {
        shop.pullMany(1);
        JobStatus raise = lote.run("sku,price\nP1,11\n");
        shop.publish();
        shop.pull();

        lote.undo(raise.id());
        shop.publish();

        assertThat(shop.writes()).containsExactly("P1 price 11", "P1 price 10");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void undonePullsLeaveNothingToBeSent(boolean earlierFirst) {
        shop.pullMany(1);
        mock.item("P1").stock = 3;
        long earlier = shop.pull().id();
        mock.item("P1").stock = 1;
        long later = shop.pull().id();

        for (long pull : earlierFirst ? List.of(earlier, later) : List.of(later, earlier)) {
            lote.undo(pull);
            assertThat(shop.problems(shop.publish())).isEmpty();
        }

        assertThat(lote.product("P1").stock()).isEqualByComparingTo("5");
        assertThat(shop.writes()).isEmpty();
        shop.pull();
        assertThat(lote.product("P1").stock()).isEqualByComparingTo("1");
    }

    @Test
    void whatAnUndonePullReplacedIsHeldWhenAnotherUndoUncoversIt() {
        shop.pullMany(1);
        mock.item("P1").stock = 3;
        JobStatus pull = shop.pull();
        JobStatus confirming = lote.run("sku,stock\nP1,3\n");
        lote.undo(pull.id());
        lote.undo(confirming.id());

        assertThat(shop.problems(shop.publish())).containsExactly("P1 held.undone");
    }

    @Test
    void undoingAnImportAfterItsPublishBringsNoOldCountBack() {
        shop.pullMany(1);
        mock.item("P1").stock = 3;
        JobStatus restock = lote.run("sku,stock\nP1,40\n");
        lote.undo(shop.publish().id());
        lote.undo(restock.id());

        shop.publish();

        assertThat(shop.writes()).containsExactly("P1 stock 40", "P1 stock 3");
    }

    @Test
    void aPriceStaysHeldWhenAnEarlierPublishIsUndoneToo() {
        shop.pullMany(1);
        shop.raisePricesTo11(1);
        JobStatus first = shop.publish();
        lote.run("sku,price\nP1,12\n");
        lote.undo(shop.publish().id());
        lote.undo(first.id());

        assertThat(shop.problems(shop.publish())).containsExactly("P1 held.undone");
        assertThat(shop.writes()).containsExactly("P1 price 11", "P1 price 12", "P1 price 11", "P1 price 10");
    }

    @Test
    void aNewPriceIsSentAfterAnUndo() {
        shop.pullMany(1);
        shop.raisePricesTo11(1);
        lote.undo(shop.publish().id());
        lote.run("sku,price\nP1,13\n");

        shop.publish();

        assertThat(shop.writes()).containsExactly("P1 price 11", "P1 price 10", "P1 price 13");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHoldFromAnUndoEndsWhenTheValueNextChanges(boolean dismissed) {
        shop.pullMany(1);
        shop.raisePricesTo11(1);
        lote.undo(shop.publish().id());
        if (dismissed) {
            lote.jobs().dismiss(shop.publish().id());
        }
        shop.setAll(1, "price", 12);
        lote.run("sku,price\nP1,11.00\n");

        assertThat(shop.problems(shop.publish())).isEmpty();
        assertThat(shop.writes()).containsExactly("P1 price 11", "P1 price 10", "P1 price 11");
    }

    @Test
    void aHoldFromAnUndoOutlastsAChangeOfAnotherField() {
        shop.pullMany(1);
        shop.raisePricesTo11(1);
        lote.undo(shop.publish().id());

        lote.run("sku,price,stock\nP1,11,9\n");

        assertThat(shop.problems(shop.publish())).containsExactly("P1 held.undone");
    }

    @Test
    void anUndoWritesAPriceWithTheDecimalsThatItHad() {
        mock.add("P1", "10.90", 5);
        mock.add("P2", "10", 5);
        shop.pull();
        lote.run("sku,price\nP1,11\nP2,10.75\n");

        lote.undo(shop.publish().id());

        assertThat(mock.writes())
                .extracting(write -> write.value().toString())
                .containsExactly("11.00", "10.75", "10.90", "10");
    }

    @Test
    void anUndoTakesAFirstPriceAwayUnlessThatEndsASaleOrIsRefused() {
        mock.addMany(3);
        mock.items().forEach(item -> item.unpriced = true);
        shop.pull();
        shop.raisePricesTo11(3);
        JobStatus publish = shop.publish();
        mock.item("P2").onSaleFor("9");
        mock.item("P3").refuses = true;

        assertThat(lote.undo(publish.id()).undo().restored()).isOne();

        assertThat(mock.items()).extracting(item -> item.unpriced).containsExactly(true, false, false);
        assertThat(shop.problems(shop.publish())).containsExactly("P1 held.undone");
    }

    @Test
    void anotherPublishSettlesWhatAPausedOneHadOut() {
        stopWhileWriting(lote.jobs()::pause);

        assertThat(shop.publish().counts().unchanged()).isEqualTo(2);
        assertThat(shop.writes()).containsExactly("P1 price 11", "P2 price 11");
    }

    @Test
    void aPausedPublishCountsWhatAnotherHasSettled() {
        long paused = stopWhileWriting(lote.jobs()::pause);
        shop.publish();

        assertThat(lote.resume(paused).counts()).isEqualTo(new Counts(0, 2, 0, 0, 0, 0, 0, 0));
        assertThat(shop.writes()).hasSize(2);
    }

    @Test
    void anUndoTakesBackWhatArrivedAfterTheCancel() {
        long cancelled = stopWhileWriting(lote.jobs()::cancel);

        assertThat(lote.undo(cancelled).undo().restored()).isEqualTo(2);

        assertThat(mock.items()).allSatisfy(item -> assertThat(item.price).isEqualByComparingTo("10"));
    }

    @Test
    void aPausedPullGoesOnWithoutCountingAnythingTwice() {
        mock.add("TWIN", "1", 1);
        mock.add("TWIN", "1", 1);
        mock.addMany(2_100);
        shop.connect();

        JobStatus paused = lote.pauseAfter(
                2, () -> shop.shops().pull(ShopFixture.NAME, Caller.WINDOW).id());

        assertThat(paused.counts().cursor()).isBetween(1, 2_099);
        assertThat(lote.resume(paused.id()).counts()).isEqualTo(new Counts(2_100, 0, 0, 2, 0, 0, 0, 0));
    }

    @Test
    void anOutageEndsWithTheJobsLifetime() {
        shop.pullMany(1);
        mock.failNext(1_000, 503);
        Sleeper usual = lote.sleeper;
        lote.sleeper = time -> usual.after(Duration.ofHours(7));

        assertThat(shop.publish().reason()).isEqualTo(Reason.EXPIRED);
    }

    @Test
    void pruningKeepsWhatWasAgreed() throws SQLException {
        shop.pullMany(1);
        shop.raisePricesTo11(1);
        shop.publish();

        lote.tidyAfterDays(400, 2);
        lote.tidyAfterDays(2, 0);

        assertThat(lote.sql("SELECT (SELECT COUNT(*) FROM shop_writes) + (SELECT COUNT(*) FROM shop_runs)"))
                .isZero();
        lote.run("sku,price\nP1,12\n");
        assertThat(shop.publish().counts().updated()).isOne();
    }

    private long stopWhileWriting(LongConsumer stop) {
        shop.pullMany(2);
        shop.raisePricesTo11(2);
        mock.holdWrites();
        long id = shop.startPublish();
        soon().until(mock::isWriting);
        stop.accept(id);
        soon().until(() -> lote.services().worker().progress().isEmpty());
        mock.releaseWrites();
        soon().until(() -> mock.writes().size() == 2);
        return id;
    }
}
