package app.lote.store;

import app.lote.model.Field;
import app.lote.model.Layout;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Which column feeds which field, as the user chose it for a catalog and a set of headers. */
public final class MappingStore {
    private final Database database;

    public MappingStore(Database database) {
        this.database = database;
    }

    public Optional<Map<Field, Integer>> find(String catalog, List<String> headers) {
        return database.read(handle -> handle.select(
                        "SELECT fields FROM mappings WHERE catalog = ? AND headers = ?",
                        catalog,
                        StoredJson.write(headers))
                .mapTo(String.class)
                .findOne()
                .map(json -> StoredJson.read(json, Mapping.class).columns()));
    }

    static void remember(Handle handle, String catalog, Layout layout) {
        handle.execute(
                "MERGE INTO mappings VALUES (?, ?, ?)",
                catalog,
                StoredJson.write(layout.headers()),
                StoredJson.write(new Mapping(layout.columns())));
    }

    record Mapping(Map<Field, Integer> columns) {}
}
