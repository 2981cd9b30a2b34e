package app.lote.store.change;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.change.Entity;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.CatalogTable;
import app.lote.store.catalog.OfferTable;
import app.lote.store.catalog.PriceOrigin;
import app.lote.store.catalog.ProductTable;
import app.lote.store.catalog.StoredProduct;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.LongStream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * One catalog as a running job sees it. Within a batch, products are read once and changed in memory, and those that
 * changed are written by the end of its transaction. In a dry run they go to the job's own table, which lies over the catalog, so that a SKU
 * that comes twice behaves as it would.
 */
public final class WorkingCatalog {
    /** A dry run numbers its new products from here, out of the way of any that the catalog gets meanwhile. */
    public static final int DRY_RUN_NUMBERS_AFTER = 1 << 30;

    /** How much text a batch reads ahead. It takes no more rows once it holds twice this. */
    private static final int MOST_CHARACTERS = 2_000_000;

    /** Counted beside its text, so that the rows that wait to be written are bounded in number too. */
    private static final int CHARACTERS_FOR_A_ROW = 100;

    private final int id;
    private final CatalogTable table;
    private final @Nullable CatalogTable dryRunTable;
    private final SkuLookup skus;
    private final PriceHistory history;
    private final IndexTail tail;
    private final Map<Long, Working> loaded = new LinkedHashMap<>();
    /** Those that earlier batches of this transaction have changed. */
    private final Map<Long, StoredProduct> unwritten = new HashMap<>();

    /** The one that was last asked for, as a row asks for its own many times. */
    private @Nullable Working latest;

    private long latestEntity;
    private long unwrittenCharacters;
    private Handle handle;
    private CatalogRow row;
    private int lastNumber;
    private int lastDryRunNumber;
    private long characters;

    private boolean deletedChanged;

    private static final class Working {
        final ProductState atStart;
        ProductState state;
        PriceOrigin origin;

        /** Whether the table that the job writes to has a row for it. */
        final boolean hasRow;

        boolean changed;

        Working(ProductState state, PriceOrigin origin, boolean hasRow) {
            this.atStart = state;
            this.state = state;
            this.origin = origin;
            this.hasRow = hasRow;
        }
    }

    WorkingCatalog(Handle handle, int id, @Nullable CatalogTable dryRunTable, SkuLookup skus) throws SQLException {
        this.handle = handle;
        this.id = id;
        this.table = CatalogTable.of(id);
        this.dryRunTable = dryRunTable;
        this.skus = skus;
        this.history = new PriceHistory(id);
        this.row = CatalogRow.withId(handle, id);
        this.tail = new IndexTail(id, row.indexed());
        begin(handle, true);
    }

    /** Reads these products with few queries. Whatever is asked for without this is read on its own. */
    public void readAhead(List<String> wanted) {
        Sql.unchecked(() -> skus.catchUp(handle, row, dryRunTable, lastNumber));
        LongStream.Builder entities = LongStream.builder();
        for (String sku : wanted) {
            for (int number : skus.candidates(sku)) {
                entities.add(Entity.of(id, number));
            }
        }
        readAhead(entities.build().toArray());
    }

    public void readAhead(long[] entities) {
        long[] sorted = new long[entities.length];
        int count = 0;
        for (long entity : entities) {
            if (!loaded.containsKey(entity) && !unwritten.containsKey(entity)) {
                sorted[count++] = entity;
            }
        }
        read(Arrays.copyOf(sorted, count));
    }

    private void read(long[] sorted) {
        Arrays.sort(sorted);
        Sql.unchecked(() -> {
            if (dryRunTable != null) {
                dryRunTable.visit(handle, sorted, stored -> keep(stored, true) && characters < MOST_CHARACTERS);
            }
            if (characters < MOST_CHARACTERS) {
                table.visit(handle, sorted, stored -> keep(stored, false) && characters < MOST_CHARACTERS);
            }
        });
    }

