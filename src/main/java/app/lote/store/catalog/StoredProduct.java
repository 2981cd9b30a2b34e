package app.lote.store.catalog;

import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Supply;
import app.lote.model.change.Value;
import app.lote.model.supplier.OfferTerm;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A stored product or offer. Whether it is deleted stands with its catalog. */
public record StoredProduct(
        long entity,
        Product product,
        boolean locked,
        PriceOrigin origin,
        Map<FieldKey, Value> facts,
        @Nullable Supply supply) {

    public static StoredProduct of(long entity, ProductState state, PriceOrigin origin) {
        return new StoredProduct(entity, state.product(), state.locked(), origin, state.facts(), state.supply());
    }

    public StoredProduct(long entity, Product product, boolean locked, PriceOrigin origin) {
        this(entity, product, locked, origin, Map.of(), null);
    }

    public ProductState state(boolean exists) {
        return new ProductState(product, exists, locked, facts, supply);
    }

    /** The amount whose history is kept: a product's price, or what one unit of an offer costs. */
    public static Value.@Nullable Price amountOf(long entity, ProductState state) {
        return Entity.isOffer(entity) ? OfferTerm.unitCostOf(state) : state.price();
    }
}
