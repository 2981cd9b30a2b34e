package app.lote.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WindowsArgumentsTest {
    private static final Charset ANSI = Charset.forName("windows-1252");

    @ParameterizedTest
    @ValueSource(strings = {"lote-cli.exe", "java -Xmx1g -jar lote.jar", "java -cp lib app.lote.app.Main"})
    void aNameOutsideTheCodePageIsTakenAsTyped(String launcher) {
        List<String> line = List.of((launcher + " import Łódź.csv").split(" "));

        assertThat(WindowsArguments.restore(List.of("import", "Lódz.csv"), line, ANSI))
                .containsExactly("import", "Łódź.csv");
    }

    @Test
    void expandedWildcardsAreKept() {
        List<String> expanded = List.of("import", "preço.csv");

        assertThat(WindowsArguments.restore(expanded, List.of("lote-cli.exe", "import", "pre*.csv"), ANSI))
                .isEqualTo(expanded);
    }
}
