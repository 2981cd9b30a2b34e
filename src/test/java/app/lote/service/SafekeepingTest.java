package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.sheetOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.settings.Settings;
import app.lote.model.supplier.SupplierChoice;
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
    final LoteFixture lote = new LoteFixture();

    @RegisterExtension
    final LoteFixture other = new LoteFixture();

    private final Path backup = lote.home.resolve("backup.zip");

    @Test
    void aBackupCarriesEverythingButSecrets() throws IOException {
        lote.run("sku,price\nA,1\n");
        long second = lote.run("sku,price\nA,1.2\n").id();
        long waiting = lote.accept("sku,price\nB,2\n", PLAIN, Duration.ofHours(1));
        lote.services().preferences().save(Settings.DEFAULT.withKeepDays(7));
        lote.services().apiToken().get();

        lote.services().backups().backUpTo(backup);
        other.services().backups().restore(backup);
        other.undo(second);
        other.end(other.jobs().startNow(waiting, Caller.WINDOW).id());

        assertThat(other.priceList()).isEqualTo("A=1 B=2");
        assertThat(other.services().preferences().get().keepDays()).isEqualTo(7);
        assertThat(other.services().apiToken().file()).doesNotExist();
    }

    @Test
    void aRestoreKeepsWhatItReplaces() {
        lote.run("sku,price\nA,1\n");
        other.run("sku,price\nMINE,5\n");
        lote.services().backups().backUpTo(backup);

        Path replaced = other.services().backups().restore(backup);

        assertThat(other.priceList()).isEqualTo("A=1");
        try (Lote earlier = lote.unopened(replaced)) {
            assertThat(earlier.catalog().find("main", "MINE")).isPresent();
        }
    }

    @Test
    void aDamagedBackupChangesNothing() throws IOException {
        lote.run(sheetOf(50));
        lote.services().backups().backUpTo(backup);
        byte[] bytes = Files.readAllBytes(backup);
        bytes[bytes.length / 3] ^= 0x10;
        other.run("sku,price\nMINE,5\n");

        for (Path bad : List.of(Files.write(backup, bytes), lote.file("no zip"))) {
            assertThatThrownBy(() -> other.services().backups().restore(bad))
                    .hasMessageContaining("Nothing was changed");
        }
        assertThat(other.priceList()).isEqualTo("MINE=5");
    }

    @Test
    void aRestoreIsRefusedWhileAnImportRuns() {
        lote.services().backups().backUpTo(backup);
        lote.startStuckAt(1, sheetOf(1));

        assertThatThrownBy(() -> lote.services().backups().restore(backup)).hasMessageContaining("Pause it");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aBackupIsPrivate() throws IOException {
        lote.run("sku,price\nA,1\n");
        Files.writeString(backup, "an older backup that anyone can read");

        lote.services().backups().backUpTo(backup);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(backup)))
                .isEqualTo("rw-------");
    }

    @Test
    void aBackupWritesNothingToTheDataFolder() throws IOException {
        lote.run("sku,price\nA,1\n");
        lote.quit();
        Files.setLastModifiedTime(lote.data(), FileTime.fromMillis(0));
        byte[] database = Files.readAllBytes(lote.data().resolve("lote-3.mv.db"));

        try (Lote services = lote.unopened(lote.data())) {
            services.backups().backUpTo(backup);
        }

        assertThat(Files.getLastModifiedTime(lote.data()).toMillis()).isZero();
        assertThat(lote.data().resolve("lote-3.mv.db")).hasBinaryContent(database);
    }

    @Test
    void noOutputReplacesAJobsOwnInputOrLotesData() throws IOException {
        Path input = lote.file("sku,price\nA,1\nB,dunno\n");
        long id = lote.end(lote.services()
                        .imports()
                        .file(input, PLAIN, SupplierChoice.UNSTATED, Duration.ZERO, Caller.WINDOW)
                        .id())
                .id();
        Path moved = Files.copy(input, lote.home.resolve("moved.csv"));
        Files.writeString(input, "edited since");
        Exports.Order changes = new Exports.Order(ProductQuery.all("main"), id, ExportFormat.CSV, Locale.US, Set.of());

        for (Path file : List.of(input, moved, lote.data().resolve("lote-3.mv.db"))) {
            assertThatThrownBy(() -> lote.services().reports().saveRejected(id, file, Texts.english()))
                    .hasMessageContaining("left as it is");
            assertThatThrownBy(() -> lote.services().exports().save(changes, file, count -> {}))
                    .hasMessageContaining("left as it is");
        }
        assertThat(input).hasContent("edited since");
    }

    @Test
    void anExportIsOfOneMomentThoughAnImportEndsWhileItIsWritten() throws IOException {
        lote.run(sheetOf(3_000));
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        lote.services()
                .exports()
                .write(
                        new Exports.Order(ProductQuery.all("main"), null, ExportFormat.CSV, Locale.US, Set.of()),
                        out,
                        count -> {
                            if (count == 1) {
                                lote.run(sheetOf(3_100).replace("Thing", "Other"));
                            }
                        });

        assertThat(out.toString(UTF_8)).hasLineCount(3_001).doesNotContain("Other");
    }
}
