package app.lote.service.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import app.lote.store.files.Disk;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A login entry that is a file: an XDG autostart entry, or a LaunchAgent. */
final class LoginFile implements LoginEntry {
    private final Path file;
    private final Function<List<String>, String> notation;

    private LoginFile(Path file, Function<List<String>, String> notation) {
        this.file = file;
        this.notation = notation;
    }

    static LoginFile xdg(Path configFolder, String name) {
        return new LoginFile(configFolder.resolve("autostart").resolve(name + ".desktop"), LoginFile::desktopEntry);
    }

    static LoginFile launchAgent(Path home, String name) {
        String label = "app." + name;
        return new LoginFile(
                home.resolve("Library/LaunchAgents").resolve(label + ".plist"),
                command -> propertyList(label, command));
    }

    @Override
    public String textFor(List<String> command) {
        return notation.apply(command);
    }

    @Override
    public String place() {
        return file.toString();
    }

    @Override
    public Optional<String> read() {
        if (!Files.exists(file, NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    Files.isRegularFile(file, NOFOLLOW_LINKS) ? new String(Files.readAllBytes(file), UTF_8) : "");
        } catch (IOException e) {
            throw Disk.cannotRead(file, e);
        }
    }

    @Override
    public void write(String text) {
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
        } catch (IOException e) {
            throw Disk.cannotWrite(file, e);
        }
        // launchd ignores an agent that others may write to.
        Disk.savePrivate(file, out -> out.write(text.getBytes(UTF_8)));
    }

    @Override
    public void remove() {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw Disk.cannotWrite(file, e);
        }
    }

    private static String desktopEntry(List<String> command) {
        String program = command.get(0);
        // The specification forbids "=" here, and GLib looks for the program before it turns "%%" back into "%".
        for (String sign : List.of("=", "%")) {
            if (program.contains(sign)) {
                throw Failure.of(Reason.INVALID, "desktop.autostart.sign", program, sign);
            }
        }
        return "[Desktop Entry]\nType=Application\nName=Lote\nTerminal=false\nExec="
                + command.stream().map(LoginFile::execWord).collect(joining(" ")) + "\n";
    }

    /** Escaped twice: as an argument in quotes, and then as the value of a key. */
    private static String execWord(String word) {
        String argument = word.replaceAll("[\"`$\\\\]", "\\\\$0").replace("%", "%%");
        return '"' + argument.replace("\\", "\\\\") + '"';
    }

    private static String propertyList(String label, List<String> command) {
        String arguments = command.stream()
                .map(word -> "<string>" + Markup.escape(word) + "</string>")
                .collect(joining());
        return String.join(
                "\n",
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>",
                "<plist version=\"1.0\"><dict>",
                "<key>Label</key><string>" + label + "</string>",
                "<key>ProgramArguments</key><array>" + arguments + "</array>",
                "<key>RunAtLoad</key><true/>",
                "<key>LimitLoadToSessionType</key><string>Aqua</string>",
                "<key>ProcessType</key><string>Interactive</string>",
                "</dict></plist>\n");
    }
}
