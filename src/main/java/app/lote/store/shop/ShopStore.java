package app.lote.store.shop;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.CatalogRef;
import app.lote.model.job.Job;
import app.lote.model.shop.Shop;
import app.lote.model.shop.ShopRef;
import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopKind;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.Restocks;
import app.lote.store.catalog.SalePrices;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import app.lote.store.job.JobRows;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Saved shops. Demo data and a real shop never share a catalog. */
public final class ShopStore {
    private final Database database;

    /** A row of the table of shops. A removed shop has no name. */
    private record Row(
            int id,
            @Nullable String name,
            int catalog,
            String connection,
            @Nullable String secretEnv) {
        static Row read(ResultSet result) throws SQLException {
            Row row = new Row(
                    result.getInt("id"),
                    result.getString("name"),
                    result.getInt("catalog"),
                    result.getString("connection"),
                    result.getString("secret_env"));
            DamagedDataException.unless(row.checksum() == result.getInt("checksum"), "a saved shop");
            return row;
        }

        void save(Handle handle) {
            Sql.unchecked(() -> Sql.update(
                    handle,
                    "MERGE INTO shops KEY (id) VALUES (?, ?, ?, ?, ?, ?)",
                    id,
                    name,
                    catalog,
                    connection,
                    secretEnv,
                    checksum()));
        }

        private int checksum() {
            int sum = Checksums.add(Checksums.add(Checksums.add(0, id), name), catalog);
            return Checksums.add(Checksums.add(sum, connection), secretEnv);
        }
    }

    public ShopStore(Database database) {
        this.database = database;
    }

    public List<Shop> all() {
        return database.read(handle -> where(handle, "TRUE"));
    }

    public Optional<Shop> find(String name) {
        return database.read(handle -> where(handle, "s.name = ?", name)).stream()
                .findFirst();
    }

