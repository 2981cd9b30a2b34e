package app.lote.service;

import app.lote.model.job.Callbacks;
import app.lote.model.settings.Settings;
import app.lote.model.settings.WindowState;
import app.lote.service.callback.Destinations;
import app.lote.store.files.SettingsFile;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The settings, and whoever must follow them. */
public final class Preferences {
    private final SettingsFile file;
    private final List<Consumer<Settings>> followers = new CopyOnWriteArrayList<>();
    private volatile Settings settings;
    private volatile @Nullable Path watched;

    Preferences(SettingsFile file) {
        this.file = file;
        this.settings = file.read();
    }

    /** Does not block. */
    public Settings get() {
        return settings;
    }

    /** Changes nothing if the settings are refused, or cannot take effect, as with a port that is in use. */
    public synchronized void save(Settings next) {
        String folder = next.automation().folder();
        Destinations.require(next.callbacks(), folder);
        if (folder != null && !folder.equals(settings.automation().folder()) && !Files.isDirectory(Path.of(folder))) {
            throw Failure.of(Reason.INVALID, "core.folder.missing", folder);
        }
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

    /** An import's own destinations, or else the defaults. */
    Callbacks complete(Callbacks own) {
        Callbacks callbacks = own.orElse(settings.callbacks());
        Path folder = watched;
        Destinations.require(
                callbacks,
                folder != null ? folder.toString() : settings.automation().folder());
        return callbacks;
    }

    public WindowState window() {
        return file.readWindow();
    }

    public void saveWindow(WindowState state) {
        file.writeWindow(state);
    }

    /** After a restore. A port or a folder that cannot be had is no reason to undo that. */
    synchronized void reload() {
        settings = file.read();
        try {
            followers.forEach(follower -> follower.accept(settings));
        } catch (Failure e) {
            Logger.getLogger(Preferences.class.getName()).warning(e.getMessage());
        }
    }
}
