package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.settings.Settings;
import app.lote.queue.Caller;
import app.lote.remote.secret.Secrets;
import app.lote.store.files.DataFolder;
import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SafekeepingTest {
    @RegisterExtension
    final LoteFixture shop = new LoteFixture();

    @RegisterExtension
    final LoteFixture other = new LoteFixture();

    private final Path backup = shop.home.resolve("backup.zip");

    @Test
    void aBackupCarriesEverythingButSecretsAndTheRestoreKeepsWhatItReplaces() throws IOException {
        shop.run("sku,price\nA,1\n");
        long second = shop.run("sku,price\nA,1.2\n").id();
        long waiting = shop.accept("sku,price\nB,2\n", PLAIN, Duration.ofHours(1));
        shop.lote().preferences().save(Settings.DEFAULT.withKeepDays(7));
        shop.lote().apiToken().get();
        other.run("sku,price\nMINE,5\n");

        shop.lote().backups().backUpTo(backup);
        Path replaced = other.lote().backups().restore(backup);

        other.undo(second);
        other.end(other.jobs().startNow(waiting, Caller.WINDOW).id());
        assertThat(other.priceList()).isEqualTo("A=1 B=2");
        assertThat(other.lote().preferences().get().keepDays()).isEqualTo(7);
        assertThat(other.lote().apiToken().file()).doesNotExist();
        try (Lote earlier = unopened(replaced)) {
            assertThat(earlier.catalog().find("main", "MINE")).isPresent();
        }
    }

    @Test
    void aDamagedBackupChangesNothing() throws IOException {
        shop.run(sheetOf(50));
        shop.lote().backups().backUpTo(backup);
        byte[] bytes = Files.readAllBytes(backup);
        bytes[bytes.length / 3] ^= 0x10;
        other.run("sku,price\nMINE,5\n");

        for (Path bad : List.of(Files.write(backup, bytes), shop.file("no zip"))) {
            assertThatThrownBy(() -> other.lote().backups().restore(bad)).hasMessageContaining("Nothing was changed");
        }
        assertThat(other.priceList()).isEqualTo("MINE=5");
    }

    @Test
    void aRestoreIsRefusedWhileAnImportRuns() {
        shop.lote().backups().backUpTo(backup);
        shop.startStuckAt(1, sheetOf(1));

        assertThatThrownBy(() -> shop.lote().backups().restore(backup)).hasMessageContaining("Pause it");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20_000})
    void aDatabaseThatDoesNotOpenPointsToTheAutomaticBackup(int bytesOfRubbish) throws IOException {
        shop.run("sku,price\nA,1\n");
        shop.quit();
        Files.writeString(shop.data().resolve("lote-1.mv.db"), "x".repeat(bytesOfRubbish));

        try (Lote lote = unopened(shop.data())) {
            Path automatic = lote.backups().automatic().orElseThrow().file();
            assertThatThrownBy(lote::open).hasMessageContaining(automatic.toString());
            lote.backups().restore(automatic);
        }

        assertThat(shop.priceList()).isEqualTo("A=1");
    }

    @Test
    void oldImportsArePrunedButNotPriceHistoryOrWhatAResumeNeeds() {
        long old = shop.run("sku,price\nA,10\nB,ask\n").id();
        shop.run("sku,price\nA,11\n");
        long paused = shop.jobs()
                .pause(shop.accept("sku,price\nC,3\n", PLAIN, Duration.ofHours(1)))
                .id();
        shop.clock.advance(Duration.ofDays(89));
        long recent = shop.run("sku,price\nD,4\n").id();
        assertThat(shop.problems(old)).hasSize(1);

        shop.clock.advance(Duration.ofDays(2));

        soon().until(() -> shop.data().resolve("files").toFile().list().length == 2);
        assertThatThrownBy(() -> shop.undo(old)).hasMessageContaining("no longer");
        assertThat(shop.lote().catalog().priceHistory("main", "A")).hasSize(2);
        shop.resume(paused);
        shop.undo(recent);
        assertThat(shop.priceList()).isEqualTo("A=11 C=3");
    }

    private Lote unopened(Path folder) {
        return new Lote(new DataFolder(folder), shop.clock, Map.of(), Secrets.withoutKeychain());
    }
}