    /** {@link Entity#NONE} if the catalog has never had that SKU. Only after {@link #readAhead(List)}. */
    public long entityOf(String sku) {
        for (int number : skus.candidates(sku)) {
            if (state(Entity.of(id, number)).product().sku().equals(sku)) {
                return Entity.of(id, number);
            }
        }
        return Entity.NONE;
    }

    /** The SKU of a product that differs from this one only by case. */
    public @Nullable String inAnotherCase(String sku) {
        for (int number : skus.candidates(sku)) {
            ProductState other = state(Entity.of(id, number));
            if (other.exists()
                    && other.product().sku().equalsIgnoreCase(sku)
                    && !other.product().sku().equals(sku)) {
                return other.product().sku();
            }
        }
        return null;
    }

    /** Gives a SKU that the catalog has never had its number. The product does not exist until an edit says so. */
    public long add(String sku) {
        int number = dryRunTable == null ? ++lastNumber : ++lastDryRunNumber;
        Working fresh = new Working(ProductState.absent(sku), PriceOrigin.NONE, false);
        fresh.changed = true;
        loaded.put(Entity.of(id, number), fresh);
        skus.added(sku, number);

        if (dryRunTable == null) {
            row.deleted().add(number);
        }
        if (isIndexed()) {
            tail.add(sku, number);
        }
        return Entity.of(id, number);
    }

    /** That of a deleted product with this SKU, or else a new one. */
    public long entityFor(String sku) {
        long known = entityOf(sku);
        return known != Entity.NONE ? known : add(sku);
    }

    /** That of the product with this number. */
    public long entity(int number) {
        return Entity.of(id, number);
    }

    /** Of what {@link #entityOf} has returned for that SKU. */
    public ProductState stateOf(long entity, String sku) {
        return entity == Entity.NONE ? ProductState.absent(sku) : state(entity);
    }

    /** Entity 0 is the catalog itself, or the supplier. */
    public ProductState state(long entity) {
        return Entity.number(entity) == 0 ? OwnerFacts.of(handle, row) : working(entity).state;
    }

    /** As it was before this batch. */
    public ProductState stateAtStart(long entity) {
        return working(entity).atStart;
    }

    /** The price that a product had before that job, if the job has given it its present one. */
    Value.@Nullable Price priceBefore(long job, long entity) {
        Working product = working(entity);
        AtomicReference<Value.@Nullable Price> found = new AtomicReference<>();
        if (dryRunTable != null && (product.changed || product.hasRow)) {
            Sql.unchecked(() -> {
                StoredProduct real = table.find(handle, entity);
                found.set(real == null ? null : real.state(true).price());
            });
        } else if (dryRunTable == null && product.origin.job() == job) {
            Sql.unchecked(() -> found.set(history.priceBefore(handle, product.origin)));
        }
        return found.get();
    }

    /** Without reading it, unless this is a dry run. */
    public boolean exists(long entity) {
        return dryRunTable == null ? row.has(entity) : state(entity).exists();
    }

    /** Whether the hash of its SKU is that one's. Only after {@link #readAhead(List)}. */
    public boolean mayHaveSku(long entity, String sku) {
        for (int number : skus.candidates(sku)) {
            if (number == Entity.number(entity)) {
                return true;
            }
        }
        return false;
    }

    /** In a dry run, a product may come twice. */
    public void scanForMatching(ProductTable.MatchingVisitor visitor) {
        for (CatalogTable source : dryRunTable == null ? List.of(table) : List.of(table, dryRunTable)) {
            Sql.unchecked(() -> ((ProductTable) source).scanForMatching(handle, id, visitor));
        }
    }

    /** As the offers of a supplier are, once its removal can no longer be undone. */
    public boolean isRemoved() {
        return row.id() != id;
    }

    boolean holdsEnoughUnwritten() {
        return unwrittenCharacters >= MOST_CHARACTERS;
    }

    boolean isFull() {
        return characters >= 2L * MOST_CHARACTERS;
    }

    void begin(Handle next, boolean othersHaveWritten) throws SQLException {
        handle = next;
        if (othersHaveWritten) {
            row = CatalogRow.withId(handle, id);
            lastNumber = table.lastNumber(handle, id);
            lastDryRunNumber =
                    Math.max(DRY_RUN_NUMBERS_AFTER, dryRunTable == null ? 0 : dryRunTable.lastNumber(handle, id));
            history.catchUp(handle);
        }
    }

