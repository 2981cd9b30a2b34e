package app.lote.store.shop;

import app.lote.model.catalog.CatalogName;
import app.lote.model.job.Job;
import app.lote.model.job.spec.ShopSpec;
import app.lote.model.job.spec.UndoSpec;
import app.lote.model.shop.Shop;
import app.lote.model.shop.ShopRef;
import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopKind;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.Restocks;
import app.lote.store.catalog.SalePrices;
import app.lote.store.db.Checksums;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import app.lote.store.job.JobRows;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Saved shops. Demo data and a real shop never share a catalog. */
public final class ShopStore {
    private final Database database;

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
                requireNoDemoDataIn(handle, new Job.Catalog(catalog, catalogName));
            }
            for (Shop old : where(handle, "s.name = ?", name)) {
                if (!old.connection().equals(connection) || old.catalog().id() != catalog) {
                    remove(handle, old);
                }
            }
            if (handle.execute("UPDATE shops SET secret_env = ? WHERE name = ?", secretEnv, name) == 0) {
                Sql.update(
                        handle,
                        "INSERT INTO shops (id, name, catalog, connection, secret_env) VALUES (?, ?, ?, ?, ?)",
                        Sql.number(handle, "SELECT MAX(id) FROM shops") + 1,
                        name,
                        catalog,
                        StoredJson.write(connection),
                        secretEnv);
            }
            return where(handle, "s.name = ?", name).get(0);
        });
    }

    /** Refused while one of its jobs is unfinished. Pruning deletes its links later. */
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
        where(handle, "TRUE");
        SalePrices.verify(handle);
        Restocks.verify(handle);
        for (String query : List.of(
                "SELECT link, checksum FROM shop_links",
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
            ShopRef used = job.spec() instanceof ShopSpec spec
                    ? spec.shop()
                    : job.spec() instanceof UndoSpec undo ? undo.shop() : null;
            if (used != null && used.id() == shop.id()) {
                throw Failure.of(Reason.CONFLICT, "shop.busy", shop.name(), Long.toString(job.number()));
            }
        }
        handle.execute("DELETE FROM held_changes WHERE shop = ?", shop.id());
        handle.execute("DELETE FROM shop_writes WHERE unsettled_in = ?", shop.id());
        handle.execute("DELETE FROM shop_restocks WHERE shop = ?", shop.id());
        SalePrices.replace(handle, shop.id(), Map.of());
        return handle.execute("UPDATE shops SET name = NULL, unsendable = NULL, listed = NULL WHERE id = ?", shop.id());
    }

    /** A catalog's jobs stay with it when it is renamed, and outlive pruning, so they tell what has filled it. */
    private static boolean requireNoDemoDataIn(Handle handle, Job.Catalog catalog) throws SQLException {
        String importedAsDemo =
                "SELECT 1 FROM jobs WHERE catalog = ? AND catalog_name = ? AND kind = 'IMPORT' AND NOT dry_run";
        if (catalog.name().equals(CatalogName.DEMO)
                || Sql.number(handle, importedAsDemo, catalog.id(), CatalogName.DEMO) == 1
                || where(handle, "s.catalog = ?", catalog.id()).stream().anyMatch(Shop::isDemo)
                || JobRows.where(
                                handle,
                                "catalog = ? AND kind IN ('IMPORT', 'PULL') AND spec LIKE '%\"demo\":true%'",
                                catalog.id())
                        .stream()
                        .anyMatch(job -> job.spec().bringsDemoData())) {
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
                        SELECT s.id, s.name, s.connection, c.id, c.name, s.secret_env FROM shops s JOIN catalogs c ON c.id = s.catalog
                        WHERE s.name IS NOT NULL AND %s ORDER BY LOWER(s.name)""".formatted(condition), arguments)
                .map((row, context) -> new Shop(
                        row.getInt(1),
                        row.getString(2),
                        StoredJson.read(row.getString(3), ShopConnection.class),
                        new Job.Catalog(row.getInt(4), row.getString(5)),
                        row.getString(6)))
                .list();
    }
}
