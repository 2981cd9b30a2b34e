package app.lote.store.change;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.ProductState;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.PriceOrigin;
import app.lote.store.catalog.ProductTable;
import app.lote.store.catalog.StoredProduct;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * One catalog as a running job sees it. Within a batch, products are read once and changed in memory, and those that
 * changed are written at its end. In a dry run they go to the job's own table, which lies over the catalog, so that a SKU
 * that comes twice behaves as it would.
 */
public final class WorkingCatalog {
    /** A dry run numbers its new products from here, out of the way of any that the catalog gets meanwhile. */
    public static final int TRIAL_NUMBERS_AFTER = 1 << 30;

    /** How much text a batch reads ahead. It takes no more rows once it holds twice this. */
    private static final int MOST_CHARACTERS = 2_000_000;

    private final int id;
    private final ProductTable table;
    private final @Nullable ProductTable trial;
    private final SkuLookup skus;
    private final PriceHistory history;
    private final IndexTail tail;
    private final Map<Long, Working> loaded = new LinkedHashMap<>();
    private Handle handle;
    private CatalogRow row;
    private int lastNumber;
    private int lastTrialNumber;
    private long characters;

    private boolean deletedChanged;

    private static final class Working {
        ProductState state;
        PriceOrigin origin;

        /** Whether the table that the job writes to has a row for it. */
        final boolean hasRow;

        boolean changed;

        Working(ProductState state, PriceOrigin origin, boolean hasRow) {
            this.state = state;
            this.origin = origin;
            this.hasRow = hasRow;
        }
    }

    WorkingCatalog(Handle handle, int id, @Nullable ProductTable trial, SkuLookup skus) throws SQLException {
        this.handle = handle;
        this.id = id;
        this.table = ProductTable.of(id);
        this.trial = trial;
        this.skus = skus;
        this.history = new PriceHistory(id);
        this.row = CatalogRow.withId(handle, id);
        this.tail = new IndexTail(id, row.indexed());
        begin(handle, true);
    }

    /** Reads these products with few queries. Whatever is asked for without this is read on its own. */
    public void readAhead(List<String> wanted) {
        Sql.unchecked(() -> skus.catchUp(handle, row, trial, lastNumber));
        LongStream.Builder entities = LongStream.builder();
        for (String sku : wanted) {
            for (int number : skus.candidates(sku)) {
                entities.add(Entity.of(id, number));
            }
        }
        readAhead(entities.build().toArray());
    }

