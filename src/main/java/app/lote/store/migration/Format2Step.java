package app.lote.store.migration;

import app.lote.model.change.Entity;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.ProductTable;
import app.lote.store.catalog.SkuIndexer;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.supplier.AddressKeyStore;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/**
 * The step from format 2 to format 3. It changes no price and no stock. It writes through today's store, so it has to get a
 * frozen writer before a later format is added.
 */
final class Format2Step {
    private final Handle old;
    private final Database target;
    private final MigrationProgress progress;
    private final BulkWriter writer;
    private final Format2Addresses addresses;

    Format2Step(Handle old, Database target, AddressKeyStore keys, MigrationProgress progress) {
        this.addresses = new Format2Addresses(keys);
        this.old = old;
        this.target = target;
        this.progress = progress;
        this.writer = new BulkWriter(target, progress::advance);
    }

    static long commitsOf(Handle old) throws SQLException {
        return Sql.number(old, "SELECT commits FROM store_state");
    }

    /** Returns the catalogs in which today's rules give another price or stock. The small files lie in {@code folder}. */
    Set<String> copy(Path folder) throws SQLException {
        try {
            progress.expect(Sql.number(old, """
                    SELECT (SELECT COUNT(*) FROM products) + (SELECT COUNT(*) FROM offers) + (SELECT COUNT(*) FROM problems)
                        + COALESCE(SUM(edits), 0) FROM checkpoints c JOIN jobs j ON j.id = c.job WHERE shelf <> 'PRUNED'"""));
            copyPlainTables();
            new Format2PastPrices(writer).copy(old);
            Format2Files.copy(folder, writer);
            new Format2Shops(old, writer).copy();
            Set<String> toReview = copyJobsAndProducts();
            writer.flush();
            // A journal record has the number of its commit.
            target.countOnFrom(commitsOf(old));
            indexSkus();
            return toReview;
        } catch (IllegalArgumentException
                | IllegalStateException
                | IndexOutOfBoundsException
                | NullPointerException
                | ClassCastException e) {
            // Not every row of format 2 has a checksum.
            DamagedDataException damage = new DamagedDataException("a stored record makes no sense");
            damage.initCause(e);
            throw damage;
        }
    }

    private Set<String> copyJobsAndProducts() throws SQLException {
        Map<Long, Format2Job> jobs = Format2Job.readAll(old);
        Format2Suppliers suppliers = new Format2Suppliers(old, writer, addresses);
        Format2Products products = new Format2Products(old, writer, suppliers.copy());
        new Format2Jobs(old, writer, suppliers, addresses).copy();

        RejectedPrices rejectedPrices = new RejectedPrices(old, jobs);
        new Format2Problems(writer, rejectedPrices, addresses).copy(old);
        rejectedPrices.hold(writer);
        Format2Holds holds = new Format2Holds(writer);
        holds.copy(old, jobs);

        CostHistories costs = new CostHistories(old, writer);
        new Format2Journal(old, writer, jobs, products.findTies(), costs).copy();
        products.copyOffers(costs);
        products.copyDryRuns();
        return products.copyProducts(holds);
    }

    private void copyPlainTables() throws SQLException {
        Sql.forEach(
                old,
                "SELECT clock_trusted, clock_seen FROM store_state",
                row -> writer.execute(
                        "UPDATE store_state SET clock_trusted = ?, clock_seen = ?", row.getLong(1), row.getLong(2)));
        writer.execute("DELETE FROM catalogs");
        writer.copyRows(old, "SELECT * FROM catalogs", "catalogs");
        // Offers have no index any more.
        writer.execute("UPDATE catalogs SET indexed = 0 WHERE indexed > 0 AND id >= ?", Entity.FIRST_OFFERS_CATALOG);
        Sql.forEach(old, "SELECT name, definition FROM sources", row -> {
            String source = addresses.source(Format2Options.upgradeSource(JsonTrees.object(row.getString(2))));
            return writer.insert(
                    "sources", row.getString(1), source, Checksums.of(source.getBytes(StandardCharsets.UTF_8)));
        });
        // They keep their checksums, which are verified with the result.
        writer.copyRows(old, "SELECT * FROM sku_blocks WHERE catalog < " + Entity.FIRST_OFFERS_CATALOG, "sku_blocks");
    }

    private void indexSkus() {
        for (CatalogRow catalog : target.read(CatalogRow::all)) {
            int last = target.read(handle -> ProductTable.CATALOGS.lastNumber(handle, catalog.id()));
            for (int indexed = catalog.indexed(); indexed < last; ) {
                indexed = new SkuIndexer(target, catalog.id()).mergeTail();
            }
        }
    }
}
