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
    final LoteFixture shop = new LoteFixture();

    @Test
    void aFileThatWasAcceptedEarlierFillsOnlyWhatIsNotNewerAndItsRetryBringsTheRestAfterAnUndo() {
        long older = shop.jobs()
                .pause(shop.accept("sku,name,price\nA,Mug,10\n", PLAIN, Duration.ZERO))
                .id();
        long newer = shop.run("sku,price\nA,12\n").id();

        assertThat(shop.resume(older).counts()).isEqualTo(new Counts(0, 0, 0, 1, 0, 0, 0, 1));
        assertThat(shop.product("A")).returns("Mug", Product::name).returns(new BigDecimal(12), Product::price);

        shop.undo(newer);
        assertThat(shop.priceList()).isEqualTo("A=");
        shop.retry(older, false);
        assertThat(shop.priceList()).isEqualTo("A=10");
    }

    @Test
    void aDelayedImportIsAsNewAsItsStartTime() {
        long delayed = shop.accept("sku,price\nA,10\n", PLAIN, Duration.ofHours(1));
        shop.run("sku,price\nA,12\n");

        shop.clock.advance(Duration.ofHours(1));
        shop.end(delayed);

        assertThat(shop.priceList()).isEqualTo("A=10");
    }

    @Test
    void aClockThatWasSetBackDoesNotMakeANewFileOld() {
        shop.clock.advance(Duration.ofDays(365));
        shop.run("sku,price\nA,10\n");
        shop.clock.advance(Duration.ofDays(-365));

        shop.run("sku,price\nA,12\n");

        assertThat(shop.priceList()).isEqualTo("A=12");
    }

    @Test
    void aPrunedImportStillKeepsAnOlderOneFromOverwritingIt() {
        long older = shop.pauseAfter(1, () -> shop.accept("sku,price\nZ,1\nA,10\n", ROW_BY_ROW, Duration.ZERO))
                .id();
        long newer = shop.run("sku,price\nA,12\n").id();
        shop.tidyAfterDays(100, 2);
        assertThat(shop.jobs().status(newer).whyNoDetails()).isPresent();

        shop.resume(older);

        assertThat(shop.priceList()).isEqualTo("A=12 Z=1");
    }

    @Test
    void aResumedImportStillKnowsTheCodesThatItHasMet() {
        long id = shop.pauseAfter(
                        1, () -> shop.accept("sku,price\nA,10\nB,1\nC,1\na,2\nA,11\n", ROW_BY_ROW, Duration.ZERO))
                .id();

        shop.resume(id);

        assertThat(shop.problems(id)).containsExactly("5 warning core.row.other-case", "6 warning core.row.same-sku");
    }

    @Test
    void aRetriedRowDoesNotBeatALaterRowOfItsOwnFile() {
        shop.run("sku,price\nB,1\nC,1\nD,1\n");
        long id = shop.jobs()
                .pause(shop.accept("sku,price\nA,10\nB,1\nC,1\nD,1\nA,11\n", ROW_BY_ROW, Duration.ofSeconds(1)))
                .id();
        shop.clock.advance(Duration.ofSeconds(2));
        long newer = shop.run("sku,price\nA,12\n").id();
        shop.pauseAfter(1, () -> shop.jobs().resume(id, Caller.WINDOW).id());
        shop.undo(newer);
        shop.resume(id);

        assertThat(shop.retry(id, false).counts().outdated()).isOne();

        assertThat(shop.priceList()).startsWith("A=11 ");
    }
}
