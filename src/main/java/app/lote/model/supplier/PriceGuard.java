package app.lote.model.supplier;

import app.lote.model.catalog.PriceMove;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowRule;
import app.lote.model.change.Value;
import app.lote.text.Message;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a product takes the price that its rules give. Every derived price passes it, whatever caused it.
 *
 * @param limit in percent, in place of the limit of the best offer's supplier
 * @param priceBefore the product's price before the job that is taken back, or that has moved it already
 */
public record PriceGuard(Mode mode, @Nullable BigDecimal limit, Value.@Nullable Price priceBefore) {
    public static final PriceGuard USUAL = of(Mode.USUAL);

    public enum Mode {
        /** A price that is held stays so, since the job that held it may have had a stricter limit. */
        USUAL,
        /** A price that is held is judged again. */
        AFRESH,
        /** The job has moved the price already, by another offer. Its whole move is judged, and held as one. */
        FURTHER,
        /** Facts are being taken back, so no new ones may be stated. */
        UNDO,
        /** As that, and the price came of a decision that is taken back, so the one from before counts as present. */
        UNDO_DECISION,
        /** As that, and the decision was to accept this price, so it waits again however small its move. */
        UNDO_ACCEPTANCE,
        /** No price and no stock moves: a person is to see each first. */
        HOLD_ALL
    }

    /**
     * The price that a product is to show.
     *
     * @param held why the rules' price waits, if it does
     * @param personal whether a person has chosen the price, and with it any loss
     */
    record Verdict(Value.@Nullable Price price, @Nullable Message held, boolean personal) {}

    public static PriceGuard of(Mode mode) {
        return new PriceGuard(mode, null, null);
    }

    public boolean isUndo() {
        return mode == Mode.UNDO || takesBackADecision();
    }

    /** Whether the product has got a price back that it had before, as opposed to a new one. */
    public boolean restores(ProductState product) {
        Value.Price price = product.price();
        if (mode == Mode.FURTHER) {
            return price != null && price.isSameAs(priceBefore);
        }
        return isUndo()
                && (price == null
                        || price.isSameAs(priceBefore)
                        || !price.isSameAs(product.derived().price()));
    }

    Verdict judge(ProductState product, Value.Price ruled, Quotation best) {
        Value.Price stated = (Value.Price) product.stated(FieldKey.PRICE);
        boolean dismissed = ruled.isSameAs(product.get(FieldKey.DISMISSED));
        Value overruled = product.get(FieldKey.CHOSEN);
        if (product.locked() || overruled != null) {
            boolean settled = product.locked() || dismissed || ruled.isSameAs(overruled) || ruled.isSameAs(stated);
            return new Verdict(stated, settled ? null : Message.of("supplier.held.chosen", move(stated, ruled)), true);
        }
        Value.Price present = presentPrice(product, stated);
        boolean passes = ruled.isSameAs(present)
                || ruled.isSameAs(priceBefore)
                || ruled.isSameAs(product.get(FieldKey.ACCEPTED));
        if (dismissed && !passes) {
            return new Verdict(present, null, true);
        }
        Message why = passes ? null : whyHold(product, present, ruled, best);
        return new Verdict(why == null ? ruled : present, why, false);
    }

    private boolean takesBackADecision() {
        return mode == Mode.UNDO_DECISION || mode == Mode.UNDO_ACCEPTANCE;
    }

    /** A product that is being brought back after a deletion shows none yet. */
    private Value.@Nullable Price presentPrice(ProductState product, Value.@Nullable Price stated) {
        Value.Price shown = takesBackADecision() || mode == Mode.FURTHER ? null : product.price();
        return shown != null ? shown : priceBefore != null ? priceBefore : stated;
    }

    private @Nullable Message whyHold(
            ProductState product, Value.@Nullable Price present, Value.Price ruled, Quotation best) {
        BigDecimal most =
                limit != null ? limit : best.offer().supplier().rules().maxChange();
        Message tooFar = present == null ? null : new RowRule(most, null).whyHold(present, ruled, null);
        boolean stillWaits = mode != Mode.AFRESH
                && limit == null
                && product.derived().waits()
                && ruled.isSameAs(product.derived().price());
        boolean waitsAgain = mode == Mode.UNDO_ACCEPTANCE && ruled.isSameAs(product.price());
        return tooFar == null && (stillWaits || waitsAgain || mode == Mode.HOLD_ALL)
                ? Message.of("supplier.held.review", move(present, ruled))
                : tooFar;
    }

    private static Message move(Value.@Nullable Price from, Value.Price to) {
        return from == null ? to.message() : new PriceMove(from.amount(), to.amount()).message();
    }
}
