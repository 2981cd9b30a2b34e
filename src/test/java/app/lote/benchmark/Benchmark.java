package app.lote.benchmark;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Times whole runs of the packaged jar, and prints medians. {@code docs/performance.md} explains the columns. */
public final class Benchmark {
    private static final int LOOKUPS = 10;
    private static final int BATCH = 200;
    private static final String ROW = "%-27s %,10d %8.1f %,8.0f %9.2f %9.0f %9.0f %9.0f%n";

    private final Path home = Files.createTempDirectory(Path.of("target"), "benchmark");
    private final Path data = home.resolve("data");

    private record Result(double seconds, double ratio, double memory, double peakDisk, double finalDisk) {}

    private Benchmark() throws IOException {}

    public static void main(String[] arguments) throws Exception {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        Benchmark benchmark = new Benchmark();
        try {
            benchmark.run(Integer.parseInt(arguments[0]));
        } finally {
            FileUtils.deleteDirectory(benchmark.home.toFile());
        }
    }

    private void run(int runs) throws Exception {
        System.out.println(
                "Work                              Rows  Seconds   Rows/s  To limit Memory MB   Disk MB  after MB");
        for (Workload work : Workload.ALL) {
            Path sheet = work.writeSheet(home.resolve("sheet.csv"));
            List<Result> results = new ArrayList<>();
            for (int run = 0; run < runs; run++) {
                results.add(measure(work, sheet));
            }
            double seconds = median(results, Result::seconds);
            System.out.printf(
                    Locale.US,
                    ROW,
                    work.name(),
                    work.rows(),
                    seconds,
                    work.rows() / seconds,
                    median(results, Result::ratio),
                    median(results, Result::memory),
                    median(results, Result::peakDisk),
                    median(results, Result::finalDisk));
        }
    }

    private Result measure(Workload work, Path sheet) throws Exception {
        FileUtils.deleteDirectory(data.toFile());
        try (TimedService service = new TimedService(work)) {
            List<String> command = new ArrayList<>(List.of("import", sheet.toString()));
            if (work.perRequest() > 0) {
                String add = "sources add shop --url %s/?skus={skus} --sku /sku --per-request %d";
                requireSuccess(lote(List.of(
                        add.formatted(service.address(), work.perRequest()).split(" "))));
                command.addAll(List.of("--source", "shop"));
            }
            double memory = 0;
            double disk = 0;
            long began = System.nanoTime();
            Process process = lote(command);
            while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
                memory = Math.max(memory, peakMemory(process));
                disk = Math.max(disk, megabytes(data.toFile()));
            }
            double seconds = (System.nanoTime() - began) / 1e9;
            requireSuccess(process);
            double ratio =
                    work.perRequest() > 0 ? service.ratioToLimit(LOOKUPS) : seconds / syncSeconds(work.rows() / BATCH);
            double after = megabytes(data.toFile());
            return new Result(seconds, ratio, memory, Math.max(disk, after), after);
        }
    }

    private Process lote(List<String> arguments) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command =
                new ArrayList<>(List.of(java, "-Xmx256m", "-jar", "target/lote.jar", "--data-dir", data.toString()));
        command.addAll(arguments);
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("output.txt").toFile())
                .start();
    }

    private void requireSuccess(Process process) throws Exception {
        if (process.waitFor() != 0) {
            throw new IllegalStateException(Files.readString(home.resolve("output.txt")));
        }
    }

    /** With no lookups, the limit is the disk's: one small synced write for each batch. */
    private double syncSeconds(int batches) throws IOException {
        Path file = home.resolve("syncs");
        long began = System.nanoTime();
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            for (int batch = 0; batch < batches; batch++) {
                channel.write(ByteBuffer.allocate(BATCH * 60));
                channel.force(true);
            }
        }
        double seconds = (System.nanoTime() - began) / 1e9;
        Files.delete(file);
        return seconds;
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
    private static double megabytes(File file) {
        File[] within = file.listFiles();
        return within == null
                ? file.length() / 1e6
                : Stream.of(within).mapToDouble(Benchmark::megabytes).sum();
    }

    private static double median(List<Result> results, ToDoubleFunction<Result> figure) {
        return results.stream().mapToDouble(figure).sorted().toArray()[results.size() / 2];
    }
}
