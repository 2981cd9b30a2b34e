package app.lote.model.supplier;

import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.text.Message;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a row of a supplier's list is for.
 *
 * @param product 0 for none
 * @param vouched whether the row would find that product by itself. Only then does its list give the tie, so that a tie
 *     made by hand can be undone whatever lists have come since
 * @param adds whether the row is to become a product
 * @param refusal why the row cannot be saved
 * @param doubt the tie that waits for a person. With no product, the offer is tied to none meanwhile
 */
public record RowMatch(
        int product,
        boolean vouched,
        boolean adds,
        @Nullable Message refusal,
        @Nullable Doubt doubt) {
    static final RowMatch NOTHING = new RowMatch(0, false, false, null, null);
    static final RowMatch NEW = new RowMatch(0, true, true, null, null);

    /** A tie that Lote will not make by itself. */
    public record Doubt(Value.Tie tie, Message why) {}

    static RowMatch of(int product, boolean vouched) {
        return new RowMatch(product, vouched, false, null, null);
    }

    static RowMatch refused(Message why) {
        return new RowMatch(0, false, false, why, null);
    }

    static RowMatch doubted(int product, Message why) {
        return new RowMatch(0, false, false, null, new Doubt(new Value.Tie(product), why));
    }

    /** Adds what the row's list says of the tie to an offer's terms. {@code added} is the number of a new product. */
    public void addTo(Map<FieldKey, @Nullable Value> terms, ProductState offer, int added) {
        if (vouched) {
            terms.put(OfferTerm.TIE.field(), new Value.Tie(adds ? added : product));
        }
        if (doubt != null && product == 0) {
            terms.put(OfferTerm.TIE.field(), null);
            terms.put(OfferTerm.DOUBTED.field(), doubt.tie());
        } else if (OfferTerm.DOUBTED.of(offer) != null) {
            terms.put(OfferTerm.DOUBTED.field(), null);
        }
    }
}
