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
    final LoteFixture lote = new LoteFixture();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void cancellingAnywhereLeavesExactlyTheRowsBeforeTheCursor(long seed) {
        int moment = new Random(seed * 7919).nextInt(1, 1_200);
        lote.prices.holdReplyTo(sku(1_500));
        long id = lote.start(sheetOf(1_500), lote.lookedUp().with(new SaveOptions(25, false, null)));
        soon().until(() -> lote.prices.requests() >= moment);

        JobStatus cancelled = lote.jobs().cancel(id);

        soon().until(() -> lote.services().worker().progress().isEmpty());
        assertThat(lote.jobs().status(id)).isEqualTo(cancelled);
        lote.assertHoldsFirst(cancelled.counts().cursor());
    }

    @Test
    void anImportCanBePausedDuringAHangingLookup() {
        long id = lote.startStuckAt(201, sheetOf(300));

        lote.jobs().pause(id);
        soon().until(() -> lote.services().worker().progress().isEmpty());
        lote.assertHoldsFirst(200);
        lote.prices.releaseReplies();

        assertThat(lote.resume(id).counts()).isEqualTo(new Counts(300, 0, 0, 0, 0, 0, 0, 0));
        lote.assertHoldsFirst(300);
    }

    @Test
    void theSameFileContinuesAnImportThatClosingInterrupted() {
        long id = interruptedAt201();

        assertThat(lote.jobs().status(id).state()).isEqualTo(JobState.INTERRUPTED);
        assertThat(lote.run(sheetOf(300), lote.lookedUp()))
                .extracting(JobStatus::id, JobStatus::attempts)
                .containsExactly(id, 2);
        lote.assertHoldsFirst(300);
    }

    @Test
    void theSameFileStartsAfreshOnceTheCatalogHasMovedOn() {
        long id = interruptedAt201();
        lote.run("sku,price\nA,1\n");

        assertThat(lote.run(sheetOf(300), lote.lookedUp()).id()).isGreaterThan(id);
    }

    @Test
    void aLateResumeLeavesNewerDataAloneUnlessThatWasUndone() {
        long id = interruptedAt201();
        lote.run("sku,name,price\n" + sku(250) + ",Newer,1\n");
        lote.undo(lote.run("sku,name,price\n" + sku(260) + ",Regretted,1\n").id());

        lote.resume(id);

        assertThat(lote.problems(id)).containsExactly("251 skipped core.row.outdated");
        assertThat(lote.product(sku(250)).name()).isEqualTo("Newer");
        assertThat(lote.product(sku(260)).name()).isEqualTo("Thing 260");
    }

    @Test
    void aFinishedImportCannotBePausedOrCancelled() {
        long id = lote.run(sheetOf(1)).id();

        assertThatThrownBy(() -> lote.jobs().pause(id)).hasMessageContaining("succeeded");
        assertThatThrownBy(() -> lote.jobs().cancel(id)).hasMessageContaining("succeeded");
    }

    private long interruptedAt201() {
        long id = lote.startStuckAt(201, sheetOf(300));
        lote.quit();
        lote.prices.releaseReplies();
        return id;
    }
}
