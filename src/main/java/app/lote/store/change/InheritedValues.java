package app.lote.store.change;

import app.lote.model.change.FieldKey;
import app.lote.model.change.UndoRule;
import app.lote.store.catalog.ValueCodec;
import app.lote.store.db.Checksums;
import app.lote.store.db.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;

/** The values that an undo could not restore, kept for the later jobs that stood in its way. See {@link UndoRule}. */
public final class InheritedValues {
    private InheritedValues() {}

    public static void add(Handle handle, long entity, List<UndoRule.Kept> kept) throws SQLException {
        for (UndoRule.Kept field : kept) {
            byte[] earlier = ValueCodec.toBytes(field.earlier().value());
            // An undo goes backwards, so of several rows on one product the earliest is written last.
            Sql.update(
                    handle,
                    "MERGE INTO inherited_values VALUES (?, ?, ?, ?, ?, ?, ?)",
                    field.heir().job(),
                    entity,
                    field.field().name(),
                    field.earlier().record(),
                    field.heir().lastRecord(),
                    earlier,
                    Checksums.of(earlier));
        }
    }

    public static void verify(Handle handle) throws SQLException {
        Sql.scan(
                handle,
                "SELECT earlier, checksum FROM inherited_values ORDER BY heir, entity, field, after_record, last_record",
                row -> earlierIn(row).length > 0);
    }

    private static byte[] earlierIn(ResultSet row) throws SQLException {
        return Checksums.verified(row.getBytes("earlier"), row.getInt("checksum"), "an inherited value");
    }

    static boolean any(Handle handle, long heir) {
        return handle.select("SELECT EXISTS (SELECT 1 FROM inherited_values WHERE heir = ?)", heir)
                .mapTo(boolean.class)
                .one();
    }

    /** Of several values for one field, the earliest. */
    static Map<FieldKey, UndoRule.Earlier> of(Handle handle, long heir, long entity, long record) {
        Map<FieldKey, UndoRule.Earlier> values = new LinkedHashMap<>();
        Sql.unchecked(() -> Sql.forEach(
                handle,
                """
                SELECT field, earlier, after_record, checksum FROM inherited_values
                WHERE heir = ? AND entity = ? AND after_record < ? AND last_record >= ? ORDER BY after_record""",
                row -> {
                    values.putIfAbsent(
                            FieldKey.named(row.getString(1)),
                            new UndoRule.Earlier(ValueCodec.fromBytes(earlierIn(row)), row.getLong(3)));
                    return true;
                },
                heir,
                entity,
                record,
                record));
        return values;
    }
}
