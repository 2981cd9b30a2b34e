package app.lote.service.settings;

import app.lote.model.run.Callbacks;
import app.lote.model.settings.Settings;
import app.lote.model.settings.WindowState;
import app.lote.service.callback.Destinations;
import app.lote.store.files.SettingsFile;
import app.lote.store.supplier.AddressKeyStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The settings, and the listeners to their changes. */
public final class Preferences {
    private static final Logger LOG = Logger.getLogger(Preferences.class.getName());

    private final SettingsFile file;
    private final AddressKeyStore keys;
    private final List<Consumer<Settings>> followers = new CopyOnWriteArrayList<>();
    private volatile Settings settings;
    private volatile @Nullable Path watched;

    public Preferences(SettingsFile file, AddressKeyStore keys) {
        this.keys = keys;
        this.file = file;
        this.settings = file.readForDisplay();
    }

    /** Does not block. While there is {@link #trouble}, use these only for the language of its message. */
    public Settings get() {
        return settings;
    }

    /**
     * Reads the file again, and says what is wrong with it and what to do. No work may start while something is. If it is
     * sound, what it says now takes effect and is kept as the last good settings, so only the data folder's owner may ask.
     */
    public synchronized Optional<Failure> trouble() {
        try {
            Settings stored = file.read();
            file.keepAsLastGood(stored);
            adopt(stored);
            return Optional.empty();
        } catch (Failure e) {
            return Optional.of(e);
        }
    }

    /** How long a job that is over keeps its rows; empty while the settings cannot be read. */
    public Optional<Duration> keepFor() {
        return trouble().isPresent() ? Optional.empty() : Optional.of(Duration.ofDays(settings.keepDays()));
    }

    /** The settings as they were when the file was last seen to be sound. */
    public Optional<Settings> lastGood() {
        return file.lastGood();
    }

    /** Replaces a broken settings file. Returns where the old file is kept, if there was one. */
    public synchronized Optional<Path> replaceFile(Settings replacement) {
        Optional<Path> aside = file.setAside();
        file.write(replacement);
        adopt(replacement);
        return aside;
    }

    /** Changes nothing if the settings are refused, or cannot take effect, as with a port that is in use. */
    public synchronized void save(Settings next) {
        Settings stored = file.read();
        if (!stored.equals(settings)) { // edited by hand, and saving would undo that unseen
            adopt(stored);
            throw Failure.of(Reason.CONFLICT, "startup.settings.edited");
        }
        String folder = next.automation().folder();
        Destinations.require(next.callbacks(), folder);
        Path path =
                Objects.equals(folder, settings.automation().folder()) ? null : Arrivals.folderOf(next.automation());
        if (path != null && !Files.isDirectory(path)) {
            throw Failure.of(Reason.INVALID, "core.folder.missing", path);
        }
        keys.hide(next.callbacks()); // events that a backup brought may be waiting for these keys
        try {
            followers.forEach(follower -> follower.accept(next));
            file.write(next);
        } catch (Failure e) {
            followers.forEach(follower -> follower.accept(settings));
            throw e;
        }
        settings = next;
    }

    /** The follower is told of each change, on the thread that makes it, and may refuse it with a failure. */
    public void follow(Consumer<Settings> follower) {
        followers.add(follower);
    }

    /** Notes the folder that is watched right now, which {@code serve} may have from its command line instead. */
    public void watching(@Nullable Path folder) {
        watched = folder;
    }

    /** A job's own destinations, or else the defaults, as they may be stored. */
    public Callbacks complete(Callbacks own) {
        Callbacks callbacks = own.orElse(settings.callbacks());
        Path folder = watched;
        Destinations.require(
                callbacks,
                folder != null ? folder.toString() : settings.automation().folder());
        return keys.hide(callbacks);
    }

    public WindowState window() {
        return file.readWindow();
    }

    public void saveWindow(WindowState state) {
        file.writeWindow(state);
    }

    /** After a restore. */
    public void reload() {
        trouble().ifPresent(failure -> LOG.warning(failure.getMessage()));
    }

    /** Applies settings that were read from the file. They stay even if a listener fails, as on a port in use. */
    private void adopt(Settings stored) {
        if (stored.equals(settings)) {
            return;
        }
        settings = stored;
        try {
            followers.forEach(follower -> follower.accept(settings));
        } catch (Failure e) {
            LOG.warning(e.getMessage());
        }
    }
}
