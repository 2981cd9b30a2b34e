package app.lote.model.change;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a product with offers keeps beside the price and the stock that it shows.
 *
 * @param offers the entities of those that are tied to it, in order. This is the index of offers by product
 * @param statedPrice what a person last gave it, as is {@code statedStock}
 */
public record Supply(
        List<Long> offers,
        @Nullable Value statedPrice,
        @Nullable Value statedStock,
        Derived derived) {
    /** For a product that has had no offer so far. */
    public static Supply of(ProductState product) {
        return new Supply(List.of(), product.get(FieldKey.PRICE), product.get(FieldKey.STOCK), Derived.NOTHING);
    }

    public Supply with(long offer, boolean tied) {
        List<Long> next = new ArrayList<>(offers);
        int at = Collections.binarySearch(next, offer);
        if (tied && at < 0) {
            next.add(-at - 1, offer);
        } else if (!tied && at >= 0) {
            next.remove(at);
        }
        return new Supply(next, statedPrice, statedStock, derived);
    }

    Supply stating(FieldChange change) {
        return change.field().equals(FieldKey.PRICE)
                ? new Supply(offers, change.after(), statedStock, derived)
                : new Supply(offers, statedPrice, change.after(), derived);
    }
}
