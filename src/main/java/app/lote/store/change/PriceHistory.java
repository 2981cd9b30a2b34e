package app.lote.store.change;

import app.lote.model.change.Value;
import app.lote.store.catalog.PastPrices;
import app.lote.store.catalog.PriceOrigin;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Keeps one catalog's past prices, or one supplier's past costs, while a job changes the present ones. */
final class PriceHistory {
    private final int catalog;
    private final List<PastPrices.Entry> unsaved = new ArrayList<>();
    private int lastSaved;

    PriceHistory(int catalog) {
        this.catalog = catalog;
    }

    void catchUp(Handle handle) throws SQLException {
        lastSaved = PastPrices.lastNumber(handle, catalog);
    }

    /** Puts the replaced price into the past, and returns the new one's origin with the link to it. */
    PriceOrigin goOn(PriceOrigin old, Value.@Nullable Price replaced, Value.@Nullable Price price, PriceOrigin next) {
        int previous = old.previous();
        if (replaced != null) {
            unsaved.add(new PastPrices.Entry(replaced, old));
            previous = lastSaved + unsaved.size();
        }
        return price == null
                ? PriceOrigin.unpriced(previous)
                : new PriceOrigin(next.job(), next.row(), next.millis(), next.lookedUp(), previous);
    }

    /** Returns the origin that a restored price had, which drops the undone prices from the product's history. */
    PriceOrigin goBack(Handle handle, PriceOrigin undone, Value.@Nullable Price price) throws SQLException {
        if (price == null) {
            return PriceOrigin.unpriced(undone.previous());
        }
        for (int number = undone.previous(); number != 0; ) {
            PastPrices.Entry entry = entry(handle, number);
            if (entry.price().equals(price)) {
                return entry.origin();
            }
            number = entry.origin().previous();
        }
        return undone;
    }

    /** The last price that did not come from that origin's job; null if there was none. */
    Value.@Nullable Price priceBefore(Handle handle, PriceOrigin present) throws SQLException {
        for (int number = present.previous(); number != 0; ) {
            PastPrices.Entry entry = entry(handle, number);
            if (entry.origin().job() != present.job()) {
                return entry.price();
            }
            number = entry.origin().previous();
        }
        return null;
    }

    private PastPrices.Entry entry(Handle handle, int number) throws SQLException {
        return number > lastSaved ? unsaved.get(number - lastSaved - 1) : PastPrices.get(handle, catalog, number);
    }

    void save(Handle handle) throws SQLException {
        PastPrices.append(handle, catalog, lastSaved, unsaved);
        lastSaved += unsaved.size();
        unsaved.clear();
    }
}
