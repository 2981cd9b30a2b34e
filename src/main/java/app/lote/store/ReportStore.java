package app.lote.store;

import app.lote.model.ImportJob;
import app.lote.model.Product;
import app.lote.model.RowChange;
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

    /** What an import created or updated, in row order. */
    public void forEachChange(long importId, Consumer<RowChange> consumer) {
        Journal.forEach(database, importId, entry -> {
            if (entry.change() != null) {
                consumer.accept(entry.change());
            }
        });
    }

    /** The rows that an import found unchanged. */
    public int[] unchangedRows(long importId) {
        IntStream.Builder rows = IntStream.builder();
        Journal.forEach(database, importId, entry -> {
            if (entry.change() == null) {
                rows.add(RowKey.rowOf(entry.key()));
            }
        });
        return rows.build().toArray();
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
    public long[] unlisted(ImportJob job) {
        LongStream.Builder named = LongStream.builder();
        Journal.forEach(database, job.id(), entry -> named.add(entry.productId()));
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
            ProductFilter.scan(handle, "id", catalog, "id < " + RowKey.first(job.id()), row -> {
                if (Arrays.binarySearch(listed, row.getLong(1)) < 0) {
                    unlisted.add(row.getLong(1));
                }
            });
            return unlisted.build().toArray();
        });
    }

    public List<Product> products(long[] ids) {
        return database.read(handle -> {
            List<Product> products = new ArrayList<>();
            for (long id : ids) {
                StoredProduct stored = ProductTable.byId(handle, id);
                if (stored != null) {
                    products.add(stored.product());
                }
            }
            return products;
        });
    }

    private static Optional<RowChange> asChange(Handle handle, JournalEntry entry) throws SQLException {
        if (entry.change() != null) {
            return Optional.of(entry.change());
        }
        return Optional.ofNullable(ProductTable.byId(handle, entry.productId()))
                .map(stored -> new RowChange(RowKey.rowOf(entry.key()), stored.product(), stored.product()));
    }
}
