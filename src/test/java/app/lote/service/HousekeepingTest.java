package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.catalog.Product;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.queue.Caller;
import app.lote.store.db.AutomaticBackup;
import app.lote.store.files.DataFolder;
import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HousekeepingTest {
    @RegisterExtension
    final LoteFixture shop = new LoteFixture();

    private List<Product> inNewestBackup() {
        shop.quit();
        try (LoteFixture other = new LoteFixture()) {
            other.lote()
                    .backups()
                    .restore(AutomaticBackup.newestIn(new DataFolder(shop.data()))
                            .orElseThrow()
                            .file());
            return other.products();
        }
    }

    @Test
    void oldImportsArePrunedButNotPriceHistoryOrWhatAResumeNeeds() {
        long old = shop.run("sku,price\nA,10\nB,dunno\n").id();
        shop.run("sku,price\nA,11\n");
        long paused = shop.jobs()
                .pause(shop.accept("sku,price\nC,3\n", PLAIN, Duration.ofHours(1)))
                .id();
        shop.tidyAfterDays(89, 0);
        long recent = shop.run("sku,price\nD,4\n").id();
        shop.tidyAfterDays(2, 0);
        assertThat(shop.problems(old)).hasSize(1);

        shop.tidyAfterDays(1, 0);

        assertThat(shop.data().resolve("files").toFile().list()).hasSize(2);
        assertThatThrownBy(() -> shop.undo(old)).hasMessageContaining("no longer");
        assertThat(shop.lote().catalog().priceHistory("main", "A")).hasSize(2);
        shop.resume(paused);
        shop.undo(recent);
        assertThat(shop.priceList()).isEqualTo("A=11 C=3");
    }

    @Test
    void prunedRowsReallyGo() throws SQLException {
        shop.undo(shop.run("sku,price\nA,10\nB,dunno\n").id());
        shop.run("sku,price\nA,11\n");

        shop.tidyAfterDays(100, 2);

        assertThat(shop.sql("SELECT (SELECT COUNT(*) FROM journal) + (SELECT COUNT(*) FROM problems)"))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {365, -365})
    void aRunWithTheClockAYearOutDestroysNothingAndStopsNoBackup(int days) {
        shop.run("sku,price\nA,1\n");
        shop.tidyAfterDays(2, 2);

        shop.clock.advance(Duration.ofDays(days));
        shop.run("sku,price\nA,1.1\n");
        shop.run("sku,price\nA,1.2\n");
        shop.tidyAfterDays(-days, 0);
        shop.run("sku,price\nB,2\n");
        shop.tidyAfterDays(2, 2);

        assertThat(shop.jobs().all()).allMatch(job -> job.whyNoUndo().isEmpty());
        assertThat(inNewestBackup()).hasSize(2);
    }

    @Test
    void aStepThatFailsIsShownAndStopsNoOther() throws IOException {
        long id = shop.run("sku,price\nA,1\n").id();
        Path copy = shop.lote().imports().copyOf(shop.jobs().status(id));
        Files.delete(copy);
        Files.createDirectories(copy.resolve("in-the-way"));
        shop.tidyAfterDays(100, 2);

        shop.run("sku,price\nB,2\n");

        soon().until(() -> !shop.lote().worker().tidyingTroubles().isEmpty());
        assertThat(shop.lote().worker().tidyingTroubles())
                .singleElement()
                .asString()
                .contains("Old data could not be removed");
        assertThat(inNewestBackup()).hasSize(2);
    }

    @Test
    void onlyLotesOwnCopiesAreDeleted() throws IOException {
        shop.run("sku,price\nA,1\n");
        Path invoice = Files.writeString(shop.data().resolve("files/invoice.pdf"), "mine");
        Path stray = Files.writeString(shop.data().resolve("files/" + UUID.randomUUID()), "left by a kill");
        Files.setLastModifiedTime(invoice, FileTime.fromMillis(0));
        Files.setLastModifiedTime(stray, FileTime.fromMillis(0));

        shop.tidyAfterDays(100, 2);

        assertThat(invoice).hasContent("mine");
        assertThat(stray).doesNotExist();
    }

    @Test
    void anEditIsBackedUpToo() {
        shop.run("sku,price\nA,1\n");

        shop.lote().edits().change("main", "A", Map.of("name", "Mug"), null, null, Caller.WINDOW);

        assertThat(inNewestBackup()).extracting(Product::name).containsExactly("Mug");
    }

    @Test
    void ofManyBackupsTheLatestAndSomeOfEarlierDaysAndWeeksAreKept() {
        for (int day = 0; day < 30; day += day < 24 ? 3 : 1) {
            shop.run("sku,price\nA," + day + "\n");
            shop.tidyAfterDays(day < 24 ? 3 : 1, 0);
        }

        List<Long> ages = AutomaticBackup.allIn(new DataFolder(shop.data())).stream()
                .map(backup ->
                        Duration.between(backup.madeAt(), shop.clock.instant()).toDays())
                .toList();

        assertThat(ages)
                .isSorted()
                .hasSizeBetween(6, 8)
                .contains(0L, 1L, 2L, 3L)
                .anyMatch(age -> age >= 14);
    }

    @Test
    void aDryRunThatFailedKeepsOnlyItsOwnRows() throws SQLException {
        ImportOptions dry = PLAIN.with(new SaveOptions(1, true, null));
        shop.pauseAfter(1, () -> shop.accept(sheetOf(3), dry, Duration.ZERO));
        shop.run(sheetOf(3), dry);

        assertThat(shop.sql("SELECT COUNT(*) FROM information_schema.tables WHERE table_name LIKE 'TRIAL%'"))
                .isOne();
        assertThat(shop.resume(1).counts().created()).isEqualTo(3);
    }
}
