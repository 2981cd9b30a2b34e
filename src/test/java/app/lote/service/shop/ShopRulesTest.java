package app.lote.service.shop;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.Product;
import app.lote.model.job.Counts;
import app.lote.model.job.JobStatus;
import app.lote.model.job.UndoProgress;
import app.lote.model.shop.SellingAtZero;
import app.lote.model.shop.remote.ShopKind;
import app.lote.model.source.Pricing;
import app.lote.queue.Caller;
import app.lote.support.Reason;
import app.lote.testing.LoteFixture;
import app.lote.testing.shop.MockNuvemshop;
import app.lote.testing.shop.MockShop;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The rules of pull and publish, which hold for every kind of shop. */
@ParameterizedClass
@EnumSource(names = {"WOOCOMMERCE", "SHOPIFY", "NUVEMSHOP"})
class ShopRulesTest {
    @RegisterExtension
    final ShopFixture shop;

    private final LoteFixture lote;
    private final MockShop mock;

    ShopRulesTest(ShopKind kind) {
        shop = new ShopFixture(kind);
        lote = shop.lote;
        mock = shop.mock;
    }

    @Test
    void aPullBringsEachItemAsAProduct() {
        mock.add("MUG", "20", 4).onSaleFor("15").barcode = "7891000100103";
        mock.addVariant("Shirt", "S", "SHIRT-S", "30", null);

        shop.pull();

        assertThat(lote.product("MUG"))
                .extracting(Product::name, Product::currency, Product::stock, Product::barcode)
                .containsExactly("Product MUG", "BRL", BigDecimal.valueOf(4), "7891000100103");
        assertThat(lote.product("SHIRT-S").name()).isEqualTo("Shirt - S");
        assertThat(lote.priceList()).contains("MUG=20", "SHIRT-S=30");
        assertThat(shop.publish().counts().updated()).isZero();
        assertThat(shop.writes()).isEmpty();
    }

    @Test
    void aPullListsWhatItCannotTellApart() {
        mock.addVariant("Shirt", "M", null, "30", 1);
        mock.add("TWIN", "1", 1);
        mock.add("TWIN", "2", 2);

        JobStatus pull = shop.pull();

        assertThat(lote.priceList()).doesNotContain("TWIN");
        assertThat(shop.problems(pull))
                .containsExactlyInAnyOrder("null skip.no-sku", "TWIN skip.shared-sku", "TWIN skip.shared-sku");
        assertThat(pull.counts().cursor()).isEqualTo(pull.total());
    }

    @Test
    void eachChangeInLoteIsSentExactlyOnce() {
        shop.pullMany(3);
        mock.item("P1").stock = 2;
        mock.item("P2").price = BigDecimal.valueOf(14);
        mock.item("P2").stock = 4;
        lote.run("sku,name,price,stock\nP1,New name,10.1251,5\nP2,New name,10,7.5\n");

        assertThat(shop.publish().counts()).isEqualTo(new Counts(0, 2, 1, 0, 0, 0, 0, 0));
        assertThat(shop.publish().counts()).isEqualTo(new Counts(0, 0, 3, 0, 0, 0, 0, 0));

        assertThat(shop.writes()).containsExactlyInAnyOrder("P1 price 10.13", "P2 stock 7");
    }

    @Test
    void whatCouldHarmIsHeldUntilItIsAccepted() {
        mock.add("SALE", "20", 1).onSaleFor("15");
        mock.add("ABOVE", "20", 1).onSaleFor("15");
        mock.add("UNCOUNTED", "10", null);
        shop.pullMany(3);
        mock.item("P2").price = BigDecimal.valueOf(12);
        lote.run(
                "sku,price,currency,stock\nSALE,15,,\nABOVE,21,,\nUNCOUNTED,,,3\nP1,99,,6\nP2,11,,\nP3,9,EUR,\nNEW,1,,1\n");

        JobStatus publish = shop.publish();

        assertThat(shop.problems(publish))
                .containsExactlyInAnyOrder(
                        "SALE held.sale",
                        "UNCOUNTED skip.counting.none",
                        "P1 held.too-far",
                        "P2 held.conflict",
                        "P3 reject.currency",
                        "NEW skip.missing");
        assertThat(shop.writes()).containsExactlyInAnyOrder("ABOVE price 21", "P1 stock 6");
        assertThat(mock.item("ABOVE").sale).isEqualByComparingTo("15");

        shop.accept(publish, "P1", "P3");

        assertThat(shop.writes()).hasSize(3).endsWith("P1 price 99");
        assertThat(shop.heldWaiting(publish)).isEqualTo(2);
    }