    public void readAhead(long[] entities) {
        long[] sorted = entities.clone();
        Arrays.sort(sorted);
        Sql.unchecked(() -> {
            if (trial != null) {
                trial.visit(handle, sorted, stored -> keep(stored, true) && characters < MOST_CHARACTERS);
            }
            if (characters < MOST_CHARACTERS) {
                table.visit(
                        handle,
                        sorted,
                        stored -> (trial != null && Arrays.binarySearch(sorted, stored.entity()) < 0)
                                || (keep(stored, false) && characters < MOST_CHARACTERS));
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
        int number = trial == null ? ++lastNumber : ++lastTrialNumber;
        Working fresh = new Working(ProductState.absent(sku), PriceOrigin.NONE, false);
        fresh.changed = true;
        loaded.put(Entity.of(id, number), fresh);
        skus.added(sku, number);

        if (trial == null) {
            row.deleted().add(number);
            tail.add(sku, number);
        }
        return Entity.of(id, number);
    }

    /** Of what {@link #entityOf} has returned for that SKU. */
    public ProductState stateOf(long entity, String sku) {
        return entity == Entity.NONE ? ProductState.absent(sku) : state(entity);
    }

    /** The catalog itself, as entity 0, has only a name. */
    public ProductState state(long entity) {
        return Entity.number(entity) == 0
                ? new ProductState(
                        Product.builder("").set(Field.NAME, row.name()).build(), true, false)
                : working(entity).state;
    }

    /** Hands over each value that a column has, with its entity. In a dry run, one may come with two values. */
    public void scan(String column, BiConsumer<Long, String> consumer) {
        for (ProductTable source : trial == null ? List.of(table) : List.of(table, trial)) {
            Sql.unchecked(() -> source.scanColumns(handle, id, 0, column, found -> {
                String value = found.getString(2);
                if (value != null) {
                    consumer.accept(found.getLong(1), value);
                }
                return true;
            }));
        }
    }

    /** As the offers of a supplier are, once that has been removed. */
    public boolean isRemoved() {
        return row.id() != id;
    }

    boolean isFull() {
        return characters >= 2L * MOST_CHARACTERS;
    }

    void begin(Handle next, boolean othersHaveWritten) throws SQLException {
        handle = next;
        if (othersHaveWritten) {
            row = CatalogRow.withId(handle, id);
            lastNumber = table.lastNumber(handle, id);
            lastTrialNumber = Math.max(TRIAL_NUMBERS_AFTER, trial == null ? 0 : trial.lastNumber(handle, id));
            history.catchUp(handle);
        }
    }

    /** With no origin, the edit is an undo's, and a price that it brings back gets its old origin again. */
    void apply(JournalEntry edit, @Nullable PriceOrigin origin) throws SQLException {
        if (Entity.number(edit.entity()) == 0) {
            row.rename(
                    handle,
                    requireNonNull(
                            state(edit.entity()).with(edit.changes()).product().name()));
            row = CatalogRow.withId(handle, id);
            return;
        }
        Working product = working(edit.entity());
        ProductState before = product.state;
        product.state = before.with(edit.changes());
        product.changed = true;
        if (trial != null) {
            return;
        }
        FieldChange repricing = edit.changeOf(FieldKey.PRICE);
        if (repricing != null && !row.holdsOffers()) {
            product.origin = origin == null
                    ? history.goBack(handle, product.origin, product.state)
                    : history.goOn(product.origin, repricing, origin);
        }
        if (before.exists() != product.state.exists()) {
            row.deleted().flip(Entity.number(edit.entity()));
            deletedChanged |= product.hasRow;
        }
    }

    void end() throws SQLException {
        List<StoredProduct> fresh = new ArrayList<>();
        List<StoredProduct> changed = new ArrayList<>();
        for (Map.Entry<Long, Working> entry : loaded.entrySet()) {
            Working product = entry.getValue();
            if (product.changed) {
                (product.hasRow ? changed : fresh)
                        .add(new StoredProduct(
                                entry.getKey(),
                                product.state.product(),
                                product.state.locked(),
                                product.origin,
                                product.state.terms()));
                deletedChanged |= trial == null && !product.hasRow && !product.state.exists();
            }
        }
        ProductTable target = trial == null ? table : trial;
        target.insert(handle, fresh);
        target.update(handle, changed);
        history.save(handle);
        if (deletedChanged) {
            row.saveDeleted(handle);
        }
        loaded.clear();
        characters = 0;
        deletedChanged = false;
    }

    /** Call it between batches. */
    void indexIfDue(Database database, boolean jobIsOver) {
        if (trial == null) {
            tail.mergeIfDue(database, lastNumber, jobIsOver);
        }
    }

    private Working working(long entity) {
        if (!loaded.containsKey(entity)) {
            Sql.unchecked(() -> {
                StoredProduct tried = trial == null ? null : trial.find(handle, entity);
                StoredProduct stored = tried != null ? tried : table.find(handle, entity);
                DamagedDataException.unless(stored != null, "a product is missing");
                keep(requireNonNull(stored), tried != null);
            });
        }
        return requireNonNull(loaded.get(entity));
    }

    private boolean keep(StoredProduct stored, boolean fromTrial) {
        ProductState state = stored.state(fromTrial || row.has(stored.entity()));
        if (loaded.putIfAbsent(stored.entity(), new Working(state, stored.origin(), fromTrial || trial == null))
                == null) {
            characters += stored.product().characters();
        }
        return true;
    }
}
