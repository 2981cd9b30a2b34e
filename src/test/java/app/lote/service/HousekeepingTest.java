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
    final LoteFixture lote = new LoteFixture();

    private List<Product> inNewestBackup() {
        lote.quit();
        try (LoteFixture other = new LoteFixture()) {
            other.services()
                    .backups()
                    .restore(AutomaticBackup.newestIn(new DataFolder(lote.data()))
                            .orElseThrow()
                            .file());
            return other.products();
        }
    }

    @Test
    void oldImportsArePrunedButNotPriceHistoryOrWhatAResumeNeeds() {
        long old = lote.run("sku,price\nA,10\nB,dunno\n").id();
        lote.run("sku,price\nA,11\n");
        long paused = lote.jobs()
                .pause(lote.accept("sku,price\nC,3\n", PLAIN, Duration.ofHours(1)))
                .id();
        lote.tidyAfterDays(89, 0);
        long recent = lote.run("sku,price\nD,4\n").id();
        lote.tidyAfterDays(2, 0);
        assertThat(lote.problems(old)).hasSize(1);

        lote.tidyAfterDays(1, 0);

        assertThat(lote.data().resolve("files").toFile().list()).hasSize(2);
        assertThatThrownBy(() -> lote.undo(old)).hasMessageContaining("no longer");
        assertThat(lote.services().catalog().priceHistory("main", "A")).hasSize(2);
        lote.resume(paused);
        lote.undo(recent);
        assertThat(lote.priceList()).isEqualTo("A=11 C=3");
    }

    @Test
    void prunedRowsReallyGo() throws SQLException {
        lote.undo(lote.run("sku,price\nA,10\nB,dunno\n").id());
        lote.run("sku,price\nA,11\n");

        lote.tidyAfterDays(100, 2);

        assertThat(lote.sql("SELECT (SELECT COUNT(*) FROM journal) + (SELECT COUNT(*) FROM problems)"))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {365, -365})
    void aRunWithTheClockAYearOutDoesNoHarm(int days) {
        lote.run("sku,price\nA,1\n");
        lote.tidyAfterDays(2, 2);

        lote.clock.advance(Duration.ofDays(days));
        lote.run("sku,price\nA,1.1\n");
        lote.run("sku,price\nA,1.2\n");
        lote.tidyAfterDays(-days, 0);
        lote.run("sku,price\nB,2\n");
        lote.tidyAfterDays(2, 2);

        assertThat(lote.jobs().all()).allMatch(job -> job.whyNoUndo().isEmpty());
        assertThat(inNewestBackup()).hasSize(2);
    }

    @Test
    void aStepThatFailsIsReportedWithoutStoppingTheOthers() throws IOException {
        long id = lote.run("sku,price\nA,1\n").id();
        Path copy = lote.services().imports().copyOf(lote.jobs().status(id));
        Files.delete(copy);
        Files.createDirectories(copy.resolve("in-the-way"));
        lote.tidyAfterDays(100, 2);

        lote.run("sku,price\nB,2\n");

        soon().until(() -> !lote.services().worker().tidyingTroubles().isEmpty());
        assertThat(lote.services().worker().tidyingTroubles())
                .singleElement()
                .asString()
                .contains("Old data could not be removed");
        assertThat(inNewestBackup()).hasSize(2);
    }

    @Test
    void onlyLotesOwnCopiesAreDeleted() throws IOException {
        lote.run("sku,price\nA,1\n");
        Path invoice = Files.writeString(lote.data().resolve("files/invoice.pdf"), "mine");
        Path stray = Files.writeString(lote.data().resolve("files/" + UUID.randomUUID()), "left by a kill");
        Files.setLastModifiedTime(invoice, FileTime.fromMillis(0));
        Files.setLastModifiedTime(stray, FileTime.fromMillis(0));

        lote.tidyAfterDays(100, 2);

        assertThat(invoice).hasContent("mine");
        assertThat(stray).doesNotExist();
    }

    @Test
    void anEditIsBackedUpToo() {
        lote.run("sku,price\nA,1\n");

        lote.services().edits().change("main", "A", Map.of("name", "Mug"), null, null, Caller.WINDOW);

        assertThat(inNewestBackup()).extracting(Product::name).containsExactly("Mug");
    }

    @Test
    void backupsThinOutWithAge() {
        for (int day = 0; day < 30; day += day < 24 ? 3 : 1) {
            lote.run("sku,price\nA," + day + "\n");
            lote.tidyAfterDays(day < 24 ? 3 : 1, 0);
        }

        List<Long> ages = AutomaticBackup.allIn(new DataFolder(lote.data())).stream()
                .map(backup ->
                        Duration.between(backup.madeAt(), lote.clock.instant()).toDays())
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
        lote.pauseAfter(1, () -> lote.accept(sheetOf(3), dry, Duration.ZERO));
        lote.run(sheetOf(3), dry);

        assertThat(lote.sql("SELECT COUNT(*) FROM information_schema.tables WHERE table_name LIKE 'DRY_RUN%PRODUCTS'"))
                .isOne();
        assertThat(lote.resume(1).counts().created()).isEqualTo(3);
    }
}
