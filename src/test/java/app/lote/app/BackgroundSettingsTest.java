package app.lote.app;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.cli.ExitStatus;
import app.lote.model.settings.Settings;
import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BackgroundSettingsTest {
    @RegisterExtension
    final LoteFixture shop = new LoteFixture();

    @RegisterExtension
    final Processes lote = new Processes(shop);

    @Test
    void settingsOfTheFirstVersionKeepLoteOutOfTheBackground() throws IOException {
        shop.lote();
        Files.writeString(shop.data().resolve("settings.json"), "{\"keepDays\":30,\"automation\":{\"resumes\":true}}");

        assertThat(shop.lote().preferences().trouble()).isEmpty();
        assertThat(shop.lote().preferences().get().background()).isEqualTo(new Settings.Background(false, true));
    }

    @Test
    void theCommandSwitchesAndShowsThem() throws IOException {
        Process settings = lote.start("settings", "--keep-running", "on", "--notifications", "off", "--json");

        assertThat(lote.exitOf(settings)).isZero();
        assertThat(lote.outputOf(settings))
                .contains("\"autostart\":\"off\",\"keep-running\":\"on\",\"notifications\":\"off\"");
        assertThat(shop.lote().preferences().get().background()).isEqualTo(new Settings.Background(true, false));
    }

    @Test
    void aCopyThatCannotStartWithTheComputerSaysSoAndChangesNothing() throws IOException {
        Process settings = lote.start("settings", "--autostart", "on");

        assertThat(lote.exitOf(settings)).isEqualTo(ExitStatus.FAILED);
        assertThat(lote.outputOf(settings)).contains("cannot start with the computer");
        assertThat(shop.lote().preferences().get()).isEqualTo(Settings.DEFAULT);
    }

    @Test
    void theLoginEntrysArgumentsStartTheWindowClosed() {
        Startup startup =
                Startup.of(List.of("--background", "--data-dir", shop.data().toString()), Map.of());

        assertThat(startup.wantsWindow()).isTrue();
        assertThat(startup.inBackground()).isTrue();
        assertThat(startup.files()).isEmpty();
    }
}
