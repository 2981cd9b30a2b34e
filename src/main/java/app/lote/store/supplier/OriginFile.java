package app.lote.store.supplier;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.SupplierRef;
import app.lote.store.db.StoredJson;
import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import app.lote.support.Failure;
import app.lote.support.Reason;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The links of suppliers and of downloads that have yet to run. A link's path or query may be a key, so they are kept in a
 * file that only this user can read, and that backups leave out. Unattended work must not wait for a locked keychain.
 */
public final class OriginFile {
    private static final String NAME = "links.json";

    private static final String IMPORT_PREFIX = "import ";

    private final Path file;

    public OriginFile(DataFolder folder) {
        this.file = folder.root().resolve(NAME);
    }

    /** The name is part of the key, since after a restore the id may be another supplier's. */
    public static String keyOf(SupplierRef supplier, int list) {
        return "supplier " + supplier.id() + (list == 1 ? " " : "/" + list + " ") + supplier.name();
    }

    /** Of all the lists of the supplier with that id. */
    public List<String> keysOf(int supplier) {
        return read().keySet().stream()
                .filter(key -> key.matches("(?s)supplier " + supplier + "[ /].*"))
                .toList();
    }

    /** For a link that serves one import. */
    public static String newImportKey() {
        return IMPORT_PREFIX + UUID.randomUUID();
    }

    public static boolean servesOneImport(String key) {
        return key.startsWith(IMPORT_PREFIX);
    }

    public List<String> importKeys() {
        return read().keySet().stream().filter(OriginFile::servesOneImport).toList();
    }

    public Optional<String> find(String key) {
        return Optional.ofNullable(read().get(key));
    }

    /** Null removes it. */
    public void save(String key, @Nullable String link) {
        synchronized (OriginFile.class) {
            Map<String, String> links = new LinkedHashMap<>(read());
            if (!Objects.equals(link == null ? links.remove(key) : links.put(key, link), link)) {
                Disk.savePrivate(
                        file, out -> out.write(StoredJson.writeTexts(links).getBytes(UTF_8)));
            }
        }
    }

    Map<String, String> startingWith(String prefix) {
        Map<String, String> found = new LinkedHashMap<>(read());
        found.keySet().removeIf(key -> !key.startsWith(prefix));
        return found;
    }

    /** As {@link #save}, but it renews the file's time even if nothing changes. */
    void saveAsUsed(String key, String value) {
        synchronized (OriginFile.class) {
            save(key, value);
            file.toFile().setLastModified(System.currentTimeMillis());
        }
    }

    /** Does nothing if the file's time is more recent than that. */
    void removeUnlessUsedWithin(Duration time, List<String> keys) {
        synchronized (OriginFile.class) {
            if (Math.abs(System.currentTimeMillis() - file.toFile().lastModified()) > time.toMillis()) {
                keys.forEach(key -> save(key, null));
            }
        }
    }

    private Map<String, String> read() {
        try {
            return Files.exists(file)
                    ? requireNonNullElse(StoredJson.readTexts(Files.readString(file)), Map.of())
                    : Map.of();
        } catch (IOException | JsonParseException e) { // its text may quote a link
            throw Failure.of(Reason.INVALID, "supplier.link.file-unreadable", file);
        }
    }
}
