package app.lote.store.job;

import app.lote.model.source.PriceSource;
import app.lote.store.db.Database;
import app.lote.store.db.StoredJson;
import java.util.List;
import java.util.Optional;

/** Saved price sources. A source names where its secret is, and never holds it. */
public final class SourceStore {
    private final Database database;

    public SourceStore(Database database) {
        this.database = database;
    }

    public List<PriceSource> all() {
        return database.read(handle -> handle.select("SELECT definition FROM sources ORDER BY LOWER(name)")
                .map((row, context) -> StoredJson.read(row.getString(1), PriceSource.class))
                .list());
    }

    public Optional<PriceSource> find(String name) {
        return all().stream().filter(source -> source.name().equals(name)).findFirst();
    }

    public void save(PriceSource source) {
        database.write(
                handle -> handle.execute("MERGE INTO sources VALUES (?, ?)", source.name(), StoredJson.write(source)));
    }

    public void remove(String name) {
        database.write(handle -> handle.execute("DELETE FROM sources WHERE name = ?", name));
    }
}
