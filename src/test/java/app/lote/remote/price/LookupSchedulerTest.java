package app.lote.remote.price;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.source.PriceSource;
import app.lote.model.source.Quote;
import app.lote.model.source.ServicePause;
import app.lote.testing.SourceBuilder;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Waits, in made-up time. */
class LookupSchedulerTest {
    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
    private static final LookupOutcome DOWN = LookupOutcome.failed(LookupOutcome.Kind.DOWN, "price.fault.status", 503);
    private static final LookupOutcome FAULT =
            LookupOutcome.failed(LookupOutcome.Kind.OTHER, "price.fault.status", 500);

    private final Map<String, Quote> settled = new HashMap<>();
    private final List<String> sent = new ArrayList<>();
    private final List<Double> times = new ArrayList<>();
    private double now;

    @Test
    void anOutageBacksOffUpToThirtySeconds() {
        LookupScheduler scheduler = schedulerOf(3, "A", "B");

        run(scheduler, 130, sku -> DOWN);

        assertThat(settled).isEmpty();
        // After the two requests themselves, only probes go out.
        double[] backoffs = {0.5, 1, 2, 4, 8, 16, 30, 30, 30};
        for (int n = 0; n < backoffs.length; n++) {
            assertThat(times.get(n + 3) - times.get(n + 2)).isBetween(backoffs[n] * 0.8, backoffs[n] + 0.02);
        }
        ServicePause wait = scheduler.waiting(130).orElseThrow();
        assertThat(Texts.english().get(wait.what())).contains("not available", "503");
        assertThat(wait.until()).isBetween(NOW, NOW.plusSeconds(30));
    }

    @Test
    void badSkusBackOffWithoutDelayingOthers() {
        run(schedulerOf(3, "BAD0", "BAD1", "BAD2", "A"), 8, sku -> sku.equals("A") ? answer(sku) : FAULT);

        assertThat(times.get(sent.indexOf("A"))).isLessThan(0.1);
        assertThat(IntStream.range(0, sent.size())
                        .filter(n -> sent.get(n).equals("BAD2"))
                        .mapToLong(n -> Math.round(times.get(n))))
                .containsExactly(0L, 1L, 3L, 7L);
        assertThat(settled).containsOnlyKeys("BAD0", "BAD1", "BAD2", "A");
    }

    @Test
    void onceWaitingHasProvedFutileALaterBadSkuIsGivenUpQuickly() {
        LookupScheduler scheduler = afterOneLastingFault();
        scheduler.add(LookupRequest.of(2, List.of("BAD1")));

        run(scheduler, 0.3, sku -> sku.equals("A") ? answer(sku) : FAULT);

        assertThat(settled.get("BAD1")).isInstanceOf(Quote.Unusable.class);
        assertThat(sent).filteredOn("BAD1"::equals).hasSize(4);
    }

    @Test
    void manySkusThatFailAtOnceStillGetTheFullWaits() {
        LookupScheduler scheduler = afterOneLastingFault();
        List<String> skus = FakeService.skus("B", 6);
        skus.forEach(sku -> scheduler.add(LookupRequest.of(2, List.of(sku))));

        run(scheduler, 5, sku -> sku.equals("A") ? answer(sku) : FAULT);
        run(scheduler, 5, LookupSchedulerTest::answer);

        assertThat(skus).map(settled::get).isEqualTo(FakeService.priced(skus));
    }

    @Test
    void aFaultThatHasEverPassedKeepsTheFullWaits() {
        LookupScheduler scheduler = afterOneLastingFault();
        for (String flaky : List.of("B", "C")) {
            scheduler.add(LookupRequest.of(2, List.of(flaky)));
            run(scheduler, flaky.equals("B") ? 0.02 : 5, sku -> sku.equals(flaky) ? FAULT : answer(sku));
            run(scheduler, 5, LookupSchedulerTest::answer);
        }

        assertThat(settled).containsEntry("C", FakeService.priced("C"));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.3, 0.6})
    void aFlakyServiceLosesOnlyTheSkuThatAlwaysFails(double share) {
        List<String> skus = FakeService.skus("A", 2000);
        Random chance = new Random(1);

        run(
                schedulerOf(0, skus.toArray(String[]::new)),
                3000,
                sku -> sku.equals("A7") || chance.nextDouble() < share ? DOWN : answer(sku));

        assertThat(settled).hasSize(2000);
        assertThat(skus)
                .filteredOn(sku -> settled.get(sku) instanceof Quote.Unusable)
                .containsExactly("A7");
    }

    @Test
    void anOutageSplitsNoBulkRequest() {
        LookupScheduler scheduler = schedulerOf(0);
        scheduler.add(LookupRequest.of(0, FakeService.skus("A", 50)));
        run(scheduler, 60, sku -> DOWN);
        now += 30;

        LookupRequest probe = scheduler.next(now);
        scheduler.finished(probe, answer(probe.skus().get(0)), now, now);

        assertThat(scheduler.next(now).skus()).hasSize(50);
    }

    @Test
    void aFailureWhileTheWholeServiceBlinksSpendsNoRetry() {
        run(schedulerOf(0, "A", "B"), 1, sku -> sent.size() == 2 || sent.size() == 3 ? FAULT : answer(sku));

        assertThat(sent).containsExactly("A", "B", "A", "A", "B");
        assertThat(settled).containsEntry("B", FakeService.priced("B"));
    }

    @Test
    void aThrottlePausesEveryLookupUntilItsStatedTime() {
        LookupScheduler scheduler = schedulerOf(0, "A", "B");

        run(scheduler, 5, sku -> new LookupOutcome.Throttled(Duration.ofSeconds(20)));

        assertThat(sent).containsExactly("A");
        assertThat(scheduler.waiting(5))
                .contains(new ServicePause(Message.of("price.wait.throttled"), NOW.plusSeconds(15)));
    }

    private LookupScheduler afterOneLastingFault() {
        LookupScheduler scheduler = schedulerOf(3, "BAD0", "A");
        run(scheduler, 8, sku -> sku.equals("A") ? answer(sku) : FAULT);
        return scheduler;
    }

    private LookupScheduler schedulerOf(int retries, String... skus) {
        PriceSource source = new SourceBuilder().lookups(1).build();
        LookupScheduler scheduler = new LookupScheduler(
                source, new LookupPolicy(retries, Instant.MAX, null), Clock.fixed(NOW, ZoneOffset.UTC), settled::put);
        for (int n = 0; n < skus.length; n++) {
            scheduler.add(LookupRequest.of(n, List.of(skus[n])));
        }
        return scheduler;
    }

    private void run(LookupScheduler scheduler, double seconds, Function<String, LookupOutcome> service) {
        for (int tick = 0; tick < seconds * 100; tick++, now += 0.01) {
            LookupRequest request = scheduler.next(now);
            if (request != null) {
                sent.add(request.skus().get(0));
                times.add(now);
                scheduler.finished(request, service.apply(request.skus().get(0)), now, now);
            }
        }
    }

    private static LookupOutcome answer(String sku) {
        return new LookupOutcome.Answered(Map.of(sku, FakeService.priced(sku)));
    }
}
