package app.lote.service.shop;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import app.lote.model.job.JobStatus;
import app.lote.model.job.Progress;
import app.lote.model.shop.remote.ShopKind;
import app.lote.support.Reason;
import app.lote.support.Sleeper;
import app.lote.testing.LoteFixture;
import app.lote.testing.shop.MockHost;
import app.lote.testing.shop.MockShopify;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** A publish to any shop whose host is slow, dies or sets limits. */
@ParameterizedClass
@EnumSource(names = {"WOOCOMMERCE", "SHOPIFY", "NUVEMSHOP"})
class HostConditionsTest {
    @RegisterExtension
    final ShopFixture shop;

    private final LoteFixture lote;
    private final MockHost host;

    HostConditionsTest(ShopKind kind) {
        shop = new ShopFixture(kind);
        lote = shop.lote;
        host = shop.mock.host;
    }

    @Test
    void aWriteThatLandsMinutesLateIsNotSentAgain() {
        restockWithATimeout();
        after(Duration.ofMinutes(4), host::landLateWrites);

        assertThat(shop.publish().counts().updated()).isOne();
        assertThat(shop.writes()).containsExactly("P1 stock 42");
        assertThat(host.hasLateWrite()).isFalse();
    }

    @Test
    void aSaleDuringTheWaitDoesNotEndIt() {
        assumeFalse(shop.mock instanceof MockShopify, "Shopify refuses a stock that has moved");
        restockWithATimeout();
        after(Duration.ZERO, () -> {
            shop.mock.item("P1").stock = 4;
            after(Duration.ofMinutes(2), host::landLateWrites);
        });

        assertThat(shop.publish().counts().updated()).isOne();
        assertThat(shop.writes()).containsExactly("P1 stock 42");
    }

    @Test
    void aListingEndsWithTheJobsLifetime() {
        shop.pullMany(1);
        shop.mock.afterNextRequest(() -> lote.clock.advance(Duration.ofDays(2)));

        assertThat(shop.pull().reason()).isEqualTo(Reason.EXPIRED);
    }

    @Test
    void aWriteThatNeverLandsIsSentAgainAfterFiveMinutes() {
        restockWithATimeout();
        Instant began = lote.clock.instant();

        assertThat(shop.publish().counts().updated()).isOne();
        assertThat(shop.writes()).containsExactly("P1 stock 42");
        assertThat(Duration.between(began, lote.clock.instant()).toMinutes()).isEqualTo(5);
    }

    @Test
    void theNextPublishWaitsForWhatACancelledOneWasWaitingFor() {
        restockWithATimeout();
        Sleeper usual = lote.sleeper;
        lote.sleeper = time -> new CompletableFuture<>();
        long cancelled = shop.startPublish();
        soon().until(() ->
                lote.services().worker().progress().map(Progress::waiting).isPresent());
        lote.jobs().cancel(cancelled);
        lote.sleeper = usual;
        after(Duration.ofMinutes(2), host::landLateWrites);

        assertThat(shop.publish().counts().unchanged()).isOne();
        assertThat(lote.undo(cancelled).undo().restored()).isOne();
        assertThat(shop.writes()).containsExactly("P1 stock 42", "P1 stock 5");
    }

    @Test
    void aWriteThatLandsAfterTheWaitIsUndoneWithItsPublish() {
        restockWithATimeout();
        after(Duration.ofMinutes(5), () -> shop.mock.afterNextRequest(host::landLateWrites));

        JobStatus publish = shop.publish();

        assertThat(publish.counts().updated()).isOne();
        lote.undo(publish.id());
        assertThat(shop.writes()).containsExactly("P1 stock 42", "P1 stock 5");
    }

    @Test
    void theRestOfAHalfSavedItemIsSent() {
        shop.pullMany(1);
        lote.run("sku,price,stock\nP1,11,42\n");
        host.breakOffNextWrite();
        Instant began = lote.clock.instant();

        assertThat(shop.problems(shop.publish())).isEmpty();
        assertThat(shop.writes()).contains("P1 price 11").containsOnlyOnce("P1 stock 42");
        assertThat(lote.clock.instant()).isBefore(began.plusSeconds(60));
    }

    @Test
    void aCallThatIsTooLargeIsHalved() {
        shop.pullMany(60);
        shop.raisePricesTo11(60);
        host.largestWrite = 3;

        assertThat(shop.publish().counts().updated()).isEqualTo(60);
        assertThat(shop.writes()).hasSize(60);
    }

    @Test
    void cutOffRepliesAreAskedForAgain() {
        shop.pullMany(3);
        shop.mock.add("NEW", "7", 1);
        shop.mock.afterNextRequest(() -> shop.mock.afterNextRequest(() -> host.cutOffReplies(3)));

        assertThat(shop.pull().counts().created()).isOne();
    }

    private void restockWithATimeout() {
        shop.pullMany(1);
        shop.setAll(1, "stock", 42);
        host.timeOutNextWrite();
    }

    /** Runs it at the end of the wait during which that time has passed. */
    private void after(Duration time, Runnable event) {
        Instant due = lote.clock.instant().plus(time);
        Sleeper usual = lote.sleeper;
        lote.sleeper = wait -> usual.after(wait).thenRun(() -> {
            if (!lote.clock.instant().isBefore(due)) {
                lote.sleeper = usual;
                event.run();
            }
        });
    }
}