    @Test
    void aRefusedItemCostsOnlyItself() {
        shop.pullMany(3);
        shop.raisePricesTo11(3);
        mock.item("P2").refuses = true;

        assertThat(shop.publish().counts()).isEqualTo(new Counts(0, 2, 0, 0, 1, 0, 0, 0));
    }

    @Test
    void aRetrySendsARefusedItem() {
        shop.pullMany(3);
        shop.raisePricesTo11(3);
        mock.item("P2").refuses = true;
        JobStatus publish = shop.publish();
        mock.item("P2").refuses = false;

        assertThat(lote.retry(publish.id(), false).counts()).isEqualTo(new Counts(0, 1, 0, 0, 0, 0, 0, 0));
        assertThat(shop.writes()).containsExactlyInAnyOrder("P1 price 11", "P2 price 11", "P3 price 11");
    }

    @Test
    void aLostReplyRepeatsNoWrite() {
        shop.pullMany(2);
        lote.run("sku,stock\nP1,40\nP2,40\n");
        mock.loseReplies(1, () -> mock.item("P1").stock = 39);

        JobStatus publish = shop.publish();
        shop.publish();

        assertThat(shop.problems(publish)).containsExactly("P1 held.unknown");
        assertThat(publish.counts().updated()).isOne();
        assertThat(shop.writes()).containsExactlyInAnyOrder("P1 stock 40", "P2 stock 40");
    }

    @Test
    void anOutageInTheMiddleOfAWriteIsWaitedOut() {
        shop.pullMany(2);
        shop.raisePricesTo11(2);
        mock.holdWrites();
        long id = shop.startPublish();
        soon().until(mock::isWriting);

        mock.failNext(2, 503);
        mock.releaseWrites();

        assertThat(lote.end(id).attempts()).isOne();
        assertThat(shop.writes()).containsExactlyInAnyOrder("P1 price 11", "P2 price 11");
    }

    @Test
    void manyAreSentInBulk() {
        IntStream.rangeClosed(301, 420)
                .forEach(number -> mock.addVariant("Shirt", "No. " + number, "P" + number, "10", 5));
        shop.pullMany(300);
        shop.raisePricesTo11(420);
        int callsBefore = mock.calls().size();

        assertThat(shop.publish().counts().updated()).isEqualTo(420);
        assertThat(shop.writes()).hasSize(420).doesNotHaveDuplicates();
        assertThat(mock.calls().size() - callsBefore).isLessThan(70);
    }

    @Test
    void aProductNeverGetsTwoCallsAtOnce() {
        IntStream.rangeClosed(1, 120)
                .forEach(number -> mock.addVariant("Shirt", "No. " + number, "P" + number, "10", 5));
        shop.pull();
        shop.raisePricesTo11(120);

        assertThat(shop.publish().counts().updated()).isEqualTo(120);
        assertThat(mock.clashes()).isZero();
    }

    @Test
    void anUndoRestoresWhatTheShopHasNotChanged() {
        shop.pullMany(3);
        mock.item("P3").stock = 2;
        lote.run("sku,price,stock\nP1,11,\nP2,11,\nP3,,40\n");
        JobStatus publish = shop.publish();
        mock.item("P2").price = BigDecimal.valueOf(13);

        assertThat(lote.undo(publish.id()).undo()).isEqualTo(new UndoProgress(3, 3, 2, 1));
        assertThat(shop.writes().subList(3, shop.writes().size()))
                .containsExactlyInAnyOrder("P1 price 10", "P3 stock 2");
        assertThat(lote.priceList()).isEqualTo("P1=11 P2=11 P3=10");
    }

    @Test
    void whatAnUndoTookBackIsHeld() {
        shop.pullMany(2);
        lote.run("sku,price,stock\nP1,11,\nP2,,40\n");
        lote.undo(shop.publish().id());

        assertThat(shop.problems(shop.publish())).containsExactly("P1 held.undone", "P2 held.undone");
        assertThat(shop.writes()).hasSize(4);
    }

    @Test
    void aPriceEditedInTheShopDuringAPublishIsNotOverwritten() {
        shop.pullMany(500);
        shop.raisePricesTo11(500);
        long id = startAndHoldUntilTheListingIsOld();

        mock.item("P500").price = BigDecimal.valueOf(13);
        mock.releaseWrites();

        assertThat(shop.problems(lote.end(id))).containsExactly("P500 held.conflict");
        assertThat(shop.writes()).hasSize(499);
    }

