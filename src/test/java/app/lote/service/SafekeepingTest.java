package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.sheetOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.settings.Settings;
import app.lote.queue.Caller;
import app.lote.testing.LoteFixture;
import app.lote.text.Texts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;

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
        try (Lote earlier = shop.unopened(replaced)) {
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

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aBackupIsPrivateAndWritesNothingToTheDataFolder() throws IOException {
        shop.run("sku,price\nA,1\n");
        shop.quit();
        Files.writeString(backup, "an older backup that anyone can read");
        Files.setLastModifiedTime(shop.data(), FileTime.fromMillis(0));
        byte[] database = Files.readAllBytes(shop.data().resolve("lote-2.mv.db"));

        try (Lote lote = shop.unopened(shop.data())) {
            lote.backups().backUpTo(backup);
        }

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(backup)))
                .isEqualTo("rw-------");
        assertThat(Files.getLastModifiedTime(shop.data()).toMillis()).isZero();
        assertThat(shop.data().resolve("lote-2.mv.db")).hasBinaryContent(database);
    }

    @Test
    void noOutputReplacesAJobsOwnInputOrLotesData() throws IOException {
        Path input = shop.file("sku,price\nA,1\nB,dunno\n");
        long id = shop.end(shop.lote()
                        .imports()
                        .file(input, PLAIN, Duration.ZERO, Caller.WINDOW)
                        .id())
                .id();
        Path moved = Files.copy(input, shop.home.resolve("moved.csv"));
        Files.writeString(input, "edited since");
        Exports.Order changes = new Exports.Order(ProductQuery.all("main"), id, ExportFormat.CSV, Locale.US, Set.of());

        for (Path file : List.of(input, moved, shop.data().resolve("lote-2.mv.db"))) {
            assertThatThrownBy(() -> shop.lote().reports().saveRejected(id, file, Texts.english()))
                    .hasMessageContaining("left as it is");
            assertThatThrownBy(() -> shop.lote().exports().save(changes, file, count -> {}))
                    .hasMessageContaining("left as it is");
        }
        assertThat(input).hasContent("edited since");
    }

    @Test
    void anExportIsOfOneMomentThoughAnImportEndsWhileItIsWritten() throws IOException {
        shop.run(sheetOf(3_000));
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        shop.lote()
                .exports()
                .write(
                        new Exports.Order(ProductQuery.all("main"), null, ExportFormat.CSV, Locale.US, Set.of()),
                        out,
                        count -> {
                            if (count == 1) {
                                shop.run(sheetOf(3_100).replace("Thing", "Other"));
                            }
                        });

        assertThat(out.toString(UTF_8)).hasLineCount(3_001).doesNotContain("Other");
    }
}
