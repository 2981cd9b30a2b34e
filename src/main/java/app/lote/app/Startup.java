package app.lote.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import app.lote.cli.Cli;
import app.lote.cli.output.Invocation;
import app.lote.cli.output.Terminal;
import app.lote.service.desktop.Autostart;
import app.lote.store.files.DataFolder;
import app.lote.support.OperatingSystem;
import app.lote.text.Texts;
import java.io.BufferedReader;
import java.io.Console;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the process was started with.
 *
 * @param arguments without the data folder's option
 */
record Startup(DataFolder folder, List<String> arguments) {
    private static final String FOLDER_VARIABLE = "LOTE_DATA_DIR";

    static Startup of(List<String> all, Map<String, String> environment) {
        List<String> arguments = new ArrayList<>();
        String folder = environment.getOrDefault(FOLDER_VARIABLE, "");
        for (Iterator<String> words = all.iterator(); words.hasNext(); ) {
            String word = words.next();
            boolean isOption = !arguments.contains("--");
            if (isOption && word.equals(Invocation.DATA_OPTION) && words.hasNext()) {
                folder = words.next();
            } else if (isOption && word.startsWith(Invocation.DATA_OPTION + "=")) {
                folder = word.substring(Invocation.DATA_OPTION.length() + 1);
            } else {
                arguments.add(word);
            }
        }
        try {
            return new Startup(folder.isEmpty() ? DataFolder.usual() : new DataFolder(Path.of(folder)), arguments);
        } catch (InvalidPathException e) {
            throw Terminal.badPath(folder);
        }
    }

    /** With no arguments, or with nothing but files, as "Open with Lote" gives. */
    boolean wantsWindow() {
        return arguments.isEmpty()
                || inBackground()
                || (!Cli.isCommand(arguments.get(0)) && arguments.stream().allMatch(word -> new File(word).isFile()));
    }

    /** Whether to start with the window closed, as at login. */
    boolean inBackground() {
        return arguments.equals(List.of(Autostart.OPTION));
    }

    List<Path> files() {
        return inBackground()
                ? List.of()
                : arguments.stream().map(word -> Path.of(word).toAbsolutePath()).toList();
    }

    @SuppressWarnings("SystemConsoleNull") // null is how Java 17 says that there is no terminal
    Invocation invocation(Locale locale) {
        Console console = System.console();
        return new Invocation(
                arguments,
                Path.of("").toAbsolutePath().toString(),
                System.getenv(),
                locale.toLanguageTag(),
                charsetOf(console).name(),
                console != null,
                ProcessHandle.current().pid() + "-" + System.currentTimeMillis() + "-" + System.nanoTime(),
                arguments.contains(Invocation.SECRET_OPTION) ? readSecret(console, locale) : null);
    }

    /** On Windows, {@link WindowsConsole} takes UTF-8 whatever the code page is. */
    static Charset charsetOf(@Nullable Console console) {
        return console == null || OperatingSystem.current() == OperatingSystem.WINDOWS ? UTF_8 : console.charset();
    }

    private static String readSecret(@Nullable Console console, Locale locale) {
        if (console != null) {
            char[] typed = console.readPassword("%s ", Texts.forTerminal(locale).get("cli.source.secret-prompt"));
            return typed == null ? "" : new String(typed).strip();
        }
        try {
            return requireNonNullElse(new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine(), "")
                    .strip();
        } catch (IOException e) {
            return "";
        }
    }
}
