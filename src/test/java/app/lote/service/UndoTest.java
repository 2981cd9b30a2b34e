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
import app.lote.text.Texts;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class UndoTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @Test
    void anUndoListsWhatItLeavesToALaterImport() {
        lote.run("sku,price\nA,10\nB,20\nC,30\n");
        long id = lote.run("sku,price\nA,11\nB,21\nC,31\nD,41\n").id();
        lote.run("sku,price\nA,12\nB,21\n");
        lote.run("sku,price\nC,32\n", PLAIN.with(new SaveOptions(200, true, null)));

        JobStatus undone = lote.undo(id);

        assertThat(lote.priceList()).isEqualTo("A=12 B=21 C=30");
        assertThat(undone.undo()).isEqualTo(new UndoProgress(4, 4, 2, 2));
        assertThat(lote.services().reports().keptByUndo(id, 0, 9))
                .extracting(Problem::sku)
                .containsExactly("A", "B");
    }

    @Test
    void aPriceThatIsTakenBackLeavesTheHistoryWithItsOrigin() {
        lote.run("sku,price\nB,1\nA,10\n");
        lote.run("sku,price\nA,11\n");

        lote.undo(lote.run("sku,price\nA,12\n").id());

        assertThat(lote.services().catalog().priceHistory("main", "A"))
                .extracting(point -> point.price().intValue(), PricePoint::job, PricePoint::row)
                .containsExactly(tuple(10, 1L, 3), tuple(11, 2L, 2));
    }

    @Test
    void eachOfManyProductsKeepsItsOwnHistoryThroughAnUndo() {
        IntFunction<String> plus = rise -> IntStream.range(100, 170)
                .mapToObj(number -> "P" + number + "," + (number + rise) + "\n")
                .collect(Collectors.joining("", "sku,price\n", ""));
        IntStream.range(0, 3).forEach(rise -> lote.run(plus.apply(rise)));

        lote.undo(lote.run(plus.apply(3)).id());

        for (int number = 100; number < 170; number++) {
            assertThat(lote.services().catalog().priceHistory("main", "P" + number))
                    .extracting(point -> point.price().intValue(), PricePoint::job)
                    .containsExactly(tuple(number, 1L), tuple(number + 1, 2L), tuple(number + 2, 3L));
        }
    }

    @Test
    void aCancelledImportCanBeUndoneOnce() {
        long id = lote.startStuckAt(201, sheetOf(300));
        assertThatThrownBy(() -> lote.undo(id)).hasMessageContaining("not finished");
        lote.jobs().cancel(id);

        assertThat(lote.undo(id)).matches(JobStatus::isUndone).returns(JobState.CANCELLED, JobStatus::state);
        assertThat(lote.products()).isEmpty();
        assertThatThrownBy(() -> lote.undo(id)).hasMessageContaining("already undone");
    }

    @Test
    void anUndoThatIsStoppedGoesOnFromWhereItWas() {
        long id = lote.run(sheetOf(60), PLAIN.with(new SaveOptions(1, false, null)))
                .id();
        JobStatus paused =
                lote.pauseAfter(21, () -> lote.jobs().undo(id, Caller.WINDOW).id());
        lote.quit();

        assertThat(paused)
                .returns(JobState.PAUSED, JobStatus::state)
                .returns(new UndoProgress(20, 60, 20, 0), JobStatus::undo);
        assertThat(lote.products()).hasSize(40);
        assertThat(lote.resume(id).undo()).isEqualTo(new UndoProgress(60, 60, 60, 0));
        assertThat(lote.products()).isEmpty();
    }

    @Test
    void aLaterStockSheetKeepsOnlyTheStockFromGoingBack() {
        lote.run("sku,price,stock\nA,10,1\n");
        long id = lote.run("sku,price,stock\nA,1000,5\n").id();
        lote.run("sku,stock\nA,7\n");

        assertThat(lote.undo(id).undo()).isEqualTo(new UndoProgress(1, 1, 1, 1));

        assertThat(lote.priceList()).isEqualTo("A=10");
        assertThat(lote.product("A").stock()).isEqualByComparingTo("7");
        assertThat(Texts.english()
                        .get(lote.services()
                                .reports()
                                .keptByUndo(id, 0, 9)
                                .get(0)
                                .message()))
                .contains("no. 3", "Stock");
    }
}
