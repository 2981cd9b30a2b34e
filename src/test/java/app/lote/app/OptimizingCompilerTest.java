package app.lote.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptimizingCompilerTest {
    private static String askJvm(String command) throws JMException {
        return (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(new ObjectName("com.sun.management:type=DiagnosticCommand"), command, null, null);
    }

    @ParameterizedTest
    @ValueSource(strings = {OptimizingCompiler.NOTHING, OptimizingCompiler.ROWS_ONLY})
    void theJvmTakesTheDirectives(String limit) throws JMException {
        assertThat(askJvm("compilerDirectivesPrint")).doesNotContain("Exclude:true");

        OptimizingCompiler.limitTo(limit);

        String directives = askJvm("compilerDirectivesPrint");
        askJvm("compilerDirectivesClear");
        assertThat(directives).contains("Exclude:true");
    }

    @Test
    void onlyAPlainImportIsJudgedByTheSizeOfItsFile(@TempDir Path folder) throws IOException {
        String file = Files.write(folder.resolve("a.csv"), new byte[700]).toString();

        assertThat(OptimizingCompiler.plainImportBytes(List.of("import", "--dry-run", file)))
                .isEqualTo(700);
        assertThat(OptimizingCompiler.plainImportBytes(List.of("import", file, "--supplier=alfa")))
                .isZero();
        assertThat(OptimizingCompiler.plainImportBytes(List.of("export", file))).isZero();
    }
}
