package app.lote.app;

import app.lote.testing.LoteFixture;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * The command that starts Lote in another JVM. Most of a short run goes into loading classes, so these are archived once, and
 * every child maps that archive. The JVMs that run the tests share it until a class changes.
 */
final class ChildJvm {
    private static final List<String> ENTRIES =
            List.of(System.getProperty("java.class.path").split(File.pathSeparator));
    private static final Path HOME = Path.of("target", "child-jvm", Integer.toHexString(ENTRIES.hashCode()))
            .toAbsolutePath();

    static final List<String> COMMAND = prepare();

    private ChildJvm() {}

    private static List<String> prepare() {
        String classPath = ENTRIES.stream().map(ChildJvm::jarOf).collect(Collectors.joining(File.pathSeparator));
        Path archive = HOME.resolve("classes.jsa");
        Path done = HOME.resolve("done");
        try (FileChannel turn = FileChannel.open(
                Files.createDirectories(HOME).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            turn.lock();
            if (done.toFile().lastModified() <= lastChange()) {
                ENTRIES.stream().filter(entry -> new File(entry).isDirectory()).forEach(ChildJvm::pack);
                runSample(command("-XX:ArchiveClassesAtExit=" + archive, classPath));
                FileUtils.touch(done.toFile());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return command("-XX:SharedArchiveFile=" + archive, classPath);
    }

    private static long lastChange() throws IOException {
        long last = 0;
        for (String entry : ENTRIES) {
            if (new File(entry).exists()) {
                try (Stream<Path> files = Files.walk(Path.of(entry))) {
                    last = files.mapToLong(file -> file.toFile().lastModified()).reduce(last, Math::max);
                }
            }
        }
        return last;
    }

    /** A JVM archives classes from jars only. */
    private static String jarOf(String entry) {
        return new File(entry).isDirectory()
                ? HOME.resolve(ENTRIES.indexOf(entry) + ".jar").toString()
                : entry;
    }

    private static void pack(String folder) {
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "c0f", jarOf(folder), "-C", folder, ".");
    }

    /** It looks its prices up, since most children make requests too. */
    private static void runSample(List<String> command) throws IOException {
        try (LoteFixture lote = new LoteFixture()) {
            ProcessBuilder run = new ProcessBuilder(new ArrayList<>(command))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD);
            run.command().addAll(List.of("import", "samples/demo-shop.csv", "--price-url", lote.prices.template()));
            run.environment().put("LOTE_DATA_DIR", lote.data().toString());
            run.start().onExit().join();
        }
    }

    /** A JVM that cannot use the archive does without it, and is kept from saying so. */
    private static List<String> command(String archiveOption, String classPath) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                archiveOption,
                "-Xlog:disable",
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Duser.language=en",
                "-Duser.country=US",
                "-Dfile.encoding=UTF-8",
                "-cp",
                classPath,
                Main.class.getName());
    }
}
