package app.lote.service.desktop;

import app.lote.support.OperatingSystem;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Shows a notification through the system's own program for that. No shell and no script ever reads the text. */
public final class NotifyCommand {
    private static final Logger LOG = Logger.getLogger(NotifyCommand.class.getName());
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private NotifyCommand() {}

    /** Blocks. False if the system has no such program, or it has shown nothing. */
    public static boolean show(String title, String text) {
        OperatingSystem system = OperatingSystem.current();
        List<String> command = of(system, title, text);
        return !command.isEmpty() && run(command, system == OperatingSystem.MAC, PATIENCE);
    }

    /** Empty on Windows, where notifications come from the tray icon. */
    static List<String> of(OperatingSystem system, String title, String text) {
        return switch (system) {
            // notify-send reads backslashes in the body as escapes, and the desktop then reads it as markup.
            case LINUX ->
                List.of(
                        "notify-send",
                        "--app-name=Lote",
                        "--",
                        title,
                        Markup.escape(text).replace("\\", "\\\\"));
            // macOS drops a script's notification unless Script Editor may send those, and still reports success.
            case MAC ->
                List.of(
                        "/usr/bin/osascript",
                        "-e",
                        "on run argv",
                        "-e",
                        "display alert (item 1 of argv) message (item 2 of argv)",
                        "-e",
                        "end run",
                        "--",
                        title,
                        text);
            case WINDOWS -> List.of();
        };
    }

    /** A program that {@code staysUntilRead} is left running, and its message then counts as shown. */
    static boolean run(List<String> command, boolean staysUntilRead, Duration patience) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.DISCARD)
                    .start();
            boolean shown = process.onExit()
                    .thenApply(ended -> ended.exitValue() == 0)
                    .completeOnTimeout(staysUntilRead, patience.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
            if (!staysUntilRead) {
                process.destroyForcibly();
            }
            return shown;
        } catch (IOException e) {
            LOG.log(Level.FINE, "There is no program for notifications", e);
            return false;
        }
    }
}
