package app.lote.benchmark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Runs the packaged jar, or the command in the variable {@code LOTE}, on one data folder, and measures each run. */
final class MeasuredLote {
    private final Path data;
    private final Path output;

    /** Memory and disk are in megabytes. */
    record Run(double seconds, double memory, double peakDisk, double finalDisk) {}

    /** It starts with no data. */
    MeasuredLote(Path home) throws IOException {
        this.data = home.resolve("data");
        this.output = home.resolve("output.txt");
        FileUtils.deleteDirectory(data.toFile());
    }

    Run run(Object... arguments) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String installed = System.getenv("LOTE");
        List<String> command = new ArrayList<>(
                installed == null ? List.of(java, "-Xmx256m", "-jar", "target/lote.jar") : List.of(installed));
        command.addAll(List.of("--data-dir", data.toString()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        double memory = 0;
        double disk = 0;
        long began = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
            memory = Math.max(memory, peakMemory(process));
            disk = Math.max(disk, megabytes(data.toFile()));
        }
        double seconds = (System.nanoTime() - began) / 1e9;
        if (process.exitValue() != 0) {
            throw new IllegalStateException(Files.readString(output));
        }
        double after = megabytes(data.toFile());
        return new Run(seconds, memory, Math.max(disk, after), after);
    }

    /** The resident set's high-water mark, which only Linux tells. */
    private static double peakMemory(Process process) {
        try {
            Matcher line = Pattern.compile("VmHWM:\\s*(\\d+)")
                    .matcher(Files.readString(Path.of("/proc", Long.toString(process.pid()), "status")));
            return line.find() ? Long.parseLong(line.group(1)) * 1024 / 1e6 : 0;
        } catch (IOException e) {
            return 0;
        }
    }

    /** Files come and go meanwhile, which {@link File} does not mind. */
    static double megabytes(File file) {
        File[] within = file.listFiles();
        return within == null
                ? file.length() / 1e6
                : Stream.of(within).mapToDouble(MeasuredLote::megabytes).sum();
    }
}
