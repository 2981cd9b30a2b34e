package app.lote.service.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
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

        assertThat(NotifyCommand.run(List.of(java, "-version"))).isTrue();
        assertThat(NotifyCommand.run(List.of(java, "--no-such-option"))).isFalse();
        assertThat(NotifyCommand.run(List.of(empty.resolve("missing").toString())))
                .isFalse();
    }
}
