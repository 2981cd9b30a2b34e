package app.lote.store.catalog;

import app.lote.model.change.FieldKey;
import app.lote.store.db.Sql;
import java.util.List;
import java.util.function.BiConsumer;
import org.jdbi.v3.core.Handle;

/**
 * The prices and stocks that have not changed in Lote since a publish of theirs was undone. A publish holds what the undo
 * took back only while it is listed here.
 */
public final class UndoneValues {
    private UndoneValues() {}

    public static void add(Handle handle, int shop, long entity, FieldKey field) {
        Sql.unchecked(
                () -> Sql.update(handle, "MERGE INTO shop_undone_values VALUES (?, ?, ?)", entity, field.name(), shop));
    }

    public static void forEach(Handle handle, int shop, BiConsumer<Long, FieldKey> consumer) {
        Sql.RowVisitor reader = row -> {
            consumer.accept(row.getLong(1), FieldKey.named(row.getString(2)));
            return true;
        };
        Sql.unchecked(
                () -> Sql.scan(handle, "SELECT entity, field FROM shop_undone_values WHERE shop = ?", reader, shop));
    }

    /** For a product whose fields have changed, in every shop. */
    public static void remove(Handle handle, long entity, List<FieldKey> fields) {
        Sql.unchecked(() -> Sql.update(
                handle,
                "DELETE FROM shop_undone_values WHERE entity = ? AND field = ANY(?)",
                entity,
                fields.stream().map(FieldKey::name).toArray(String[]::new)));
    }
}
