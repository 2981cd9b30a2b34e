package app.lote.store.job;

import app.lote.model.source.PriceSource;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Database;
import app.lote.store.db.StoredJson;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Saved price sources. A source names where its secret is, and never holds it. */
public final class SourceStore {
    private final Database database;

    public SourceStore(Database database) {
        this.database = database;
    }

    public List<PriceSource> all() {
        return database.read(SourceStore::readAll);
    }

    /** Throws a {@link DamagedDataException} if one was altered, since a source decides prices. */
    public static List<PriceSource> readAll(Handle handle) {
        return handle.select("SELECT name, definition, checksum FROM sources ORDER BY LOWER(name)")
                .map((row, context) -> verified(row.getString(1), row.getString(2), row.getInt(3)))
                .list();
    }

    public Optional<PriceSource> find(String name) {
        return all().stream().filter(source -> source.name().equals(name)).findFirst();
    }

    public void save(PriceSource source) {
        String definition = StoredJson.write(source);
        database.write(handle -> handle.execute(
                "MERGE INTO sources VALUES (?, ?, ?)", source.name(), definition, checksumOf(definition)));
    }

    public void remove(String name) {
        database.write(handle -> handle.execute("DELETE FROM sources WHERE name = ?", name));
    }

    private static PriceSource verified(String name, String definition, int checksum) {
        DamagedDataException.unless(checksumOf(definition) == checksum, "a price source has changed");
        PriceSource source = StoredJson.read(definition, PriceSource.class);
        DamagedDataException.unless(source.name().equals(name), "a price source's name has changed");
        return source;
    }

    private static int checksumOf(String definition) {
        return Checksums.of(definition.getBytes(StandardCharsets.UTF_8));
    }
}
