package app.lote.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;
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
}
