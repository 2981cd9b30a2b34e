package app.lote.service;

import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.sku;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.importing.SaveOptions;
import app.lote.model.job.Counts;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.testing.LoteFixture;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoppingTest {
    @RegisterExtension
    final LoteFixture shop = new LoteFixture();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void cancellingAnywhereLeavesExactlyTheRowsBeforeTheCursor(long seed) {
        int moment = new Random(seed * 7919).nextInt(1, 1_200);
        shop.prices.holdReplyTo(sku(1_500));
        long id = shop.start(sheetOf(1_500), shop.lookedUp().with(new SaveOptions(25, false, null)));
        soon().until(() -> shop.prices.requests() >= moment);

        JobStatus cancelled = shop.jobs().cancel(id);

        soon().until(() -> shop.lote().worker().progress().isEmpty());
        assertThat(shop.jobs().status(id)).isEqualTo(cancelled);
        shop.assertHoldsFirst(cancelled.counts().cursor());
    }

    @Test
    void aPauseDoesNotWaitForAHangingLookupAndTheResumeFinishes() {
        long id = shop.startStuckAt(201, sheetOf(300));

        shop.jobs().pause(id);
        soon().until(() -> shop.lote().worker().progress().isEmpty());
        shop.assertHoldsFirst(200);
        shop.prices.releaseReplies();

        assertThat(shop.resume(id).counts()).isEqualTo(new Counts(300, 0, 0, 0, 0, 0, 0, 0));
        shop.assertHoldsFirst(300);
    }

    @Test
    void closingInterruptsAndTheSameFileContinuesTheSameImport() {
        long id = interruptedAt201();

        assertThat(shop.jobs().status(id).state()).isEqualTo(JobState.INTERRUPTED);
        assertThat(shop.run(sheetOf(300), shop.lookedUp()))
                .extracting(JobStatus::id, JobStatus::attempts)
                .containsExactly(id, 2);
        shop.assertHoldsFirst(300);
    }

    @Test
    void theSameFileStartsAfreshOnceTheCatalogHasMovedOn() {
        long id = interruptedAt201();
        shop.run("sku,price\nA,1\n");

        assertThat(shop.run(sheetOf(300), shop.lookedUp()).id()).isGreaterThan(id);
    }

    @Test
    void aLateResumeLeavesNewerDataAloneUnlessThatWasUndone() {
        long id = interruptedAt201();
        shop.run("sku,name,price\n" + sku(250) + ",Newer,1\n");
        shop.undo(shop.run("sku,name,price\n" + sku(260) + ",Regretted,1\n").id());

        shop.resume(id);

        assertThat(shop.problems(id)).containsExactly("251 skipped core.row.outdated");
        assertThat(shop.product(sku(250)).name()).isEqualTo("Newer");
        assertThat(shop.product(sku(260)).name()).isEqualTo("Thing 260");
    }

    @Test
    void aFinishedImportCannotBePausedOrCancelled() {
        long id = shop.run(sheetOf(1)).id();

        assertThatThrownBy(() -> shop.jobs().pause(id)).hasMessageContaining("succeeded");
        assertThatThrownBy(() -> shop.jobs().cancel(id)).hasMessageContaining("succeeded");
    }

    private long interruptedAt201() {
        long id = shop.startStuckAt(201, sheetOf(300));
        shop.quit();
        shop.prices.releaseReplies();
        return id;
    }
}
