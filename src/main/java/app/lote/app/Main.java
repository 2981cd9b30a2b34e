package app.lote.app;

import app.lote.cli.output.ExitStatus;
import app.lote.store.files.SettingsFile;
import app.lote.support.Failure;
import app.lote.text.Texts;
import app.lote.ui.startup.RefusalDialog;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;

/** Opens the window, or runs a terminal command. It is no JavaFX class, so a command loads no JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("java.net.useSystemProxies", "true");
        System.setProperty("sun.net.httpserver.nodelay", "true");
        // Picocli would otherwise load a converter for every type that it knows.
        System.setProperty("picocli.converters.excludes", "java.(sql|time|net|nio).*");
        // H2 interns the values that it reads, which costs an import more than it saves.
        System.setProperty("h2.objectCache", "false");
        // H2 would compact one table at a time on fewer than eight cores.
        System.setProperty("h2.compactThreads", "2");
        Logs.silence();
        Thread.setDefaultUncaughtExceptionHandler(Logs::threadDied);
        Shutdown shutdown = new Shutdown();
        shutdown.exit(run(List.of(arguments), shutdown));
    }

    private static int run(List<String> arguments, Shutdown shutdown) {
        Locale locale = Locale.getDefault();
        boolean window = arguments.isEmpty();
        try {
            Startup startup = Startup.of(WindowsArguments.asTyped(arguments), System.getenv());
            window = startup.wantsWindow();
            locale = new SettingsFile(startup.folder())
                    .readForDisplay()
                    .language()
                    .locale(locale);
            return window
                    ? new WindowProcess(startup).run()
                    : new CommandProcess(startup.folder(), startup.invocation(locale), shutdown).run();
        } catch (Failure e) {
            return refuse(Texts.forTerminal(locale).get(e.message()), window);
        } catch (RuntimeException | Error e) {
            Logs.threadDied(Thread.currentThread(), e);
            return refuse(
                    Texts.forTerminal(locale)
                            .get("startup.unexpected", e.getClass().getName()),
                    window);
        }
    }

    @SuppressWarnings("SystemConsoleNull") // null is how Java 17 says that there is no terminal
    private static int refuse(String why, boolean window) {
        Console console = System.console();
        new PrintStream(WindowsConsole.streamOf(FileDescriptor.err), true, Startup.charsetOf(console)).println(why);
        if (window && console == null) {
            RefusalDialog.show(why);
        }
        return ExitStatus.FAILED;
    }
}