    /** Refuses a job's shop that has been removed since. */
    public Shop get(ShopRef shop) {
        return database.read(handle -> where(handle, "s.id = ?", shop.id())).stream()
                .findFirst()
                .orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "shop.removed", shop.name()));
    }

    /**
     * Adds a shop, or replaces the one of that name. What was agreed with it is kept if only its secret changes: with
     * another address, location or catalog, it is another shop.
     */
    public Shop save(String name, ShopConnection connection, String catalogName, @Nullable String secretEnv) {
        return database.write(handle -> {
            int catalog = CatalogRow.createIfMissing(handle, catalogName);
            if (connection.kind() == ShopKind.DEMO) {
                requireNoRealShopOn(handle, catalog);
            } else {
                requireNoDemoDataIn(handle, new CatalogRef(catalog, catalogName));
            }
            for (Shop old : where(handle, "s.name = ?", name)) {
                if (!old.connection().equals(connection) || old.catalog().id() != catalog) {
                    remove(handle, old);
                }
            }
            long id = Sql.number(handle, "SELECT id FROM shops WHERE name = ?", name);
            new Row(
                            (int) (id > 0 ? id : Sql.number(handle, "SELECT MAX(id) FROM shops") + 1),
                            name,
                            catalog,
                            StoredJson.write(connection),
                            secretEnv)
                    .save(handle);
            return where(handle, "s.name = ?", name).get(0);
        });
    }

    /** Refused while one of its jobs is unfinished. Pruning deletes its agreements later. */
    public void remove(Shop shop) {
        database.write(handle -> remove(handle, shop));
    }

    /** Refuses a real shop whose catalog has been given demo data. */
    public void requireNoDemoData(Shop shop) {
        if (!shop.isDemo()) {
            database.read(handle -> requireNoDemoDataIn(handle, shop.catalog()));
        }
    }

    /** Call it before demo data goes into that catalog. */
    public void requireNoRealShopOn(String catalog) {
        database.read(handle ->
                requireNoRealShopOn(handle, CatalogRow.named(handle, catalog).id()));
    }

    /** Call it before that catalog is removed. */
    public static void requireNoShopOn(Handle handle, int catalog) {
        List<Shop> shops = where(handle, "s.catalog = ?", catalog);
        if (!shops.isEmpty()) {
            Shop shop = shops.get(0);
            throw Failure.of(
                    Reason.CONFLICT, "shop.catalog.in-use", shop.catalog().name(), shop.name());
        }
    }

    /** Reads all the tables of shops through. */
    public static void verify(Handle handle) throws SQLException {
        Sql.scan(handle, "SELECT * FROM shops", row -> Row.read(row).id() > 0);
        DemoShopTable.read(handle);
        SalePrices.verify(handle);
        Restocks.verify(handle);
        for (String query : List.of(
                "SELECT notes, checksum FROM shop_notes",
                "SELECT agreement, checksum FROM shop_agreements",
                "SELECT sent, checksum FROM shop_writes ORDER BY unsettled_in",
                "SELECT done, checksum FROM shop_runs")) {
            Sql.scan(
                    handle,
                    query,
                    row -> Checksums.verified(row.getBytes(1), row.getInt(2), "a shop's record").length > 0);
        }
    }

    private static int remove(Handle handle, Shop shop) {
        for (Job job : JobRows.where(
                handle,
                "catalog = ? AND state IN ('QUEUED', 'RUNNING', 'PAUSED', 'INTERRUPTED')",
                shop.catalog().id())) {
            ShopRef used = job.spec().shop();
            if (used != null && used.id() == shop.id()) {
                throw Failure.of(Reason.CONFLICT, "shop.busy", shop.name(), Long.toString(job.number()));
            }
        }
        for (String table : List.of("held_changes", "shop_notes", "shop_restocks", "shop_undone_values")) {
            handle.execute("DELETE FROM " + table + " WHERE shop = ?", shop.id());
        }
        handle.execute("DELETE FROM shop_writes WHERE unsettled_in = ?", shop.id());

        SalePrices.replace(handle, shop.id(), Map.of());
        new Row(shop.id(), null, shop.catalog().id(), StoredJson.write(shop.connection()), shop.secretEnv())
                .save(handle);
        if (shop.isDemo() && where(handle, "TRUE").stream().noneMatch(Shop::isDemo)) {
            DemoShopTable.reset(handle);
        }
        return shop.id();
    }

    /** It asks the catalog's jobs, since the catalog may have been renamed, and jobs are kept even after pruning. */
    private static boolean requireNoDemoDataIn(Handle handle, CatalogRef catalog) throws SQLException {
        String demoJobs =
                "SELECT 1 FROM jobs WHERE catalog = ? AND (demo_data OR catalog_name = ? AND kind = 'IMPORT' AND NOT dry_run)";
        if (catalog.name().equals(CatalogName.DEMO)
                || Sql.number(handle, demoJobs, catalog.id(), CatalogName.DEMO) == 1
                || where(handle, "s.catalog = ?", catalog.id()).stream().anyMatch(Shop::isDemo)) {
            throw Failure.of(Reason.CONFLICT, "shop.catalog.has-demo-data", catalog.name());
        }
        return true;
    }

    private static boolean requireNoRealShopOn(Handle handle, int catalog) {
        for (Shop shop : where(handle, "s.catalog = ?", catalog)) {
            if (!shop.isDemo()) {
                throw Failure.of(
                        Reason.CONFLICT,
                        "shop.catalog.has-real-shop",
                        shop.catalog().name(),
                        shop.name());
            }
        }
        return true;
    }

    private static List<Shop> where(Handle handle, String condition, Object... arguments) {
        return handle.select("""
                        SELECT s.*, c.name AS catalog_name FROM shops s JOIN catalogs c ON c.id = s.catalog
                        WHERE s.name IS NOT NULL AND %s ORDER BY LOWER(s.name)""".formatted(condition), arguments)
                .map((result, context) -> {
                    Row row = Row.read(result);
                    return new Shop(
                            row.id(),
                            requireNonNull(row.name()),
                            StoredJson.read(row.connection(), ShopConnection.class),
                            new CatalogRef(row.catalog(), result.getString("catalog_name")),
                            row.secretEnv());
                })
                .list();
    }
}
