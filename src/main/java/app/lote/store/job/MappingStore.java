package app.lote.store.job;

import app.lote.model.importing.ImportOptions;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.SheetAnswers;
import app.lote.store.db.Database;
import app.lote.store.db.StoredJson;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Which column feeds which field, as the user chose it for a catalog and a set of headers. */
public final class MappingStore {
    private final Database database;

    public MappingStore(Database database) {
        this.database = database;
    }

    public Optional<SheetAnswers> find(String catalog, List<String> headers) {
        return database.read(handle -> find(handle, catalog, headers));
    }

    static void remember(Handle handle, ImportOptions options, Layout layout) {
        SheetAnswers.taughtBy(
                        options.reading(),
                        options.pricing().use(),
                        layout,
                        headers -> find(handle, options.catalog(), headers))
                .ifPresent(answers -> handle.execute(
                        "MERGE INTO mappings VALUES (?, ?, ?)",
                        options.catalog(),
                        StoredJson.write(layout.headers()),
                        StoredJson.write(answers)));
    }

    private static Optional<SheetAnswers> find(Handle handle, String catalog, List<String> headers) {
        return handle.select(
                        "SELECT fields FROM mappings WHERE catalog = ? AND headers = ?",
                        catalog,
                        StoredJson.write(headers))
                .mapTo(String.class)
                .findOne()
                .map(json -> StoredJson.read(json, SheetAnswers.class));
    }
}