    @Test
    void whatTheShopSellsWithNoStockIsListed() {
        mock.add("UNLIMITED", "10", null);
        mock.add("IN-STOCK", "10", null);
        mock.add("BACKORDERED", "10", 5).backorders = true;
        shop.pullMany(1);

        lote.run("sku,stock\nUNLIMITED,0\nIN-STOCK,1\nBACKORDERED,0\nP1,0\n");

        assertThat(shop.shops().sellingAtZero(ShopFixture.NAME))
                .extracting(SellingAtZero::sku)
                .isEqualTo(mock instanceof MockNuvemshop ? List.of("UNLIMITED") : List.of("BACKORDERED", "UNLIMITED"));
    }

    @Test
    void aKeyThatMayOnlyReadSendsNothing() {
        shop.pullMany(1);
        shop.raisePricesTo11(1);
        mock.makeKeyReadOnly();

        assertThat(shop.publish().reason()).isEqualTo(Reason.UNAUTHORIZED);
        assertThat(shop.writes()).isEmpty();
    }

    @Test
    void aShopServesAsAPriceSource() {
        mock.add("MUG", "17.5", 1);
        shop.connect();

        lote.run(
                "sku,name\nMUG,Mug\n",
                PLAIN.with(new Pricing(
                        lote.services().sources().get(ShopFixture.NAME), Pricing.SHEET.pace(), false, false)));

        assertThat(lote.priceList()).isEqualTo("MUG=17.5");
    }

    @Test
    void aJobWithNothingToSendOnlyReads() {
        shop.connect();
        int before = mock.calls().size();

        shop.pullMany(2);
        shop.publish();
        shop.raisePricesTo11(2);
        shop.dryRun();

        assertThat(mock.calls().subList(before, mock.calls().size()))
                .allMatch(call -> call.method().equals("GET")
                        || call.body().contains("\"query ")
                        || call.body().contains("grant_type"));
    }

    @Test
    void aSaleDuringAPublishDoesNotKeepANewStockOut() {
        assertThat(publishStockDuringASale().counts().updated()).isEqualTo(500);
        assertThat(shop.writes()).hasSize(500).contains("P500 stock 40");
    }

    @Test
    void anUndoGoesBackToTheCountAfterASaleDuringThePublish() {
        lote.undo(publishStockDuringASale().id());

        assertThat(mock.item("P500").stock).isEqualTo(4);
    }

    @Test
    void aPriceEditedOnBothSidesDuringAPublishOfStockIsHeld() {
        shop.pullMany(500);
        shop.setAll(500, "stock", 40);
        long id = startAndHoldUntilTheListingIsOld();

        mock.item("P500").price = BigDecimal.valueOf(13);
        lote.services().edits().change(CatalogName.MAIN, "P500", Map.of("price", "12"), null, null, Caller.WINDOW);
        mock.releaseWrites();

        assertThat(shop.problems(lote.end(id))).containsExactly("P500 held.conflict");
        assertThat(shop.writes()).hasSize(500).contains("P500 stock 40");
    }

    @Test
    void aThrottleIsWaitedOut() {
        shop.pullMany(2);
        shop.raisePricesTo11(2);
        mock.holdWrites();
        long id = shop.startPublish();
        soon().until(mock::isWriting);

        mock.throttleNext(1);
        mock.releaseWrites();

        assertThat(lote.end(id).attempts()).isOne();
        assertThat(shop.writes()).containsExactlyInAnyOrder("P1 price 11", "P2 price 11");
    }

    @Test
    void aLostReplyDuringAnUndoRepeatsNoWrite() {
        shop.pullMany(2);
        shop.raisePricesTo11(2);
        JobStatus publish = shop.publish();
        mock.loseReplies(1, () -> {});

        assertThat(lote.undo(publish.id()).undo().restored()).isEqualTo(2);
        assertThat(shop.writes()).containsExactlyInAnyOrder("P1 price 11", "P2 price 11", "P1 price 10", "P2 price 10");
    }

    private long startAndHoldUntilTheListingIsOld() {
        mock.holdWrites();
        long id = shop.startPublish();
        soon().during(Duration.ofMillis(1_100)).until(mock::isWriting);
        return id;
    }

    private JobStatus publishStockDuringASale() {
        shop.pullMany(500);
        shop.setAll(500, "stock", 40);
        long id = startAndHoldUntilTheListingIsOld();
        mock.item("P500").stock = 4;
        mock.releaseWrites();
        return lote.end(id);
    }
}
