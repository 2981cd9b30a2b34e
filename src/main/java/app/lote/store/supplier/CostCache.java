package app.lote.store.supplier;

import app.lote.model.supplier.Supplier;
import app.lote.store.catalog.CatalogCurrency;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.OfferTable;
import app.lote.store.db.CachedView;
import app.lote.store.db.Database;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/**
 * Keeps small results of a supplier's history of costs, until its offers, its lists or its rules change. Working one out
 * reads all of its offers, and the overview asks that of every supplier.
 */
public final class CostCache<T> {
    private final Database database;
    private final Function<Supplier, T> reading;
    private final Map<Integer, CachedView<Kept<T>>> bySupplier = new ConcurrentHashMap<>();

    /** The basis is all that the history depends on, besides the rows of the offers. */
    private record Kept<T>(List<Object> basis, T result) {}

    public CostCache(Database database, Function<Supplier, T> reading) {
        this.database = database;
        this.reading = reading;
    }

    public T get(Supplier supplier) {
        CachedView<Kept<T>> view =
                bySupplier.computeIfAbsent(supplier.id(), id -> new CachedView<>(database, OfferTable.NAME, id));
        return database.read(handle -> {
            List<Object> basis = basisOf(handle, supplier);
            CachedView.Reading<Kept<T>> anew = () -> new Kept<>(basis, reading.apply(supplier));
            Kept<T> kept = view.get(
                    handle,
                    anew,
                    (before, written) -> written.isEmpty() && before.basis.equals(basis) ? before : anew.read());
            // The caller's supplier may be older than the stored one.
            return kept.basis.equals(basis) ? kept.result : reading.apply(supplier);
        });
    }

    private static List<Object> basisOf(Handle handle, Supplier supplier) throws SQLException {
        return List.of(
                supplier.rules().formula(),
                Optional.ofNullable(
                        CatalogCurrency.storedFor(handle, supplier.catalog().id())),
                CatalogRow.withId(handle, supplier.id()).deleted(),
                ListSequence.stateOf(handle, supplier.id()));
    }
}
