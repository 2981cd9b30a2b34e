package app.lote.store.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.settings.Settings;
import app.lote.model.settings.WindowState;
import app.lote.store.db.StoredJson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Settings stand beside the database, because the language is needed before it opens, and even when it does not. */
public final class SettingsFile {
    private static final Logger LOG = Logger.getLogger(SettingsFile.class.getName());

    private final DataFolder folder;

    public SettingsFile(DataFolder folder) {
        this.folder = folder;
    }

    public Settings read() {
        return read(folder.settings(), Settings.class, Settings.DEFAULT);
    }

    public void write(Settings settings) {
        write(folder.settings(), settings);
    }

    public WindowState readWindow() {
        return read(folder.windowState(), WindowState.class, WindowState.DEFAULT);
    }

    public void writeWindow(WindowState state) {
        write(folder.windowState(), state);
    }

    /** A setting that the file lacks has its default. */
    private static <T> T read(Path file, Class<T> type, T defaults) {
        if (!Files.exists(file)) {
            return defaults;
        }
        try {
            JsonObject values =
                    JsonParser.parseString(StoredJson.write(defaults)).getAsJsonObject();
            JsonParser.parseString(Files.readString(file))
                    .getAsJsonObject()
                    .asMap()
                    .forEach(values::add);
            return StoredJson.read(values.toString(), type);
        } catch (IOException | RuntimeException e) {
            LOG.log(Level.CONFIG, "Using the defaults, since this cannot be read: " + file, e);
            return defaults;
        }
    }

    private static void write(Path file, Object value) {
        Disk.save(file, out -> out.write(StoredJson.write(value).getBytes(UTF_8)));
    }
}
