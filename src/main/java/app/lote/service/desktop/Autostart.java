package app.lote.service.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.support.Failure;
import app.lote.support.OperatingSystem;
import app.lote.support.Reason;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;

/**
 * Whether Lote starts on one data folder when the user logs in. The system's own entry is the only record of that: a copy
 * in the settings would be wrong once they were restored on another computer.
 */
public final class Autostart {
    /** Starts Lote with its window closed. */
    public static final String OPTION = "--background";

    private static final String DATA_OPTION = "--data-dir";

    private final OperatingSystem system;
    private final Properties java;
    private final Path dataFolder;
    private final LoginEntry entry;

    Autostart(OperatingSystem system, Properties java, Map<String, String> environment, Path dataFolder) {
        this.system = system;
        this.java = java;
        this.dataFolder = dataFolder;
        // Each data folder has an entry of its own.
        String name = "lote-"
                + UUID.nameUUIDFromBytes(dataFolder.toString().getBytes(UTF_8))
                        .toString()
                        .substring(0, 8);
        Path home = folder(environment, "HOME").orElseGet(() -> Path.of(java.getProperty("user.home")));
        this.entry = switch (system) {
            case LINUX -> LoginFile.xdg(folder(environment, "XDG_CONFIG_HOME").orElse(home.resolve(".config")), name);
            case MAC -> LoginFile.launchAgent(home, name);
            case WINDOWS -> new RunKey(RunKey.AT_LOGIN, name);
        };
    }

    public static Autostart of(Path dataFolder, Map<String, String> environment) {
        return new Autostart(OperatingSystem.current(), System.getProperties(), environment, dataFolder);
    }

    /** An entry that was left by a Lote in another place, or that the desktop's settings have edited, counts as off. */
    public boolean isOn() {
        Optional<String> stored = entry.read().filter(Autostart::startsLote);
        try {
            return stored.isPresent() && stored.get().equals(wanted());
        } catch (Failure e) { // this copy can make no entry, so the one that is there is an installed copy's
            return true;
        }
    }

    /** Fails, saying why, if it cannot be done, or if something that Lote did not make stands in the entry's place. */
    public void set(boolean on) {
        if (!entry.read().map(Autostart::startsLote).orElse(true)) {
            throw Failure.of(Reason.CONFLICT, "desktop.autostart.foreign", entry.place());
        }
        if (on) {
            entry.write(wanted());
        } else {
            entry.remove();
        }
    }

    /** Also true of an entry that a moved Lote left, or that the desktop's settings have edited. */
    private static boolean startsLote(String entry) {
        return entry.contains(OPTION) && entry.contains(DATA_OPTION);
    }

    private String wanted() {
        List<String> command = new ArrayList<>(LaunchCommand.of(system, java));
        command.addAll(List.of(OPTION, DATA_OPTION, dataFolder.toString()));
        if (command.stream().flatMapToInt(String::chars).anyMatch(Character::isISOControl)) {
            throw Failure.of(Reason.INVALID, "desktop.autostart.control");
        }
        return entry.textFor(command);
    }

    /** XDG says to ignore a value that is empty or relative. */
    private static Optional<Path> folder(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable))
                .map(File::new)
                .filter(File::isAbsolute)
                .map(File::toPath);
    }
}
