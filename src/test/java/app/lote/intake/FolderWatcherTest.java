package app.lote.intake;

import static app.lote.testing.LoteFixture.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FolderWatcherTest {
    @RegisterExtension
    final LoteFixture shop = new LoteFixture();

    private Path inbox;
    private FolderWatcher watcher;

    @BeforeEach
    void watch() throws IOException {
        inbox = Files.createDirectories(shop.home.resolve("inbox"));
        watcher = new FolderWatcher(shop.lote(), inbox, () -> PLAIN);
    }

    private Path drop(String name, String text) throws IOException {
        return Files.writeString(inbox.resolve(name), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private void watchFor(long millis) {
        watcher.poll();
        shop.clock.advance(Duration.ofMillis(millis));
        watcher.poll();
    }

    private List<String> accepted() {
        return shop.jobs().all().stream().map(job -> job.file().name()).toList();
    }

    @Test
    void aFileIsTakenOnlyWhenItHasStoppedChanging() throws IOException {
        drop("a.csv", "sku,price\nA,1\n");
        watchFor(1_900);
        drop("a.csv", "B,2\n");
        watchFor(1_900);
        assertThat(accepted()).isEmpty();

        watchFor(100);

        assertThat(shop.end(1).counts().created()).isEqualTo(2);
    }

    @Test
    void filesAreTakenOldestFirstAndOnceEvenAcrossARestart() throws IOException {
        drop("a.csv", "sku,price\nA,2\n");
        Files.setLastModifiedTime(drop("b.csv", "sku,price\nA,1\n"), FileTime.fromMillis(1_000));
        for (String junk :
                List.of("~$a.xlsx", ".~lock.a.ods#", "c.csv.crdownload", "d.csv", "d.csv.part", "Thumbs.db")) {
            drop(junk, "x");
        }
        watchFor(2_000);

        shop.quit();
        watch();
        watchFor(2_000);

        assertThat(accepted()).containsExactly("b.csv", "a.csv");
    }

    @Test
    void anEndedImportsFileMovesAwayAndOverwritesNothing() throws IOException {
        for (int id = 1; id <= 3; id++) {
            drop("a.csv", id < 3 ? "sku,price\nA," + id + "\n" : "alpha,beta\n1,2\n");
            watchFor(2_000);
            shop.end(id);
            watchFor(0);
        }

        assertThat(inbox.resolve("imported/a.csv")).content().contains("A,1");
        assertThat(inbox.resolve("imported/a (2).csv")).content().contains("A,2");
        assertThat(inbox.resolve("failed/a.csv")).exists();
        assertThat(shop.jobs().status(3).needsAttention()).isTrue();
    }

    @Test
    void aFileThatChangedAfterItWasCopiedIsImportedAgain() throws IOException {
        drop("a.csv", "sku,price\nA,1\n");
        watchFor(2_000);
        drop("a.csv", "B,2\n");
        shop.end(1);

        watchFor(2_000);
        shop.end(2);

        assertThat(shop.priceList()).isEqualTo("A=1 B=2");
    }
}
