package app.lote.app;

import app.lote.support.Threads;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Holds HotSpot's optimizing compiler, C2, back in a process that will end before its work pays. Left alone, C2 takes a
 * whole core for as long as an import of a million rows lasts, which on two cores is half the machine. A jar cannot carry
 * options for the JVM, so this is done with compiler directives (JEP 165).
 */
final class OptimizingCompiler {
    private static final Logger LOG = Logger.getLogger(OptimizingCompiler.class.getName());
    private static final int MOST_CORES = 2;

    /** A smaller file is done before the directive could help. */
    private static final long LEAST_BYTES = 500_000;

    /** From here on, C2's faster code for what runs with every row makes up for its time. */
    private static final long LARGE_BYTES = 15_000_000;

    static final String NOTHING = """
            {match: "*.*", c2: {Exclude: true}}""";

    /** The first match counts. Of H2 it leaves the encoding of rows; most of the rest runs once a batch. */
    static final String ROWS_ONLY = """
            [{match: ["org/h2/compress/*.*", "org/h2/value/*.*", "org/h2/result/*.*", "org/h2/mvstore/db/*DataType.*",
                      "org/h2/mvstore/DataUtils.*", "org/h2/mvstore/WriteBuffer.*", "org/h2/mvstore/Page*.*"],
              c2: {inline: ["-org/h2/mvstore/MV*.*", "-org/h2/mvstore/FileStore.*"]}},
             {match: ["org/h2/*.*", "org/jdbi/*.*", "jdk/internal/org/*.*", "java/lang/invoke/*.*", "java/util/concurrent/*.*"],
              c2: {Exclude: true}},
             {match: "*.*",
              c2: {inline: ["-org/h2/mvstore/MV*.*", "-org/h2/mvstore/tx/*.*", "-org/h2/mvstore/db/MV*.*", "-org/h2/jdbc/*.*"]}}]""";

    private OptimizingCompiler() {}

    /**
     * Limits it for an import, but not for a supplier's list, which takes much longer than its size suggests. It looks at the
     * bare words, because C2 has begun long before they are parsed.
     */
    static void limitFor(List<String> arguments) {
        long bytes = plainImportBytes(arguments);
        if (bytes >= LEAST_BYTES && Runtime.getRuntime().availableProcessors() <= MOST_CORES) {
            Threads.start("compiler-directive", () -> limitTo(bytes < LARGE_BYTES ? NOTHING : ROWS_ONLY));
        }
    }

    static long plainImportBytes(List<String> arguments) {
        long largest = 0;
        for (String word : arguments) {
            if (!arguments.get(0).equals("import") || word.startsWith("--supplier")) {
                return 0;
            }
            largest = Math.max(largest, new File(word).length());
        }
        return largest;
    }

    static void limitTo(String directives) {
        try {
            Path directive = Files.createTempFile("lote-directive", ".json");
            try {
                Files.writeString(directive, directives);
                ManagementFactory.getPlatformMBeanServer()
                        .invoke(
                                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                                "compilerDirectivesAdd",
                                new Object[] {new String[] {"\"" + directive + "\""}},
                                new String[] {String[].class.getName()});
            } finally {
                Files.delete(directive);
            }
        } catch (IOException | JMException | RuntimeException e) {
            LOG.log(Level.FINE, "The optimizing compiler is not held back", e);
        }
    }
}
