package app.lote.service.shop;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.JobStatus;
import app.lote.model.shop.remote.ShopKind;
import app.lote.support.Sleeper;
import app.lote.testing.shop.MockItem;
import app.lote.testing.shop.MockWooCommerce;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A publish to a shop whose host or plugins get in the way. */
class BadHostTest {
    @RegisterExtension
    final ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE);

    private final MockWooCommerce woo = (MockWooCommerce) shop.mock;

    @Test
    void anItemThatBreaksEveryCallCostsOnlyItself() throws IOException {
        String breaking = "\"id\":" + shop.mock.add("BAD", "10", 1).id;
        try (WebHost host = new WebHost(shop.mock, body -> body.contains(breaking) ? null : body)) {
            shop.connectThrough(host);
            shop.pullMany(2);
            shop.lote.run("sku,price\nBAD,11\nP1,11\nP2,11\n");

            assertThat(shop.problems(shop.publish())).containsExactly("BAD reject.failing");
            assertThat(shop.writes()).containsExactlyInAnyOrder("P1 price 11", "P2 price 11");
        }
    }

    @Test
    void eachPublishRejectsAValueThatTheShopAlters() throws IOException {
        try (WebHost host = alteringHost()) {
            raisePriceThrough(host);

            assertThat(shop.problems(shop.publish())).containsExactly("P1 reject.altered");
            assertThat(shop.problems(shop.publish())).containsExactly("P1 reject.altered");
            assertThat(shop.writes()).containsExactly("P1 price 11.9", "P1 price 11.9");
        }
    }

    @Test
    void aValueThatTheShopAltersCanBeUndone() throws IOException {
        try (WebHost host = alteringHost()) {
            raisePriceThrough(host);

            shop.lote.undo(shop.publish().id());

            assertThat(shop.writes()).containsExactly("P1 price 11.9", "P1 price 10");
        }
    }

    @Test
    void anUndoUnderAPricePluginRestoresTheStoredPrice() {
        MockItem tee = woo.addVariant("Tee", "S", "TEE-S", "76.83", 4);
        woo.priceFilter = new BigDecimal("0.8");
        shop.pull();
        shop.lote.run("sku,price\nTEE-S,80\n");

        JobStatus publish = shop.publish();

        assertThat(shop.problems(publish)).isEmpty();
        shop.lote.undo(publish.id());
        assertThat(tee.price).isEqualTo("76.83");
    }

    @Test
    void aHalfSavedPriceIsPutInForce() {
        MockItem mug = halfSaveNextPrice();

        assertThat(shop.publish().counts().updated()).isOne();
        assertThat(MockWooCommerce.paidFor(mug)).isEqualTo("69.00");
    }

    @Test
    void aHalfSavedVariationIsRepairedAlthoughItDoesNotShow() {
        MockItem tee = woo.addVariant("Tee", "S", "TEE-S", "68", 4);
        shop.pull();
        shop.lote.run("sku,price\nTEE-S,69\n");
        woo.host.breakOffNextWrite();

        shop.publish();

        assertThat(MockWooCommerce.paidFor(tee)).isEqualTo("69");
    }

    @Test
    void aHalfSavedPriceThatCannotBeRepairedIsRejected() {
        MockItem mug = halfSaveNextPrice();
        refuseAfterTheFirstWait(mug);

        assertThat(shop.problems(shop.publish())).containsExactly("MUG reject.half-saved");
    }

    @Test
    void aRepairIsLeftToTheNextPublishByAPullAndADryRun() {
        MockItem mug = halfSaveNextPrice();
        refuseAfterTheFirstWait(mug);
        shop.publish();
        mug.refuses = false;

        assertThat(shop.problems(shop.pull())).containsExactly("null stray-price");
        shop.dryRun();
        assertThat(MockWooCommerce.paidFor(mug)).isEqualTo("68.00");
        assertThat(shop.problems(shop.publish())).isEmpty();
        assertThat(MockWooCommerce.paidFor(mug)).isEqualTo("69.00");
    }

    @Test
    void aSellingPriceThatLoteDidNotCauseIsOnlyNamed() {
        woo.add("MUG", "68", 5).stalePrice = BigDecimal.TEN;
        shop.pull();

        assertThat(shop.command("publish loja").err()).contains("neither the regular price nor the sale’s: MUG.");
        assertThat(shop.writes()).isEmpty();
    }

    @Test
    void aSlowWriteIsAwaitedByTheJobAfterACancelledOne() {
        shop.pullMany(1);
        shop.setAll(1, "stock", 42);
        woo.holdWrites();
        long slow = shop.startPublish();
        soon().until(woo::isWriting);
        AtomicBoolean recorded = new AtomicBoolean();
        shop.lote.clock.onMillis(() ->
                recorded.compareAndSet(false, Thread.currentThread().getName().contains("job-")));
        shop.lote.clock.advance(Duration.ofSeconds(30));
        soon().untilTrue(recorded);
        shop.lote.jobs().cancel(slow);
        Instant cancelled = shop.lote.clock.instant();

        shop.pull();

        assertThat(shop.lote.clock.instant()).isAfterOrEqualTo(cancelled.plus(Duration.ofMinutes(5)));
    }

    @Test
    void callsStaySmallerAfterATimeout() {
        IntStream.rangeClosed(1, 400).forEach(number -> woo.addVariant("Tee", "No. " + number, "P" + number, "10", 5));
        shop.pull();
        shop.raisePricesTo11(400);
        woo.host.timeOutNextWrite();

        assertThat(shop.publish().counts().updated()).isEqualTo(400);
        assertThat(woo.calls().stream()
                        .map(call -> call.body().split("regular_price", -1).length - 1)
                        .filter(items -> items > 0))
                .containsExactly(100, 50, 50, 50, 50, 50, 50, 50, 50);
    }

    @ParameterizedTest
    @CsvSource({
        "/shop/, /wp-json/, false, ''",
        "/shop/, /wp-json/, true, ''",
        "'', /index.php/wp-json/, false, /index.php",
        "/index.php/shop/, /index.php/wp-json/, false, /index.php"
    })
    void theShopIsFoundFromAnyOfItsPages(String pasted, String apiRoot, boolean cached, String saved) {
        woo.apiRoot = apiRoot;
        woo.cachesPages = cached;
        woo.addMany(2);

        shop.command("shops add loja --kind woocommerce --secret-env SHOP_KEY --url " + woo.address() + pasted);

        assertThat(shop.shops().get("loja").connection().address()).isEqualTo(woo.address() + saved);
        assertThat(shop.pull().counts().created()).isEqualTo(2);
    }

    private MockItem halfSaveNextPrice() {
        MockItem mug = woo.add("MUG", "68.00", 5);
        shop.pull();
        shop.lote.run("sku,price\nMUG,69\n");
        woo.host.breakOffNextWrite();
        return mug;
    }

    private void refuseAfterTheFirstWait(MockItem item) {
        Sleeper usual = shop.lote.sleeper;
        shop.lote.sleeper = time -> {
            item.refuses = true;
            shop.lote.sleeper = usual;
            return usual.after(time);
        };
    }

    private WebHost alteringHost() throws IOException {
        return new WebHost(shop.mock, body -> body.replaceAll("\"11(.0)?\"", "\"11.9\""));
    }

    private void raisePriceThrough(WebHost host) {
        shop.connectThrough(host);
        shop.pullMany(1);
        shop.raisePricesTo11(1);
    }
}
