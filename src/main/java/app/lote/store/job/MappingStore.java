package app.lote.store.job;

import app.lote.model.catalog.Field;
import app.lote.model.importing.ImportOptions;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.store.db.Database;
import app.lote.store.db.StoredJson;
import java.util.EnumMap;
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
        return database.read(handle -> find(handle, catalog, headers));
    }

    /** With a price source nobody is asked which column is the price, and a guess must not pass for an answer later. */
    static void remember(Handle handle, ImportOptions options, Layout layout) {
        Map<Field, Integer> columns = new EnumMap<>(layout.columns());
        if (options.pricing().use() != PriceUse.SHEET
                && !options.reading().map().containsKey(Field.PRICE)) {
            Map<Field, Integer> earlier =
                    find(handle, options.catalog(), layout.headers()).orElse(Map.of(Field.PRICE, Layout.UNDECIDED));
            columns.compute(Field.PRICE, (field, guess) -> earlier.get(field));
        }
        handle.execute(
                "MERGE INTO mappings VALUES (?, ?, ?)",
                options.catalog(),
                StoredJson.write(layout.headers()),
                StoredJson.write(new Mapping(columns)));
    }

    private static Optional<Map<Field, Integer>> find(Handle handle, String catalog, List<String> headers) {
        return handle.select(
                        "SELECT fields FROM mappings WHERE catalog = ? AND headers = ?",
                        catalog,
                        StoredJson.write(headers))
                .mapTo(String.class)
                .findOne()
                .map(json -> StoredJson.read(json, Mapping.class).columns());
    }

    record Mapping(Map<Field, Integer> columns) {}
}
