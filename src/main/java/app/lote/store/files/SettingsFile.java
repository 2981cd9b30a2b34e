package app.lote.store.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.settings.Settings;
import app.lote.model.settings.WindowState;
import app.lote.support.BusyFiles;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Settings stand beside the database, because the language is needed before it opens, and even when it does not. A copy
 * of the last good ones stands among the backups: it shows that a missing file was lost, and can replace a broken one.
 */
public final class SettingsFile {
    private static final Logger LOG = Logger.getLogger(SettingsFile.class.getName());

    private final DataFolder folder;

    public SettingsFile(DataFolder folder) {
        this.folder = folder;
    }

    /** The defaults if none were ever saved. Fails, saying where and what to do, if the file is wrong or lost. */
    public Settings read() {
        Path file = folder.settings();
        if (Files.notExists(file, LinkOption.NOFOLLOW_LINKS)) {
            if (Files.exists(folder.lastGoodSettings())) {
                throw unusable(Message.of("startup.settings.lost", file));
            }
            return Settings.DEFAULT;
        }
        try {
            return parse(file, Settings.class, Settings.DEFAULT);
        } catch (Failure e) {
            throw unusable(e.message());
        }
    }

    /** Never fails, so the result may be outdated. Use it only for the language and theme of an error message. */
    public Settings readForDisplay() {
        try {
            return read();
        } catch (Failure e) {
            return lastGood().orElse(Settings.DEFAULT);
        }
    }

    public Optional<Failure> trouble() {
        try {
            read();
            return Optional.empty();
        } catch (Failure e) {
            return Optional.of(e);
        }
    }

    public Optional<Settings> lastGood() {
        try {
            return Optional.of(parse(folder.lastGoodSettings(), Settings.class, Settings.DEFAULT));
        } catch (Failure e) {
            return Optional.empty();
        }
    }

    public void write(Settings settings) {
        write(folder.settings(), settings);
        keepAsLastGood(settings);
    }

    /** Does nothing while no settings are saved. A full disk is no reason to refuse settings that are sound. */
    public void keepAsLastGood(Settings settings) {
        if (Files.exists(folder.settings()) && !lastGood().equals(Optional.of(settings))) {
            try {
                Files.createDirectories(folder.backups());
                write(folder.lastGoodSettings(), settings);
            } catch (IOException | Failure e) {
                LOG.log(Level.WARNING, "Cannot keep a copy of the settings", e);
            }
        }
    }

    /** Moves the file among the backups, under a name that is free, and returns that. Empty if there is no file. */
    public Optional<Path> setAside() {
        if (Files.notExists(folder.settings(), LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        try {
            Path aside = Files.createTempDirectory(Files.createDirectories(folder.backups()), "settings-");
            BusyFiles.rename(folder.settings(), aside.resolve("settings.json"));
            return Optional.of(aside.resolve("settings.json"));
        } catch (IOException e) {
            throw Disk.cannotWrite(folder.backups(), e);
        }
    }

    /** Nothing is lost with the window's size, so a broken file just gives the default. */
    public WindowState readWindow() {
        try {
            return parse(folder.windowState(), WindowState.class, WindowState.DEFAULT);
        } catch (Failure e) {
            return WindowState.DEFAULT;
        }
    }

    public void writeWindow(WindowState state) {
        write(folder.windowState(), state);
    }

    private Failure unusable(Message what) {
        String code = lastGood().isPresent() ? "startup.settings.mend-or-restore" : "startup.settings.mend-or-reset";
        return Failure.of(Reason.INVALID, code, what);
    }

    private static <T extends Record> T parse(Path file, Class<T> type, T defaults) {
        try {
            return SettingsParser.parse(Files.readString(file), type, defaults);
        } catch (Failure e) {
            throw Failure.of(Reason.INVALID, "startup.settings.mistake", file, e.message());
        } catch (CharacterCodingException e) {
            throw Failure.of(Reason.INVALID, "startup.settings.no-utf8", file);
        } catch (IOException e) {
            throw Disk.cannotRead(file, e);
        }
    }

    /** One key to a line, for whoever edits it. Private, since a webhook's URL is often its password. */
    private static void write(Path file, Record value) {
        String json = new GsonBuilder()
                .disableHtmlEscaping()
                .setPrettyPrinting()
                .create()
                .toJson(value);
        Disk.savePrivate(file, out -> out.write((json + "\n").getBytes(UTF_8)));
    }
}
