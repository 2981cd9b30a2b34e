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
import app.lote.model.run.RetryPolicy;
import app.lote.model.source.Pricing;
import app.lote.model.supplier.SupplierChoice;
import app.lote.queue.Caller;
import app.lote.queue.Worker;
import app.lote.support.Reason;
import app.lote.support.Threads;
import app.lote.testing.LoteFixture;
import app.lote.testing.PriceServer;
import app.lote.testing.SourceBuilder;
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
    final LoteFixture lote = new LoteFixture();

    @Test
    void aDelayedImportStepsAsideUntilItsTime() {
        long later = lote.accept("sku,price\nA,1\n", PLAIN, Duration.ofHours(1));
        lote.clock.advance(Duration.ofMinutes(59));
        lote.run("sku,price\nB,2\n");
        assertThat(lote.priceList()).isEqualTo("B=2");

        lote.clock.advance(Duration.ofMinutes(1));

        assertThat(lote.end(later).state()).isEqualTo(JobState.SUCCEEDED);
    }

    @Test
    void startNowOverridesTheDelay() {
        long id = lote.accept(sheetOf(1), PLAIN, Duration.ofHours(1));

        lote.jobs().startNow(id, Caller.WINDOW);

        assertThat(lote.end(id).state()).isEqualTo(JobState.SUCCEEDED);
    }

    @Test
    void aDelayMustEndWithinTheLifetime() {
        assertThatThrownBy(() -> lote.accept(sheetOf(1), PLAIN.with(new RetryPolicy(3, 60)), Duration.ofSeconds(60)))
                .hasMessageContaining("within the lifetime");
    }

    @Test
    void anImportThatWaitsTooLongExpiresEvenWhileAnotherRuns() {
        assertThat(waitBehindAStuckImport().reason()).isEqualTo(Reason.EXPIRED);
        assertThat(lote.jobs().stats().expired()).isOne();
    }

    @Test
    void anExpiredImportCanBeResumed() {
        long id = waitBehindAStuckImport().id();
        lote.prices.releaseReplies();

        assertThat(lote.resume(id).state()).isEqualTo(JobState.SUCCEEDED);
    }

    @Test
    void fridaysInterruptedImportResumesOnMonday() {
        long id = lote.startStuckAt(1, sheetOf(5));
        lote.quit();
        lote.prices.releaseReplies();
        lote.clock.advance(Duration.ofDays(3));

        lote.jobs().resumeUnattended();

        assertThat(lote.end(id).state()).isEqualTo(JobState.SUCCEEDED);
    }

    @Test
    void anUnreachableServiceFailsTheWholeImportAfterGrowingWaits() {
        lote.prices.close();
        long id = lote.start(sheetOf(5), lote.lookedUp());
        List<Long> waits = new ArrayList<>();
        for (int attempt = 1; attempt <= 3; attempt++) {
            int made = attempt;
            JobStatus queued = lote.until(id, job -> job.attempts() == made && job.state() == JobState.QUEUED);
            Duration wait =
                    Duration.between(lote.clock.instant(), queued.schedule().notBefore());
            waits.add(wait.toSeconds());
            lote.clock.advance(wait);
        }

        JobStatus failed = lote.end(id);

        assertThat(waits).containsExactly(1L, 2L, 4L);
        assertThat(failed)
                .extracting(
                        JobStatus::reason,
                        JobStatus::attempts,
                        job -> job.counts().cursor())
                .containsExactly(Reason.UNAVAILABLE, 4, 0);
        assertThat(lote.jobs().stats().retries()).isEqualTo(3);
    }

    @Test
    void aFailedImportResumesWithItsSourceAsMended() {
        SourceBuilder source = new SourceBuilder().name("shop");
        PriceServer gone = new PriceServer();
        gone.close();
        Pricing pricing = Pricing.from(source.url(gone.template()).build(), false);
        JobStatus failed = lote.run(sheetOf(3), PLAIN.with(pricing).with(new RetryPolicy(0, 60)));

        lote.services().sources().save(source.url(lote.prices.template()).build());
        lote.resume(failed.id());

        lote.assertHoldsFirst(3);
    }

    @Test
    void aPermanentErrorGoesStraightToAttention() {
        JobStatus failed = lote.run("sku,name\nA,\"Mug\n");

        assertThat(failed).matches(JobStatus::needsAttention).returns(1, JobStatus::attempts);
        assertThat(lote.jobs().dismiss(failed.id()).needsAttention()).isFalse();
        assertThat(lote.jobs().timeline(failed.id()))
                .extracting(TimelineStep::state)
                .containsExactly(JobState.QUEUED, JobState.RUNNING, JobState.FAILED, JobState.FAILED);
    }

    @Test
    void aStalledImportIsRetried() {
        lote.prices.holdReplyTo(sku(1));
        long id = lote.start(sheetOf(1), lote.lookedUp());
        soon().until(() -> lote.prices.wasAskedFor(sku(1)));

        soon().until(() -> {
            lote.clock.advance(Duration.ofSeconds(10));
            return lote.jobs().stats().retries() > 0;
        });
        lote.prices.releaseReplies();
        lote.clock.advance(Duration.ofSeconds(1));

        assertThat(lote.end(id).state()).isEqualTo(JobState.SUCCEEDED);
        assertThat(lote.jobs().timeline(id))
                .anyMatch(step -> Texts.english().get(step.cause()).contains("no progress for 2 minutes"));
    }

    @Test
    void aTerminalsWorkerRunsOnlyWhatItWasAskedTo() {
        long other = lote.accept("sku,price\nA,1\n", PLAIN, Duration.ZERO);
        Caller terminal = new Caller(Caller.Door.TERMINAL, true, null, Map.of());
        lote.services().worker().start(Worker.Duty.ASKED);

        lote.end(lote.services()
                .imports()
                .file(lote.file("sku,price\nB,2\n"), PLAIN, SupplierChoice.UNSTATED, Duration.ZERO, terminal)
                .id());

        assertThat(lote.jobs().status(other).state()).isEqualTo(JobState.QUEUED);
    }

    @Test
    void whatExpiredWhileLoteWasClosedIsFailedAtTheNextStart() {
        long id = lote.accept(sheetOf(1), PLAIN.with(new RetryPolicy(3, 60)), Duration.ZERO);
        lote.quit();

        lote.clock.advance(Duration.ofSeconds(60));

        assertThat(lote.jobs().status(id).reason()).isEqualTo(Reason.EXPIRED);
    }

    @Test
    void anImportThatOnlyWaitsForItsServiceLetsOthersPass() {
        lote.prices.answerWith(429);
        long waiting = lote.start(sheetOf(3), lote.lookedUp());
        lote.until(waiting, job -> job.state() == JobState.RUNNING);
        long other = lote.accept("sku,price\nA,1\n", PLAIN.inCatalog("other"), Duration.ZERO);

        soon().until(() -> {
            lote.clock.advance(Duration.ofSeconds(2));
            return lote.jobs().status(other).state() == JobState.SUCCEEDED;
        });

        assertThat(lote.jobs().timeline(waiting))
                .anyMatch(step -> step.cause().code().equals("core.step.stepped-aside"));
        assertThat(lote.jobs().stats().retries()).isZero();
    }

    @Test
    void anErrorInOneJobFailsThatJobAlone() {
        lote.clock.onMillis(() -> {
            if (Thread.currentThread().getName().endsWith("job-1")) {
                throw new StackOverflowError();
            }
        });

        assertThat(lote.run("sku,price\nA,1\n").reason()).isEqualTo(Reason.INTERNAL);
        lote.run("sku,price\nB,2\n");

        assertThat(lote.priceList()).isEqualTo("B=2");
    }

    @Test
    void anErrorInTheWorkersOwnLoopDoesNotEndIt() {
        AtomicBoolean thrown = new AtomicBoolean();
        Threads.start(
                "worker",
                () -> lote.services().worker().run(Worker.Duty.EVERYTHING, progress -> {
                    if (!thrown.getAndSet(true)) {
                        throw new OutOfMemoryError("in a listener");
                    }
                }));
        lote.prices.holdReplyTo(LoteFixture.sku(1));
        long first = lote.accept(sheetOf(1), lote.lookedUp(), Duration.ZERO);
        assertThat(lote.end(first).reason()).isEqualTo(Reason.INTERNAL);

        lote.end(lote.accept("sku,price\nB,2\n", PLAIN, Duration.ZERO));

        assertThat(lote.priceList()).isEqualTo("B=2");
    }

    @Test
    void aClockThatIsSetBackDelaysNothing() {
        long id = lote.accept(sheetOf(1), PLAIN, Duration.ZERO);

        lote.clock.advance(Duration.ofHours(-1));

        assertThat(lote.end(id).state()).isEqualTo(JobState.SUCCEEDED);
    }

    private JobStatus waitBehindAStuckImport() {
        lote.startStuckAt(1, sheetOf(1));
        long id = lote.accept("sku,price\nA,1\n", PLAIN.with(new RetryPolicy(3, 60)), Duration.ZERO);
        lote.clock.advance(Duration.ofSeconds(60));
        return lote.end(id);
    }
}