    /** With no origin, an undo brings that state back, and its price gets its old origin again. */
    void put(long entity, ProductState next, @Nullable PriceOrigin origin) throws SQLException {
        if (Entity.number(entity) == 0) {
            OwnerFacts.save(handle, row, next);
            row = CatalogRow.withId(handle, id);
            return;
        }
        Working product = working(entity);
        ProductState before = product.state;
        product.state = next;
        // Whatever a dry run's table holds passes for existing.
        product.changed |= dryRunTable == null || next.exists();
        if (dryRunTable != null) {
            return;
        }
        Value.Price replaced = StoredProduct.amountOf(entity, before);
        Value.Price price = StoredProduct.amountOf(entity, next);
        if (!Objects.equals(replaced, price)) {
            product.origin = origin == null
                    ? history.goBack(handle, product.origin, price)
                    : history.goOn(product.origin, replaced, price, origin);
        }
        if (before.exists() != next.exists()) {
            row.deleted().flip(Entity.number(entity));
            deletedChanged |= product.hasRow;
        }
    }

    /** Writes all but the changed products, which lie anywhere in their table and are better written together. */
    void endBatch() throws SQLException {
        List<StoredProduct> fresh = new ArrayList<>();
        for (Map.Entry<Long, Working> entry : loaded.entrySet()) {
            Working product = entry.getValue();
            if (product.changed && product.hasRow) {
                unwritten.put(entry.getKey(), StoredProduct.of(entry.getKey(), product.state, product.origin));
                unwrittenCharacters += product.state.product().characters() + CHARACTERS_FOR_A_ROW;
            } else if (product.changed) {
                fresh.add(StoredProduct.of(entry.getKey(), product.state, product.origin));
                deletedChanged |= dryRunTable == null && !product.state.exists();
            }
        }
        requireNonNullElse(dryRunTable, table).insert(handle, fresh);
        if (table instanceof OfferTable) {
            writeChanged();
        }
        history.save(handle);
        loaded.clear();
        latest = null;
        characters = 0;
    }

    void endTransaction() throws SQLException {
        writeChanged();
        if (deletedChanged) {
            row.saveDeleted(handle);
        }
        deletedChanged = false;
    }

    private void writeChanged() throws SQLException {
        List<StoredProduct> changed = new ArrayList<>(unwritten.values());
        changed.sort(Comparator.comparingLong(StoredProduct::entity));
        requireNonNullElse(dryRunTable, table).update(handle, changed);
        unwritten.clear();
        unwrittenCharacters = 0;
    }

    /** Call it between batches. */
    void indexIfDue(Database database, boolean jobIsOver) {
        if (isIndexed()) {
            tail.mergeIfDue(database, lastNumber, jobIsOver);
        }
    }

    private boolean isIndexed() {
        return dryRunTable == null && table instanceof ProductTable;
    }

    private Working working(long entity) {
        Working known = latest != null && latestEntity == entity ? latest : loaded.get(entity);
        if (known != null) {
            latest = known;
            latestEntity = entity;
            return known;
        }
        Sql.unchecked(() -> {
            StoredProduct own = unwritten.get(entity);
            own = own != null || dryRunTable == null ? own : dryRunTable.find(handle, entity);
            StoredProduct stored = own != null ? own : table.find(handle, entity);
            DamagedDataException.unless(stored != null, "a product is missing");
            keep(requireNonNull(stored), own != null && dryRunTable != null);
        });
        return requireNonNull(loaded.get(entity));
    }

    private boolean keep(StoredProduct stored, boolean fromDryRun) {
        ProductState state = stored.state(fromDryRun || row.has(stored.entity()));
        if (loaded.putIfAbsent(stored.entity(), new Working(state, stored.origin(), fromDryRun || dryRunTable == null))
                == null) {
            characters += stored.product().characters();
        }
        return true;
    }
}
