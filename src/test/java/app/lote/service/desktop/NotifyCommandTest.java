package app.lote.service.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.support.OperatingSystem;
import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class NotifyCommandTest {
    private static final String TEXT = "-u <b>A&B</b> \"new\\north\"";

    @Test
    void linuxReadsTheTextNeitherAsAnOptionNorAsMarkup() {
        assertThat(NotifyCommand.of(OperatingSystem.LINUX, "Lote", TEXT))
                .endsWith("--", "Lote", "-u &lt;b&gt;A&amp;B&lt;/b&gt; \"new\\\\north\"");
    }

    @Test
    void macOsGetsTheTextOutsideItsScript() {
        assertThat(NotifyCommand.of(OperatingSystem.MAC, "Lote", TEXT))
                .endsWith("--", "Lote", TEXT)
                .filteredOn(word -> word.contains("A&B"))
                .hasSize(1);
    }

    @Test
    void onlyAProgramThatSucceedsHasShownAnything(@TempDir Path empty) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        assertThat(run(java, "-version")).isTrue();
        assertThat(run(java, "--no-such-option")).isFalse();
        assertThat(run(empty.resolve("missing").toString())).isFalse();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anAlertThatWaitsToBeReadIsLeftOpen(@TempDir Path folder) throws IOException {
        String script = "cd \"$0\"; while [ -d \"$0\" ] && [ ! -e read ]; do sleep 0.05; done; touch closed";

        assertThat(NotifyCommand.run(List.of("sh", "-c", script, folder.toString()), true, Duration.ZERO))
                .isTrue();
        Files.createFile(folder.resolve("read"));

        LoteFixture.soon().until(() -> Files.exists(folder.resolve("closed")));
    }

    private static boolean run(String... command) {
        return NotifyCommand.run(List.of(command), false, Duration.ofMinutes(1));
    }
}
