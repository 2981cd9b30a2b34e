package app.lote.store.catalog;

import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
import app.lote.model.job.JobStatus;
import app.lote.store.db.Database;
import app.lote.store.job.ProblemStore;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jdbi.v3.core.Handle;

/** Reads the journal for reports. */
public final class ReportStore {
    private final Database database;

    public ReportStore(Database database) {
        this.database = database;
    }

    /**
     * What is left over when an import's changes have been read.
     *
     * @param products the id of each product that it saved or found unchanged
     */
    @SuppressWarnings("ArrayRecordComponent") // a million boxed numbers would not fit the heap
    public record Rest(int[] unchangedRows, long[] products) {}

    /** Hands over what an import created or updated, in row order. */
    public Rest forEachChange(long importId, Consumer<RowChange> consumer) {
        IntStream.Builder unchanged = IntStream.builder();
        LongStream.Builder products = LongStream.builder();
        Journal.forEach(database, importId, entry -> {
            products.add(entry.productId());
            if (entry.change() == null) {
                unchanged.add(RowKey.rowOf(entry.key()));
            } else {
                consumer.accept(entry.change());
            }
        });
        return new Rest(unchanged.build().toArray(), products.build().toArray());
    }

    /** In the order asked. An unchanged row is not journalled in full, so it shows its product as it is now. */
    public List<RowChange> changes(long importId, int[] rows) {
        return database.read(handle -> {
            Map<Long, JournalEntry> loaded = new HashMap<>();
            List<RowChange> changes = new ArrayList<>();
            for (int row : rows) {
                long key = RowKey.of(importId, row);
                if (!loaded.containsKey(key)) {
                    loaded.clear();
                    Journal.batchFrom(handle, key).forEach(entry -> loaded.put(entry.key(), entry));
                }
                JournalEntry entry = loaded.get(key);
                if (entry != null) {
                    asChange(handle, entry).ifPresent(changes::add);
                }
            }
            return changes;
        });
    }

    /** The ids of the catalog's products that are older than the import and that none of its rows names. */
    public long[] unlisted(JobStatus job, Rest saved) {
        LongStream.Builder named = LongStream.builder();
        Arrays.stream(saved.products()).forEach(named);
        return database.read(handle -> {
            int catalog = CatalogStore.idOf(handle, job.options().catalog());
            handle.select(
                            """
                            SELECT (SELECT id FROM products p WHERE p.code = ? || r.sku)
                            FROM problems r WHERE r.id BETWEEN ? AND ? AND r.sku IS NOT NULL""",
                            ProductTable.code(catalog, ""),
                            ProblemStore.first(job.id()),
                            ProblemStore.last(job.id()))
                    .mapTo(long.class)
                    .forEach(named::add);
            long[] listed = named.build().sorted().toArray();
            LongStream.Builder unlisted = LongStream.builder();
            new ProductScan(handle, job.options().catalog()).inStoredOrder("id", row -> {
                long id = row.getLong(1);
                if (id < RowKey.first(job.id()) && Arrays.binarySearch(listed, id) < 0) {
                    unlisted.add(id);
                }
                return true;
            });
            return unlisted.build().toArray();
        });
    }

    public List<Product> products(long[] ids) {
        return database.read(handle -> ProductTable.byIds(handle, ids));
    }

    private static Optional<RowChange> asChange(Handle handle, JournalEntry entry) throws SQLException {
        if (entry.change() != null) {
            return Optional.of(entry.change());
        }
        return Optional.ofNullable(ProductTable.byId(handle, entry.productId()))
                .map(stored -> new RowChange(RowKey.rowOf(entry.key()), stored.product(), stored.product()));
    }
}
