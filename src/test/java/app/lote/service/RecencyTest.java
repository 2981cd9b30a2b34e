package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Product;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.Counts;
import app.lote.queue.Caller;
import app.lote.testing.LoteFixture;
import java.math.BigDecimal;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RecencyTest {
    private static final ImportOptions ROW_BY_ROW = PLAIN.with(new SaveOptions(1, false, null));

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @Test
    void aFileThatWasAcceptedEarlierFillsOnlyWhatIsNotNewer() {
        long older = lote.jobs()
                .pause(lote.accept("sku,name,price\nA,Mug,10\n", PLAIN, Duration.ZERO))
                .id();
        lote.run("sku,price\nA,12\n");

        assertThat(lote.resume(older).counts()).isEqualTo(new Counts(0, 0, 0, 1, 0, 0, 0, 1));
        assertThat(lote.product("A")).returns("Mug", Product::name).returns(new BigDecimal(12), Product::price);
    }

    @Test
    void aRetryBringsWhatWasOutdatedOnceTheNewerImportIsUndone() {
        long older = lote.jobs()
                .pause(lote.accept("sku,name,price\nA,Mug,10\n", PLAIN, Duration.ZERO))
                .id();
        long newer = lote.run("sku,price\nA,12\n").id();
        lote.resume(older);
        lote.undo(newer);
        assertThat(lote.priceList()).isEqualTo("A=");

        lote.retry(older, false);

        assertThat(lote.priceList()).isEqualTo("A=10");
    }

    @Test
    void aDelayedImportIsAsNewAsItsStartTime() {
        long delayed = lote.accept("sku,price\nA,10\n", PLAIN, Duration.ofHours(1));
        lote.run("sku,price\nA,12\n");

        lote.clock.advance(Duration.ofHours(1));
        lote.end(delayed);

        assertThat(lote.priceList()).isEqualTo("A=10");
    }

    @Test
    void aClockThatWasSetBackDoesNotMakeANewFileOld() {
        lote.clock.advance(Duration.ofDays(365));
        lote.run("sku,price\nA,10\n");
        lote.clock.advance(Duration.ofDays(-365));

        lote.run("sku,price\nA,12\n");

        assertThat(lote.priceList()).isEqualTo("A=12");
    }

    @Test
    void aPrunedImportStillKeepsAnOlderOneFromOverwritingIt() {
        long older = lote.pauseAfter(1, () -> lote.accept("sku,price\nZ,1\nA,10\n", ROW_BY_ROW, Duration.ZERO))
                .id();
        long newer = lote.run("sku,price\nA,12\n").id();
        lote.tidyAfterDays(100, 2);
        assertThat(lote.jobs().status(newer).whyNoDetails()).isPresent();

        lote.resume(older);

        assertThat(lote.priceList()).isEqualTo("A=12 Z=1");
    }

    @Test
    void aResumedImportStillKnowsTheCodesThatItHasMet() {
        long id = lote.pauseAfter(
                        1, () -> lote.accept("sku,price\nA,10\nB,1\nC,1\na,2\nA,11\n", ROW_BY_ROW, Duration.ZERO))
                .id();

        lote.resume(id);

        assertThat(lote.problems(id)).containsExactly("5 warning core.row.other-case", "6 warning core.row.same-sku");
    }

    @Test
    void aRetriedRowDoesNotBeatALaterRowOfItsOwnFile() {
        lote.run("sku,price\nB,1\nC,1\nD,1\n");
        long id = lote.jobs()
                .pause(lote.accept("sku,price\nA,10\nB,1\nC,1\nD,1\nA,11\n", ROW_BY_ROW, Duration.ofSeconds(1)))
                .id();
        lote.clock.advance(Duration.ofSeconds(2));
        long newer = lote.run("sku,price\nA,12\n").id();
        lote.pauseAfter(1, () -> lote.jobs().resume(id, Caller.WINDOW).id());
        lote.undo(newer);
        lote.resume(id);

        assertThat(lote.retry(id, false).counts().outdated()).isOne();

        assertThat(lote.priceList()).startsWith("A=11 ");
    }
}
