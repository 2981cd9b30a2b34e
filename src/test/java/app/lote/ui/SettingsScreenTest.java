package app.lote.ui;

import static app.lote.testing.LoteFixture.sheetOf;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.LoteFixture;
import java.time.Duration;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SettingsScreenTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture shop = user.shop;

    @Test
    void theLanguageChangesAtOnceAndNumbersWithIt() {
        shop.accept(sheetOf(1_200), LoteFixture.PLAIN, Duration.ZERO);
        user.opens();
        user.sees("1,200 new");
        user.pressesKey(KeyCode.COMMA, true);

        user.chooses("language", "Português (Brasil)");

        user.presses("Atividade");
        user.sees("1.200 novos", "catálogo principal");
    }

    @Test
    void aWatchedFolderMustExist() {
        user.opens();
        user.presses("Settings");
        user.types("folder", shop.home.resolve("missing").toString());
        user.pressesButton("saveAutomation");
        user.sees("There is no folder");

        user.types("folder", shop.home.toString());
        user.pressesButton("saveAutomation");

        user.sees("Saved.");
        assertThat(shop.lote().preferences().get().automation().folder()).isEqualTo(shop.home.toString());
    }

    @Test
    void anUndeliveredResultIsShownAndCanBeSentAgain() {
        shop.prices.answerWith(500);
        user.opens();
        user.presses("Settings");
        user.types("onSuccess", shop.prices.address() + "/events");
        user.pressesButton("saveCallbacks");
        user.sees("Saved.");
        shop.accept(sheetOf(1), LoteFixture.PLAIN, Duration.ZERO);
        user.sees("has not been delivered", "status 500");

        shop.prices.answerWith(200);
        user.presses("Send again");

        user.noLongerSees("has not been delivered");
        assertThat(shop.prices.events()).hasSizeGreaterThan(1);
    }

    @Test
    void restoringABackupShowsTheDataAsItWasThen() {
        user.picks = shop.home.resolve("backup.zip");
        user.opens();
        user.presses("Settings");
        user.presses("Back up…");
        user.sees("The backup is saved");
        shop.accept(sheetOf(2), LoteFixture.PLAIN, Duration.ZERO);
        user.sees("2 new");

        user.presses("Restore…");
        user.presses("Restore");
        user.presses("Close");

        user.presses("Activity");
        user.sees("The sample puts 5,400 products");
        assertThat(shop.products()).isEmpty();
    }
}
