package app.lote.app;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.apache.commons.io.FileUtils;

/**
 * The command that starts Lote in another JVM. Most of a short run goes into loading classes, so these are archived once, and
 * every child maps that archive.
 */
final class ChildJvm {
    static final List<String> COMMAND = prepare();

    private ChildJvm() {}

    private static List<String> prepare() {
        try {
            Path home = Files.createTempDirectory("lote-classes");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(home.toFile())));
            String classPath = packedClassPath(home);
            Path archive = home.resolve("classes.jsa");
            List<String> sample = new ArrayList<>(command("-XX:ArchiveClassesAtExit=" + archive, classPath));
            sample.addAll(List.of("import", "samples/demo-shop.csv"));
            ProcessBuilder run = new ProcessBuilder(sample)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD);
            run.environment().put("LOTE_DATA_DIR", home.resolve("data").toString());
            run.start().onExit().join();
            return command("-XX:SharedArchiveFile=" + archive, classPath);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A JVM archives classes from jars only. */
    private static String packedClassPath(Path home) {
        List<String> jars = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            String jar = new File(entry).isDirectory()
                    ? home.resolve(jars.size() + ".jar").toString()
                    : entry;
            if (!jar.equals(entry)) {
                ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, "c0f", jar, "-C", entry, ".");
            }
            jars.add(jar);
        }
        return String.join(File.pathSeparator, jars);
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
