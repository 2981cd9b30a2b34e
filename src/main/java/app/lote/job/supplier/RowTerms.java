package app.lote.job.supplier;

import app.lote.model.change.FieldKey;
import app.lote.model.change.Value;
import app.lote.model.sheet.StatedTerm;
import app.lote.model.supplier.OfferTerm;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns what a row of a supplier's list states into the facts of its offer. */
final class RowTerms {
    private RowTerms() {}

    static void addTo(Map<FieldKey, @Nullable Value> proposed, List<StatedTerm> terms) {
        for (StatedTerm stated : terms) {
            BigDecimal number = stated.number();
            Value value = null;
            if (number != null) {
                value = stated.term().isPrice()
                        ? new Value.Price(number, stated.currency())
                        : new Value.Quantity(number);
            }
            // A term that an offer keeps has the same name in both tables.
            proposed.put(OfferTerm.valueOf(stated.term().name()).field(), value);
        }
    }
}
