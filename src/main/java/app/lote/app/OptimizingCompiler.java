package app.lote.app;

import app.lote.support.Threads;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Switches HotSpot's optimizing compiler, C2, off for a process that will end before that pays. C2 takes a whole core for
 * the first ten seconds of an import, which on two cores is half the machine. A jar cannot carry options for the JVM, so
 * this is done with a compiler directive (JEP 165).
 */
final class OptimizingCompiler {
    private static final Logger LOG = Logger.getLogger(OptimizingCompiler.class.getName());
    private static final int MOST_CORES = 2;

    /** A smaller file is done before the directive could help. */
    private static final long LEAST_BYTES = 500_000;

    /** For a larger one, C2's faster code makes up for its time. */
    private static final long MOST_BYTES = 15_000_000;

    private OptimizingCompiler() {}

    /** For a command that works through a file of that size, and then ends. */
    static void skipIfTooCostly(long bytes) {
        if (bytes >= LEAST_BYTES && bytes <= MOST_BYTES && Runtime.getRuntime().availableProcessors() <= MOST_CORES) {
            Threads.start("compiler-directive", OptimizingCompiler::switchOff);
        }
    }

    static void switchOff() {
        try {
            Path directive = Files.createTempFile("lote-directive", ".json");
            try {
                Files.writeString(directive, "[{match: \"*.*\", c2: {Exclude: true}}]");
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
            LOG.log(Level.FINE, "The optimizing compiler stays on", e);
        }
    }
}
