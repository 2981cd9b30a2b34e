package app.lote.intake;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.soon;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import app.lote.model.importing.ImportOptions;
import app.lote.model.settings.Settings;
import app.lote.service.settings.Arrivals;
import app.lote.testing.LoteFixture;
import app.lote.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;

class FolderWatcherTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private final List<Message> complaints = new CopyOnWriteArrayList<>();
    private volatile Supplier<ImportOptions> options = () -> PLAIN;
    private Path inbox;
    private FolderWatcher watcher;

    @BeforeEach
    void watch() throws IOException {
        inbox = Files.createDirectories(lote.home.resolve("inbox"));
        watcher = new FolderWatcher(lote.services(), inbox, () -> options.get(), complaints::add);
    }

    private Path drop(String name, String text) throws IOException {
        return Files.writeString(inbox.resolve(name), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private void watchFor(long millis) {
        watcher.poll();
        lote.clock.advance(Duration.ofMillis(millis));
        watcher.poll();
    }

    private List<String> accepted() {
        return lote.jobs().all().stream().map(job -> job.file().name()).toList();
    }

    @Test
    void aFileIsTakenOnlyWhenItHasStoppedChanging() throws IOException {
        drop("a.csv", "sku,price\nA,1\n");
        watchFor(1_900);
        drop("a.csv", "B,2\n");
        watchFor(1_900);
        assertThat(accepted()).isEmpty();

        watchFor(100);

        assertThat(lote.end(1).counts().created()).isEqualTo(2);
    }

    private void watchFor(Duration time) {
        watchFor(time.toMillis());
    }

    /** Takes what is there, lets that import end, and moves its file away. */
    private void importAs(long id) {
        watchFor(SettledFiles.QUIET);
        lote.end(id);
        watcher.poll();
    }

    @Test
    void aCopyThatPausesInTheMiddleOfAPriceIsWaitedFor() throws IOException {
        drop("a.csv", "sku,price\nA,34");
        watchFor(SettledFiles.QUIET_IF_CUT_OFF.minusSeconds(1));
        assertThat(accepted()).isEmpty();

        drop("a.csv", "50.10\n");
        importAs(1);

        assertThat(lote.priceList()).isEqualTo("A=3450.1");
    }

    @Test
    void aWholeFileWithNoLastLineEndIsImportedInTheEnd() throws IOException {
        drop("a.csv", "sku,price\nA,34");

        watchFor(SettledFiles.QUIET_IF_WRITER_UNSEEN);

        assertThat(lote.end(1).counts().created()).isEqualTo(1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @EnabledIfSystemProperty(named = "user.name", matches = "root", disabledReason = "It gives a file away")
    void anotherUsersUploadThatSeemsCutOffWaitsLonger() throws IOException {
        Files.setAttribute(drop("theirs.csv", "sku,price\nA,34"), "unix:uid", 65_534);
        drop("mine.csv", "sku,price\nB,34");

        watchFor(SettledFiles.QUIET_IF_CUT_OFF);
        assertThat(accepted()).containsExactly("mine.csv");

        watchFor(SettledFiles.QUIET_IF_WRITER_UNSEEN);
        assertThat(accepted()).containsExactly("mine.csv", "theirs.csv");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @EnabledIfSystemProperty(named = "user.name", matches = "root", disabledReason = "It gives a file away")
    void anotherUsersUploadMayStallBetweenTwoRows() throws IOException {
        Files.setAttribute(drop("theirs.csv", "sku,price\nA,34\n"), "unix:uid", 65_534);

        watchFor(SettledFiles.QUIET_IF_CUT_OFF);
        assertThat(accepted()).isEmpty();

        watchFor(SettledFiles.QUIET_IF_WHOLE_AND_UNSEEN);
        assertThat(accepted()).containsExactly("theirs.csv");
    }

    @Test
    void lsofTellsAWriterFromAReader() throws IOException {
        String lsof = "/usr/bin/lsof";
        assumeTrue(Files.exists(Path.of(lsof)));
        Path file = inbox.resolve("a.csv");

        try (OutputStream writer = Files.newOutputStream(file)) {
            writer.write('s');
            assertThat(OpenFiles.lsofShowsWriter(lsof, file)).isTrue();
        }
        try (InputStream reader = Files.newInputStream(file)) {
            assertThat(reader.read()).isPositive();
            assertThat(OpenFiles.lsofShowsWriter(lsof, file)).isFalse();
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aFileWaitsForAsLongAsAWriterHasItOpenButNotForAReader() throws IOException {
        Path file = inbox.resolve("a.csv");
        try (OutputStream writer = Files.newOutputStream(file)) {
            writer.write("sku,price\nA,1\n".getBytes(UTF_8));
            drop("b.csv", "sku,price\nB,1\n");
            watchFor(Duration.ofHours(1));
            assertThat(accepted()).containsExactly("b.csv");
        }

        try (InputStream reader = Files.newInputStream(file)) {
            assertThat(reader.read()).isPositive();
            watchFor(SettledFiles.QUIET);
        }

        assertThat(accepted()).containsExactly("b.csv", "a.csv");
    }

    @Test
    void aFileThatGrowsAfterItWasMovedIsImportedAgainEvenAfterARestart() throws IOException {
        drop("a.csv", "sku,price\nA,1\n");
        importAs(1);
        lote.quit();
        drop("imported/a.csv", "B,2\n");

        watch();
        importAs(2);
        watchFor(Duration.ofMinutes(1));

        assertThat(lote.priceList()).isEqualTo("A=1 B=2");
        assertThat(accepted()).containsExactly("a.csv", "a.csv");
        assertThat(inbox.resolve("imported").toFile().list()).containsExactly("a.csv");
    }

    @Test
    void aMovedFileThatAPersonEditsIsNotImportedAgain() throws IOException {
        drop("a.csv", "sku,price\nA,1\n");
        importAs(1);

        Files.writeString(inbox.resolve("imported/a.csv"), "sku,price,note\nA,1,old list\n");
        watchFor(Duration.ofMinutes(1));

        assertThat(accepted()).hasSize(1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileOfAnyNameIsMovedUnderThatName() throws IOException {
        long id = 0;
        for (String name : List.of("caf%E9.csv", "ma%C3%A7%C3%A3%20100%25%0A%23%3F.csv", "n".repeat(251) + ".csv")) {
            for (int copy = 1; copy <= 2; copy++) {
                Files.writeString(Path.of(URI.create(inbox.toUri() + name)), "sku,price\nA," + copy + "\n");
                importAs(++id);
            }
        }
        watchFor(Duration.ofMinutes(1));

        assertThat(accepted()).hasSize(6);
        assertThat(inbox.toFile().list()).containsExactly("imported");
        assertThat(Path.of(URI.create(inbox.toUri() + "imported/caf%E9%20(2).csv")))
                .exists();
        assertThat(complaints).isEmpty();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
    void aFileThatCannotBeMovedIsHandledOnlyOnce() throws IOException {
        Files.createSymbolicLink(inbox.resolve("imported"), lote.home.resolve("nowhere"));
        drop("a.csv", "sku,price\nA,1\n");
        importAs(1);

        watchFor(FolderWatcher.AFTER_TROUBLE);
        watchFor(FolderWatcher.AFTER_TROUBLE);

        assertThat(accepted()).hasSize(1);
        assertThat(complaints).extracting(Message::code).containsExactly("automation.cannot-move");
    }

    @Test
    void anErrorWithOneFileStopsNeitherTheOthersNorTheThread() throws IOException {
        AtomicBoolean first = new AtomicBoolean(true);
        options = () -> {
            if (first.getAndSet(false)) {
                throw new StackOverflowError();
            }
            return PLAIN;
        };
        Files.setLastModifiedTime(drop("a.csv", "sku,price\nA,1\n"), FileTime.fromMillis(1_000));
        drop("b.csv", "sku,price\nB,1\n");
        watcher.poll();
        lote.clock.advance(SettledFiles.QUIET);

        watcher.start();
        soon().until(this::accepted, List.of("b.csv")::equals);
        lote.clock.advance(FolderWatcher.AFTER_TROUBLE);
        soon().until(this::accepted, List.of("b.csv", "a.csv")::equals);
        watcher.close();

        assertThat(complaints).extracting(Message::code).containsExactly("automation.cannot-accept");
    }

    @Test
    void theLimitInTheSettingsHoldsBackAWildPrice() throws IOException {
        lote.run("sku,price\nA,10\nB,10\n");
        Settings.Automation limited = new Settings.Automation(null, "main", null, null, false, BigDecimal.valueOf(30));
        options =
                Arrivals.of(limited, lote.services().sources(), complaints::add).options();
        drop("a.csv", "sku,price\nA,12\nB,1200\n");

        importAs(2);

        assertThat(lote.priceList()).isEqualTo("A=12 B=10");
    }

    @Test
    void filesAreTakenOldestFirst() throws IOException {
        drop("a.csv", "sku,price\nA,2\n");
        Files.setLastModifiedTime(drop("b.csv", "sku,price\nA,1\n"), FileTime.fromMillis(1_000));
        watchFor(2_000);

        assertThat(accepted()).containsExactly("b.csv", "a.csv");
    }

    @Test
    void temporaryFilesAreNotTaken() throws IOException {
        for (String junk :
                List.of("~$a.xlsx", ".~lock.a.ods#", "c.csv.crdownload", "d.csv", "d.csv.part", "Thumbs.db")) {
            drop(junk, "x\n");
        }
        watchFor(Duration.ofHours(1));

        assertThat(accepted()).isEmpty();
    }

    @Test
    void aRestartTakesNoFileTwice() throws IOException {
        drop("a.csv", "sku,price\nA,2\n");
        watchFor(2_000);

        lote.quit();
        watch();
        watchFor(2_000);

        assertThat(accepted()).containsExactly("a.csv");
    }

    @Test
    void anEndedImportsFileMovesToAFreeName() throws IOException {
        for (int id = 1; id <= 3; id++) {
            drop("a.csv", id < 3 ? "sku,price\nA," + id + "\n" : "alpha,beta\n1,2\n");
            watchFor(2_000);
            lote.end(id);
            watchFor(0);
        }

        assertThat(inbox.resolve("imported/a.csv")).content().contains("A,1");
        assertThat(inbox.resolve("imported/a (2).csv")).content().contains("A,2");
        assertThat(inbox.resolve("failed/a.csv")).exists();
        assertThat(lote.jobs().status(3).needsAttention()).isTrue();
    }

    @Test
    void aFileThatChangedAfterItWasCopiedIsImportedAgain() throws IOException {
        drop("a.csv", "sku,price\nA,1\n");
        watchFor(2_000);
        drop("a.csv", "B,2\n");
        lote.end(1);

        watchFor(2_000);
        lote.end(2);

        assertThat(lote.priceList()).isEqualTo("A=1 B=2");
    }
}
