package app.lote.store.catalog;

import app.lote.model.change.Entity;
import app.lote.store.db.Checksums;
import app.lote.store.db.Sql;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.roaringbitmap.RoaringBitmap;

/**
 * A catalog's own record.
 *
 * @param id 0 for a catalog that does not exist, which is empty
 * @param indexed the products up to this number are in the {@link SkuIndex}'s blocks
 * @param deleted the numbers of its deleted products
 */
public record CatalogRow(int id, String name, int indexed, RoaringBitmap deleted) {

    public static CatalogRow named(Handle handle, String name) {
        return where(handle, "name = ?", name).stream()
                .findFirst()
                .orElseGet(() -> new CatalogRow(0, name, 0, new RoaringBitmap()));
    }

    public static CatalogRow withId(Handle handle, int id) {
        return where(handle, "id = ?", id).stream()
                .findFirst()
                .orElseGet(() -> new CatalogRow(0, "", 0, new RoaringBitmap()));
    }

    public static List<CatalogRow> all(Handle handle) {
        return where(handle, "TRUE");
    }

    /** Returns its id. */
    public static int createIfMissing(Handle handle, String name) {
        handle.execute("""
                INSERT INTO catalogs (id, name) SELECT (SELECT MAX(id) + 1 FROM catalogs WHERE id < ?), ?
                WHERE NOT EXISTS (SELECT 1 FROM catalogs WHERE name = ?)""", Entity.FIRST_OFFERS_CATALOG, name, name);
        return named(handle, name).id();
    }

    public void requireFreeName(Handle handle, String wanted) {
        int holder = named(handle, wanted).id();
        if (holder != 0 && holder != id) {
            throw Failure.of(Reason.CONFLICT, "core.catalog.name-taken", wanted);
        }
    }

    public void rename(Handle handle, String wanted) {
        requireFreeName(handle, wanted);
        handle.execute("UPDATE catalogs SET name = ? WHERE id = ?", wanted, id);
    }

    public void saveDeleted(Handle handle) throws SQLException {
        deleted.runOptimize();
        ByteBuffer bytes = ByteBuffer.allocate(deleted.serializedSizeInBytes());
        deleted.serialize(bytes);
        Sql.update(
                handle,
                "UPDATE catalogs SET deleted = ?, deleted_checksum = ? WHERE id = ?",
                bytes.array(),
                Checksums.of(bytes.array()),
                id);
    }

    public boolean holdsOffers() {
        return id >= Entity.FIRST_OFFERS_CATALOG;
    }

    public boolean has(long entity) {
        return !deleted.contains(Entity.number(entity));
    }

    private static List<CatalogRow> where(Handle handle, String condition, Object... arguments) {
        return handle.select(
                        "SELECT * FROM catalogs WHERE name IS NOT NULL AND " + condition + " ORDER BY id", arguments)
                .map((row, context) ->
                        new CatalogRow(row.getInt("id"), row.getString("name"), row.getInt("indexed"), deleted(row)))
                .list();
    }

    private static RoaringBitmap deleted(ResultSet row) throws SQLException {
        RoaringBitmap numbers = new RoaringBitmap();
        byte[] bytes = row.getBytes("deleted");
        try {
            if (bytes != null) {
                numbers.deserialize(ByteBuffer.wrap(
                        Checksums.verified(bytes, row.getInt("deleted_checksum"), "the list of deleted products")));
            }
            return numbers;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
