package app.lote.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Runs Lote in child JVMs on a shop's data folder, and ends those that a test leaves behind. */
final class Processes implements AfterEachCallback {
    private final LoteFixture lote;
    private final Map<Process, Path> outputs = new LinkedHashMap<>();

    Processes(LoteFixture lote) {
        this.lote = lote;
    }

    Process start(Object... arguments) throws IOException {
        return startUnder(List.of(), arguments);
    }

    Process startUnder(List<String> wrapper, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(ChildJvm.COMMAND);
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        Path output = Files.createTempFile(lote.home, "output", ".txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
        builder.environment().putAll(lote.environment);
        builder.environment().put("LOTE_DATA_DIR", lote.data().toString());
        builder.environment().put("HOME", lote.home.toString());
        builder.environment().remove("XDG_CONFIG_HOME");
        builder.environment().remove("DISPLAY");
        Process process = builder.start();
        outputs.put(process, output);
        return process;
    }

    String outputOf(Process process) throws IOException {
        // Not readString, which fails on a letter that is only half written yet.
        return new String(Files.readAllBytes(outputs.get(process)), UTF_8);
    }

    int exitOf(Process process) {
        return process.onExit().orTimeout(90, TimeUnit.SECONDS).join().exitValue();
    }

    void kill(Process process) {
        exitOf(process.destroyForcibly());
    }

    @Override
    public void afterEach(ExtensionContext context) {
        outputs.keySet().forEach(this::kill);
    }
}
