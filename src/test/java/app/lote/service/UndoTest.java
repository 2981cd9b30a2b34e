package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.sheetOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import app.lote.model.catalog.PricePoint;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.UndoProgress;
import app.lote.model.sheet.Problem;
import app.lote.queue.Caller;
import app.lote.testing.LoteFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class UndoTest {
    @RegisterExtension
    final LoteFixture shop = new LoteFixture();

    @Test
    void whatALaterImportSavedOrConfirmedIsLeftAloneAndListed() {
        shop.run("sku,price\nA,10\nB,20\nC,30\n");
        long id = shop.run("sku,price\nA,11\nB,21\nC,31\nD,41\n").id();
        shop.run("sku,price\nA,12\nB,21\n");
        shop.run("sku,price\nC,32\n", PLAIN.with(new SaveOptions(200, true, null)));

        JobStatus undone = shop.undo(id);

        assertThat(shop.priceList()).isEqualTo("A=12 B=21 C=30");
        assertThat(undone.undo()).isEqualTo(new UndoProgress(JobState.SUCCEEDED, 4, 2, 2));
        assertThat(shop.lote().reports().keptByUndo(id, 0, 9))
                .extracting(Problem::sku)
                .containsExactly("A", "B");
    }

    @Test
    void aPriceThatIsTakenBackLeavesTheHistoryWithItsOrigin() {
        shop.run("sku,price\nB,1\nA,10\n");
        shop.run("sku,price\nA,11\n");

        shop.undo(shop.run("sku,price\nA,12\n").id());

        assertThat(shop.lote().catalog().priceHistory("main", "A"))
                .extracting(point -> point.price().intValue(), PricePoint::importId, PricePoint::row)
                .containsExactly(tuple(10, 1L, 3), tuple(11, 2L, 2));
    }

    @Test
    void aCancelledImportIsUndoneAndStaysCancelled() {
        long id = shop.startStuckAt(201, sheetOf(300));
        assertThatThrownBy(() -> shop.undo(id)).hasMessageContaining("not finished");
        shop.jobs().cancel(id);

        assertThat(shop.undo(id)).matches(JobStatus::isUndone).returns(JobState.CANCELLED, JobStatus::state);
        assertThat(shop.products()).isEmpty();
        assertThatThrownBy(() -> shop.undo(id)).hasMessageContaining("already undone");
    }

    @Test
    void anUndoThatIsStoppedGoesOnFromWhereItWas() {
        long id = shop.run(sheetOf(600), PLAIN.with(new SaveOptions(1, false, null)))
                .id();
        shop.jobs().undo(id, Caller.WINDOW);
        shop.until(id, job -> job.undo().done() > 0);

        shop.quit();

        assertThat(shop.products()).hasSize(600 - shop.jobs().status(id).undo().done());
        shop.jobs().resumeUnattended();
        assertThat(shop.end(id).undo()).isEqualTo(new UndoProgress(JobState.SUCCEEDED, 600, 600, 0));
        assertThat(shop.products()).isEmpty();
    }
}
