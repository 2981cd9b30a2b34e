package app.lote.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.cli.output.ExitStatus;
import app.lote.model.settings.Settings;
import app.lote.model.settings.WindowState;
import app.lote.service.settings.Preferences;
import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrokenSettingsTest {
    private static final Settings SAVED = Settings.DEFAULT.withKeepDays(400);

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @RegisterExtension
    final Processes processes = new Processes(lote);

    private final Preferences preferences = lote.services().preferences();
    private final Path file = lote.data().resolve("settings.json");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"keepDays": 400,}                        | Line 1, column 19: this is not JSON
            ''                                        | this is not JSON
            {} {}                                     | this is not JSON
            []                                        | this is not JSON
            {"keepdays": 400}                         | there is no setting “keepdays”
            {"automation": {"prot": 80}}              | there is no setting “automation.prot”
            {"keepDays": 400, "keepDays": 4}          | “keepDays” is given twice
            {"keepDays": 0}                           | “keepDays” cannot have this value
            {"keepDays": 1.5}                         | “keepDays” must be a whole number
            {"keepDays": null}                        | “keepDays” must be a number
            {"language": "fr"}                        | “language” must be one of SYSTEM, EN, PT
            {"callbacks": "https://a.example/s3cret"} | “callbacks” must be a group
            {"automation": {"resumes": "yes"}}        | “automation.resumes” must be true or false
            {"automation": {"maxChange": -1}}         | “automation.maxChange” cannot have this value
            """)
    void aFileWithAMistakeIsRefusedWithItsPlace(String json, String said) throws IOException {
        preferences.save(SAVED);
        Files.writeString(file, json);

        assertThat(preferences.trouble().orElseThrow())
                .hasMessageContainingAll(file.toString(), said, "lote settings --restore")
                .hasMessageNotContaining("s3cret");
        assertThatThrownBy(() -> preferences.save(Settings.DEFAULT)).hasMessageContaining(said);
        assertThat(file).hasContent(json);
        assertThat(preferences.lastGood()).contains(SAVED);
    }

    @Test
    void aMissingFileIsTroubleOnlyIfThereWasOne() throws IOException {
        assertThat(preferences.trouble()).isEmpty();
        preferences.save(SAVED);

        Files.delete(file);

        assertThat(preferences.trouble().orElseThrow()).hasMessageContaining("is missing");
    }

    @Test
    void aSoundEditIsAdopted() throws IOException {
        Files.writeString(file, "{\"theme\": \"dark\", \"automation\": {\"folder\": null, \"maxChange\": 12.5}}");

        assertThat(preferences.trouble()).isEmpty();

        assertThat(preferences.get().theme()).isEqualTo(Settings.Theme.DARK);
        assertThat(preferences.get().automation().maxChange()).isEqualTo("12.5");
        assertThat(preferences.lastGood()).contains(preferences.get());
    }

    @Test
    void aBrokenWindowFileIsHarmless() throws IOException {
        WindowState wide = new WindowState(1400.5, 800, true, "outlet");
        preferences.saveWindow(wide);
        assertThat(preferences.window()).isEqualTo(wide);

        Files.writeString(lote.data().resolve("window.json"), "{\"catalog\": null");

        assertThat(preferences.window()).isEqualTo(WindowState.DEFAULT);
        assertThat(preferences.trouble()).isEmpty();
    }

    @Test
    void onlyARestoreSetsABrokenFileAside() throws IOException {
        preferences.save(SAVED);
        lote.quit();
        Files.writeString(file, "{oops");

        assertThat(processes.exitOf(processes.start("settings", "--language", "pt")))
                .isEqualTo(ExitStatus.FAILED);
        Process restore = processes.start("settings", "--restore");

        assertThat(processes.exitOf(restore)).isZero();
        String said = processes.outputOf(restore);
        assertThat(Path.of(said.replaceFirst("(?s).*kept as (.*?json)\\..*", "$1")))
                .hasContent("{oops");
        assertThat(lote.services().preferences().get()).isEqualTo(SAVED);
    }
}
