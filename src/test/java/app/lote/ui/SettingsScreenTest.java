package app.lote.ui;

import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.importing.ImportOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.run.Callbacks;
import app.lote.service.settings.Preferences;
import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.time.Duration;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SettingsScreenTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @Test
    void aNewLanguageAppliesAtOnceEvenToNumbers() {
        lote.accept(sheetOf(1_200), LoteFixture.PLAIN, Duration.ZERO);
        user.opens();
        user.sees("1,200 new");
        user.pressesKey(KeyCode.COMMA, true);

        user.selects("Appearance");
        user.chooses("language", "Português (Brasil)");

        user.presses("Hoje");
        user.sees("1.200 novos", "Importação 1");
    }

    @Test
    void unsavedSettingsOutliveAChangeOfLanguage() {
        user.opens();
        user.opensSettings("Your data");
        user.types("keepDays", "45");
        user.sees("Not saved yet.");

        user.selects("Appearance");
        user.chooses("language", "Português (Brasil)");
        user.selects("Seus dados");
        user.sees("Ainda não foi salvo.");
        assertThat(user.typedIn("keepDays")).isEqualTo("45");

        user.pressesButton("saveKeepDays");
        user.sees("Salvo.");
        assertThat(user.screen()).doesNotContain("Ainda não foi salvo.");
        assertThat(lote.services().preferences().get().keepDays()).isEqualTo(45);
    }

    @Test
    void aLongPanelSaysAtBothEndsThatItIsNotSaved() {
        user.opens();
        user.opensSettings("Automation");

        user.presses("Continue interrupted imports without asking");

        user.sees("Automation\nNot saved yet.", "Save\nNot saved yet.");
        user.presses("Continue interrupted imports without asking");
        user.noLongerSees("Not saved yet.");
    }

    @Test
    void theCheckSaysWhatIsSound() {
        lote.run(sheetOf(2));
        lote.quit();
        user.opens();
        user.opensSettings("Your data");
        user.presses("Check my data");
        user.sees("Your data is in order", "2 products in 1 catalog");
    }

    @Test
    void theCheckFindsAMissingCopy() throws IOException {
        JobStatus job = lote.run(sheetOf(2));
        lote.quit();
        user.opens();
        user.opensSettings("Your data");

        Files.delete(lote.services().imports().copyOf(job));
        user.presses("Check my data");

        user.sees("The check found something", "is missing or damaged");
    }

    @Test
    void theCheckOffersTheBackupForDamagedData() throws SQLException {
        lote.run(sheetOf(2));
        soon().until(() -> lote.services().backups().automatic().isPresent());
        lote.quit();
        lote.sql("UPDATE products SET price = 777");
        user.opens();
        user.opensSettings("Your data");
        user.presses("Check my data");
        user.sees("Your data is damaged");

        user.presses("Restore that backup");

        user.sees("The backup is restored");
        assertThat(lote.priceList()).isEqualTo("P00001=1.5 P00002=2.5");
    }

    @Test
    void damageThatHousekeepingFindsComesWithTheWayToTheBackup() throws SQLException {
        lote.run(sheetOf(2));
        soon().until(() -> lote.services().backups().automatic().isPresent());
        lote.quit();
        lote.sql("UPDATE products SET price = 777");
        lote.clock.advance(Duration.ofDays(2));
        lote.accept(sheetOf(1), ImportOptions.into("toys"), Duration.ZERO);
        user.opens();

        user.sees("Your data is damaged");
        user.presses("Restore…");

        user.sees("Restore that backup");
    }

    @Test
    void aWatchedFolderMustExist() {
        user.opens();
        user.opensSettings("Automation");
        user.types("folder", lote.home.resolve("missing").toString());
        user.pressesButton("saveAutomation");
        user.sees("There is no folder");

        user.types("folder", lote.home.toString());
        user.noLongerSees("There is no folder");
        user.pressesButton("saveAutomation");

        user.sees("Saved.");
        assertThat(lote.services().preferences().get().automation().folder()).isEqualTo(lote.home.toString());
    }

    @Test
    void anUndeliveredResultCanBeSentAgain() {
        lote.prices.answerWith(500);
        user.opens();
        user.opensSettings("Tell other programs");
        user.types("onSuccess", lote.prices.address() + "/events");
        user.pressesButton("saveCallbacks");
        user.sees("Saved.");
        lote.accept(sheetOf(1), LoteFixture.PLAIN, Duration.ZERO);
        user.sees("has not been delivered", "status 500");

        lote.prices.answerWith(200);
        user.presses("Send again");

        user.noLongerSees("has not been delivered");
        assertThat(lote.prices.events()).hasSizeGreaterThan(1);
    }

    @Test
    void restoringABackupShowsTheDataAsItWasThen() {
        user.picks = lote.home.resolve("backup.zip");
        user.opens();
        user.opensSettings("Your data");
        user.presses("Back up…");
        user.sees("The backup is saved");
        lote.accept(sheetOf(2), LoteFixture.PLAIN, Duration.ZERO);
        user.sees("2 new");

        user.presses("Restore…");
        user.presses("Restore");
        user.presses("Close");

        user.presses("Today");
        user.sees("Try the sample");
        assertThat(lote.products()).isEmpty();
    }

    @Test
    void aRestoreNamesTheHostWhoseKeyTheBackupLeftOut() {
        user.picks = lote.home.resolve("backup.zip");
        LoteFixture otherComputer = new LoteFixture();
        try {
            Preferences preferences = otherComputer.services().preferences();
            preferences.save(
                    preferences.get().with(new Callbacks("http://127.0.0.1:18598/hook?key=abcdefgh12345678", null)));
            otherComputer.services().backups().backUpTo(user.picks);
        } finally {
            otherComputer.close();
        }
        user.opens();
        user.opensSettings("Your data");

        user.presses("Restore…");
        user.presses("Restore");

        user.sees("The backup is restored", "127.0.0.1", "backups leave keys out");
    }
}
