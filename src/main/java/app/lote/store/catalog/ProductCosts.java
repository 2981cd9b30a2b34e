package app.lote.store.catalog;

import app.lote.model.catalog.CostedProduct;
import app.lote.model.change.Entity;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Adds to a catalog's stored products what is kept elsewhere: their suppliers' names, and their shops' sale prices. */
final class ProductCosts {
    private static final Comparator<BigDecimal> BY_AMOUNT = Comparator.nullsFirst(Comparator.naturalOrder());

    private final Map<Integer, String> suppliers;
    private final Map<Integer, BigDecimal> sales;

    ProductCosts(Handle handle, int catalog) {
        suppliers = suppliersOf(handle, catalog);
        sales = SalePrices.lowestIn(handle, catalog);
    }

    /** Their names, by id. */
    static Map<Integer, String> suppliersOf(Handle handle, int catalog) {
        Map<Integer, String> names = new HashMap<>();
        handle.select("SELECT id, name FROM suppliers WHERE catalog = ? AND NOT removed", catalog)
                .map((row, context) -> Map.entry(row.getInt(1), row.getString(2)))
                .forEach(supplier -> names.put(supplier.getKey(), supplier.getValue()));
        return names;
    }

    CostedProduct of(StoredProduct stored) {
        ProductState state = stored.state(true);
        BigDecimal sale = salePriceOf(Entity.number(stored.entity()));
        Value.Price cost = state.derived().cost();
        return new CostedProduct(
                stored.product(),
                stored.locked(),
                cost == null ? null : cost.amount(),
                cost == null ? null : cost.currency(),
                state.margin(sale),
                supplierOf(state),
                sale,
                state.isBelowCost(sale));
    }

    @Nullable
    String supplierOf(ProductState state) {
        return state.lacksSupplier()
                ? null
                : suppliers.get(Entity.catalog(state.derived().best()));
    }

    @Nullable
    BigDecimal salePriceOf(int number) {
        return sales.get(number);
    }

    /** The numbers of the products whose sale price differs between the two. */
    RoaringBitmap withOtherSalePriceIn(ProductCosts other) {
        RoaringBitmap numbers = new RoaringBitmap();
        Stream.concat(sales.keySet().stream(), other.sales.keySet().stream())
                .filter(number -> BY_AMOUNT.compare(sales.get(number), other.sales.get(number)) != 0)
                .forEach(numbers::add);
        return numbers;
    }
}
