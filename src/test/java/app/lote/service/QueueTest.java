package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.sku;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.TimelineStep;
import app.lote.model.job.spec.RetryPolicy;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.queue.Caller;
import app.lote.queue.Worker;
import app.lote.support.Reason;
import app.lote.support.Threads;
import app.lote.testing.LoteFixture;
import app.lote.testing.PriceServer;
import app.lote.text.Texts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class QueueTest {
    @RegisterExtension
    final LoteFixture shop = new LoteFixture();

    @Test
    void aDelayedImportLetsOthersPassAndStartsOnTime() {
        long later = shop.accept("sku,price\nA,1\n", PLAIN, Duration.ofHours(1));
        shop.clock.advance(Duration.ofMinutes(59));
        shop.run("sku,price\nB,2\n");
        assertThat(shop.priceList()).isEqualTo("B=2");

        shop.clock.advance(Duration.ofMinutes(1));

        assertThat(shop.end(later).state()).isEqualTo(JobState.SUCCEEDED);
    }

    @Test
    void startNowOverridesTheDelay() {
        long id = shop.accept(sheetOf(1), PLAIN, Duration.ofHours(1));

        shop.jobs().startNow(id, Caller.WINDOW);

        assertThat(shop.end(id).state()).isEqualTo(JobState.SUCCEEDED);
    }

    @Test
    void aDelayMustEndWithinTheLifetime() {
        assertThatThrownBy(() -> shop.accept(sheetOf(1), PLAIN.with(new RetryPolicy(3, 60)), Duration.ofSeconds(60)))
                .hasMessageContaining("within the lifetime");
    }

    @Test
    void anImportThatWaitsTooLongExpiresEvenWhileAnotherRunsAndCanBeResumed() {
        shop.startStuckAt(1, sheetOf(1));
        long id = shop.accept("sku,price\nA,1\n", PLAIN.with(new RetryPolicy(3, 60)), Duration.ZERO);

        shop.clock.advance(Duration.ofSeconds(60));

        assertThat(shop.end(id).reason()).isEqualTo(Reason.EXPIRED);
        assertThat(shop.jobs().stats().expired()).isOne();
        shop.prices.releaseReplies();
        assertThat(shop.resume(id).state()).isEqualTo(JobState.SUCCEEDED);
    }

    @Test
    void fridaysInterruptedImportResumesOnMonday() {
        long id = shop.startStuckAt(1, sheetOf(5));
        shop.quit();
        shop.prices.releaseReplies();
        shop.clock.advance(Duration.ofDays(3));

        shop.jobs().resumeUnattended();

        assertThat(shop.end(id).state()).isEqualTo(JobState.SUCCEEDED);
    }

    @Test
    void anUnreachableServiceSpendsTheRetriesWithGrowingWaitsAndRejectsNothing() {
        shop.prices.close();
        long id = shop.start(sheetOf(5), shop.lookedUp());
        List<Long> waits = new ArrayList<>();
        for (int attempt = 1; attempt <= 3; attempt++) {
            int made = attempt;
            JobStatus queued = shop.until(id, job -> job.attempts() == made && job.state() == JobState.QUEUED);
            Duration wait =
                    Duration.between(shop.clock.instant(), queued.schedule().notBefore());
            waits.add(wait.toSeconds());
            shop.clock.advance(wait);
        }

        JobStatus failed = shop.end(id);

        assertThat(waits).containsExactly(1L, 2L, 4L);
        assertThat(failed)
                .extracting(
                        JobStatus::reason,
                        JobStatus::attempts,
                        job -> job.counts().cursor())
                .containsExactly(Reason.UNAVAILABLE, 4, 0);
        assertThat(shop.jobs().stats().retries()).isEqualTo(3);
    }

    @Test
    void aFailedImportResumesWithItsSourceAsMended() {
        PriceSource.Builder source = PriceSource.builder().name("shop");
        PriceServer gone = new PriceServer();
        gone.close();
        Pricing pricing = Pricing.from(source.url(gone.template()).build(), false);
        JobStatus failed = shop.run(sheetOf(3), PLAIN.with(pricing).with(new RetryPolicy(0, 60)));

        shop.lote().sources().save(source.url(shop.prices.template()).build());
        shop.resume(failed.id());

        shop.assertHoldsFirst(3);
    }

    @Test
    void aPermanentErrorIsNotRetriedAndWaitsForAttention() {
        JobStatus failed = shop.run("sku,name\nA,\"Mug\n");

        assertThat(failed).matches(JobStatus::needsAttention).returns(1, JobStatus::attempts);
        assertThat(shop.jobs().dismiss(failed.id()).needsAttention()).isFalse();
        assertThat(shop.jobs().timeline(failed.id()))
                .extracting(TimelineStep::state)
                .containsExactly(JobState.QUEUED, JobState.RUNNING, JobState.FAILED, JobState.FAILED);
    }

    @Test
    void aStalledImportIsStoppedAndSpendsARetry() {
        shop.prices.holdReplyTo(sku(1));
        long id = shop.start(sheetOf(1), shop.lookedUp());
        soon().until(() -> shop.prices.wasAskedFor(sku(1)));

        soon().until(() -> {
            shop.clock.advance(Duration.ofSeconds(10));
            return shop.jobs().stats().retries() > 0;
        });
        shop.prices.releaseReplies();
        shop.clock.advance(Duration.ofSeconds(1));

        assertThat(shop.end(id).state()).isEqualTo(JobState.SUCCEEDED);
        assertThat(shop.jobs().timeline(id))
                .anyMatch(step -> Texts.english().get(step.cause()).contains("no progress for 2 minutes"));
    }

    @Test
    void aTerminalsWorkerRunsOnlyWhatItWasAskedTo() {
        long other = shop.accept("sku,price\nA,1\n", PLAIN, Duration.ZERO);
        Caller terminal = new Caller(Caller.Door.TERMINAL, true, null, Map.of());
        shop.lote().worker().start(Worker.Duty.ASKED);

        shop.end(shop.lote()
                .imports()
                .file(shop.file("sku,price\nB,2\n"), PLAIN, Duration.ZERO, terminal)
                .id());

        assertThat(shop.jobs().status(other).state()).isEqualTo(JobState.QUEUED);
    }

    @Test
    void whatExpiredWhileLoteWasClosedIsFailedAtTheNextStart() {
        long id = shop.accept(sheetOf(1), PLAIN.with(new RetryPolicy(3, 60)), Duration.ZERO);
        shop.quit();

        shop.clock.advance(Duration.ofSeconds(60));

        assertThat(shop.jobs().status(id).reason()).isEqualTo(Reason.EXPIRED);
    }

    @Test
    void anImportThatOnlyWaitsForItsServiceLetsOthersPass() {
        shop.prices.answerWith(429);
        long waiting = shop.start(sheetOf(3), shop.lookedUp());
        shop.until(waiting, job -> job.state() == JobState.RUNNING);
        long other = shop.accept("sku,price\nA,1\n", PLAIN.inCatalog("other"), Duration.ZERO);

        soon().until(() -> {
            shop.clock.advance(Duration.ofSeconds(2));
            return shop.jobs().status(other).state() == JobState.SUCCEEDED;
        });

        assertThat(shop.jobs().timeline(waiting))
                .anyMatch(step -> step.cause().code().equals("core.step.stepped-aside"));
        assertThat(shop.jobs().stats().retries()).isZero();
    }

    @Test
    void anErrorInOneJobFailsThatJobAlone() {
        shop.clock.onMillis(() -> {
            if (Thread.currentThread().getName().endsWith("job-1")) {
                throw new StackOverflowError();
            }
        });

        assertThat(shop.run("sku,price\nA,1\n").reason()).isEqualTo(Reason.INTERNAL);
        shop.run("sku,price\nB,2\n");

        assertThat(shop.priceList()).isEqualTo("B=2");
    }

    @Test
    void anErrorInTheWorkersOwnLoopDoesNotEndIt() {
        AtomicBoolean thrown = new AtomicBoolean();
        Threads.start(
                "worker",
                () -> shop.lote().worker().run(Worker.Duty.EVERYTHING, progress -> {
                    if (!thrown.getAndSet(true)) {
                        throw new OutOfMemoryError("in a listener");
                    }
                }));
        shop.prices.holdReplyTo(LoteFixture.sku(1));
        long first = shop.accept(sheetOf(1), shop.lookedUp(), Duration.ZERO);
        assertThat(shop.end(first).reason()).isEqualTo(Reason.INTERNAL);

        shop.end(shop.accept("sku,price\nB,2\n", PLAIN, Duration.ZERO));

        assertThat(shop.priceList()).isEqualTo("B=2");
    }

    @Test
    void aClockThatIsSetBackDelaysNothing() {
        long id = shop.accept(sheetOf(1), PLAIN, Duration.ZERO);

        shop.clock.advance(Duration.ofHours(-1));

        assertThat(shop.end(id).state()).isEqualTo(JobState.SUCCEEDED);
    }
}
