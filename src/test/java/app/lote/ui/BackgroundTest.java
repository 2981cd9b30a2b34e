package app.lote.ui;

import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.JobState;
import app.lote.model.settings.Settings;
import app.lote.model.settings.WindowState;
import app.lote.testing.LoteFixture;
import app.lote.ui.kit.navigation.Desktop;
import com.sun.glass.ui.Application;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.testfx.api.FxToolkit;

class BackgroundTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;
    private final AtomicBoolean quit = new AtomicBoolean();

    private void opensSettings() {
        user.opens();
        user.robot.interact(() -> user.window().closer().whenQuit(() -> quit.set(true)));
        user.opensSettings("In the background");
    }

    private long accept() {
        return lote.accept(sheetOf(2), LoteFixture.PLAIN, Duration.ZERO);
    }

    @Test
    void byDefaultClosingTheWindowQuits() {
        opensSettings();

        user.pressesKey(KeyCode.W, true);

        assertThat(quit).isTrue();
    }

    @Test
    void workGoesOnWithTheWindowClosedUntilTheUserQuits() {
        opensSettings();
        user.presses("Keep working when the window is closed");
        soon().until(() -> lote.services().preferences().get().background().keepsRunning());

        user.pressesKey(KeyCode.W, true);
        user.presses("Close the window");
        lote.until(accept(), job -> job.state() == JobState.SUCCEEDED);
        assertThat(quit).isFalse();

        user.drops();
        user.presses("Today");
        user.sees("2 new");
        user.opensSettings("In the background");
        user.presses("Quit Lote");
        assertThat(quit).isTrue();
        assertThat(user.hasWindow()).isFalse();
    }

    @Test
    void theQuitOfMacOsQuitsAlsoWhenLoteKeepsRunning() {
        lote.services().preferences().save(Settings.DEFAULT.with(new Settings.Background(true, true)));
        opensSettings();

        user.robot.interact(() -> {
            Application glass = Application.GetApplication();
            glass.getEventHandler().handleQuitAction(glass, 0);
        });

        assertThat(quit).isTrue();
    }

    @Test
    void theKeyForQuittingQuitsAlsoWhenLoteKeepsRunning() {
        lote.services().preferences().save(Settings.DEFAULT.with(new Settings.Background(true, true)));
        opensSettings();

        user.pressesKey(KeyCode.Q, true);

        assertThat(quit).isTrue();
    }

    @Test
    void quittingWithWorkScheduledStillAsks() {
        lote.services().preferences().save(Settings.DEFAULT.with(new Settings.Background(true, true)));
        lote.accept(sheetOf(2), LoteFixture.PLAIN, Duration.ofHours(2));
        opensSettings();

        user.presses("Quit Lote");
        user.presses("Keep Lote open");

        assertThat(quit).isFalse();
    }

    @Test
    void aStartWithTheWindowClosedWorks() throws TimeoutException {
        long id = accept();
        Stage stage = startsClosed(true);

        lote.until(id, job -> job.state() == JobState.SUCCEEDED);

        assertThat(isOnScreen(stage)).isFalse();
        user.robot.interact(stage::close);
    }

    @Test
    void aStartWithTheWindowClosedShowsWhatStandsInItsWay() throws TimeoutException {
        Stage stage = startsClosed(false);

        soon().untilAsserted(() -> assertThat(isOnScreen(stage)).isTrue());
        user.robot.interact(stage::close);
    }

    private static boolean isOnScreen(Stage stage) {
        return stage.isShowing() && !stage.isIconified();
    }

    private Stage startsClosed(boolean folderIsFree) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        WindowHost host = new WindowHost(lote.services(), List.of(), () -> folderIsFree, () -> {}, complaints -> {});
        return FxToolkit.setupFixture(() -> {
            Stage stage = new Stage();
            new MainWindow(stage, host, WindowState.DEFAULT, new Desktop(stage, url -> {})).startClosed();
            return stage;
        });
    }
}
