package app.lote.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.logging.ErrorManager;
import java.util.logging.FileHandler;
import java.util.logging.Formatter;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** The log: a few rotating files in the data folder, written by its owner alone. */
final class Logs {
    private static final int FILE_BYTES = 2 << 20;
    private static final int FILES = 5;

    private Logs() {}

    static void silence() {
        LogManager.getLogManager().reset();
    }

    /** Also prints to standard error, which a service manager keeps. With no log yet, that gets the stack trace. */
    static void threadDied(Thread thread, Throwable error) {
        String what = "The thread " + thread.getName() + " ended with an unexpected error";
        Logger.getLogger(Logs.class.getName()).log(Level.SEVERE, what, error);
        System.err.println(what + ": " + error.getClass().getName());
        if (Logger.getLogger("").getHandlers().length == 0) {
            Stream.of(error.getStackTrace()).forEach(frame -> System.err.println("\tat " + frame));
        }
    }

    /** Lote works without a log if it cannot have one. */
    static void writeTo(Path folder) {
        try {
            Files.createDirectories(folder);
            FileHandler files =
                    new FileHandler(folder.toString().replace("%", "%%") + "/lote-%g.log", FILE_BYTES, FILES, true);
            files.setEncoding(UTF_8.name());
            files.setFormatter(new Line());
            files.setErrorManager(new ErrorManager() {
                @Override
                public synchronized void error(String message, Exception error, int code) {
                    // A full disk is reported by the work that it stops, not by a stack trace from here.
                }
            });
            Logger.getLogger("").addHandler(files);
        } catch (IOException e) {
            silence();
        }
    }

    private static final class Line extends Formatter {
        @Override
        public String format(LogRecord entry) {
            StringWriter line = new StringWriter();
            line.append(entry.getInstant().truncatedTo(ChronoUnit.MILLIS).toString())
                    .append(' ')
                    .append(entry.getLevel().getName())
                    .append(' ')
                    .append(formatMessage(entry))
                    .append(System.lineSeparator());
            if (entry.getThrown() != null) {
                entry.getThrown().printStackTrace(new PrintWriter(line));
            }
            return line.toString();
        }
    }
}
