package app.lote.app;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.cli.output.ExitStatus;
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
    final LoteFixture lote = new LoteFixture();

    @RegisterExtension
    final Processes processes = new Processes(lote);

    @Test
    void settingsOfTheFirstVersionKeepLoteOutOfTheBackground() throws IOException {
        lote.services();
        Files.writeString(lote.data().resolve("settings.json"), "{\"keepDays\":30,\"automation\":{\"resumes\":true}}");

        assertThat(lote.services().preferences().trouble()).isEmpty();
        assertThat(lote.services().preferences().get().background()).isEqualTo(new Settings.Background(false, true));
    }

    @Test
    void theCommandShowsWhatItHasSwitched() throws IOException {
        Process settings = processes.start("settings", "--keep-running", "on", "--notifications", "off", "--json");

        assertThat(processes.exitOf(settings)).isZero();
        assertThat(processes.outputOf(settings))
                .contains("\"autostart\":\"off\",\"keep-running\":\"on\",\"notifications\":\"off\"");
        assertThat(lote.services().preferences().get().background()).isEqualTo(new Settings.Background(true, false));
    }

    @Test
    void aRefusedAutostartChangesNoSetting() throws IOException {
        Process settings = processes.start("settings", "--autostart", "on");

        assertThat(processes.exitOf(settings)).isEqualTo(ExitStatus.FAILED);
        assertThat(processes.outputOf(settings)).contains("cannot start with the computer");
        assertThat(lote.services().preferences().get()).isEqualTo(Settings.DEFAULT);
    }

    @Test
    void theLoginEntrysArgumentsStartTheWindowClosed() {
        Startup startup =
                Startup.of(List.of("--background", "--data-dir", lote.data().toString()), Map.of());

        assertThat(startup.wantsWindow()).isTrue();
        assertThat(startup.inBackground()).isTrue();
        assertThat(startup.files()).isEmpty();
    }
}
