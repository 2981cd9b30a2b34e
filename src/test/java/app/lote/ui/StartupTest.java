package app.lote.ui;

import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.CatalogName;
import app.lote.model.settings.Settings;
import app.lote.service.Lote;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.testing.LoteFixture;
import app.lote.text.Message;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class StartupTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @Test
    void offersToContinueAnInterruptedImport() {
        interruptAtRow201();

        user.opens();
        user.sees("Stopped at 200 of 300. Those rows are saved.", "Later", "Cancel the rest");
        user.clicks("Continue");

        user.sees("sheet.csv is imported", "300 new");
        lote.assertHoldsFirst(300);
    }

    @Test
    void continuesUnaskedIfTheSettingsSaySo() {
        interruptAtRow201();
        lote.services()
                .preferences()
                .save(Settings.DEFAULT.with(new Settings.Automation(null, CatalogName.MAIN, null, null, true, null)));

        user.opens();

        user.sees("300 new");
    }

    @Test
    void takesOverOnlyWhenAsked() {
        AtomicBoolean taken = new AtomicBoolean();
        user.opens(new WindowHost(lote.services(), List.of(), taken::get, () -> taken.set(true), complaints -> {}));
        user.sees("already at work in a terminal");
        assertThat(taken).isFalse();

        user.presses("Take over");

        user.sees("Drop a file here");
    }

    @Test
    void offersTheAutomaticBackupForADamagedDatabase() throws IOException {
        lote.run(sheetOf(3));
        soon().until(() -> lote.services().backups().automatic().isPresent());
        lote.quit();
        try (DirectoryStream<Path> databases = Files.newDirectoryStream(lote.data(), "*.mv.db")) {
            Files.writeString(databases.iterator().next(), "no database".repeat(2_000));
        }

        try (Lote services = lote.unopened(lote.data())) {
            user.opens(new WindowHost(services, List.of(), () -> true, () -> {}, complaints -> {}));
            user.presses("Restore the automatic backup");

            user.sees("3 new");
            user.closesWindow();
        }
    }

    @Test
    void offersTheLastGoodSettingsForBrokenOnes() throws IOException {
        lote.services().preferences().save(Settings.DEFAULT.withKeepDays(400));
        Files.writeString(lote.data().resolve("settings.json"), "{\"keepDay\": 7}");

        user.opens();
        user.sees("Lote cannot read your settings", "there is no setting “keepDay”");
        user.presses("Use the last good settings");

        user.sees("Drop a file here");
        assertThat(lote.data().resolve("settings.json")).content().contains("400");
    }

    @Test
    void saysWhyAutomationDidNotStart() {
        user.opens(new WindowHost(lote.services(), List.of(), () -> true, () -> {}, complaints -> {
            throw Failure.of(Reason.INVALID, "core.folder.missing", "inbox");
        }));

        user.sees("Automation could not start", "There is no folder inbox.");
    }

    @Test
    void anUnexpectedErrorPointsToTheLogForItsDetails() {
        user.opens();
        user.sees("Drop a file here");

        user.window().report(new IllegalStateException("an inner detail"));

        user.sees("An unexpected error", "Open the log folder");
        assertThat(user.screen()).doesNotContain("an inner detail");
    }

    private void interruptAtRow201() {
        lote.startStuckAt(201, sheetOf(300));
        lote.quit();
        lote.prices.releaseReplies();
    }

    @Test
    void aComplaintOfTheWatchedFolderBecomesANotice() {
        user.opens(new WindowHost(
                lote.services(),
                List.of(),
                () -> true,
                () -> {},
                complaints -> complaints.accept(Message.of("automation.refused", "june.csv", "It is empty."))));

        user.sees("Watched folder", "june.csv was not imported. It is empty.");
    }

    @Test
    void saysAfterAnUpgradeWhichFileCanGo() throws IOException {
        FileUtils.copyDirectory(
                new File("src/test/data-folders/0.1.0-full/data"), lote.data().toFile());

        try (Lote services = lote.unopened(lote.data())) {
            user.opens(new WindowHost(services, List.of(), () -> true, () -> {}, complaints -> {}));

            user.sees("Your data was upgraded and verified", "lote-1.mv.db", "DONE");
            user.closesWindow();
        }
    }
}
