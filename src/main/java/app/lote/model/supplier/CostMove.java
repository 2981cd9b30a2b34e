package app.lote.model.supplier;

import app.lote.model.catalog.PriceMove;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@link OfferTerm#unitCostOf cost of one unit} of an offer, which its supplier has raised or lowered. */
public record CostMove(Value.Price before, Value.Price after) {
    private static final FieldKey UNIT_COST = FieldKey.named("unit-cost");

    /** Empty for a first cost, the same cost, and one in another currency, of which nobody can say that it rose. */
    public static Optional<CostMove> of(Value.@Nullable Price before, Value.@Nullable Price after) {
        return before == null || after == null || !before.isComparableWith(after) || before.isSameAs(after)
                ? Optional.empty()
                : Optional.of(new CostMove(before, after));
    }

    /** What an offer's journal entry has to keep for {@link #unitCostIn}. Null where the listed cost is that of one unit. */
    public static @Nullable List<FieldChange> toJournal(ProductState before, ProductState after) {
        return isPerUnit(before) && isPerUnit(after)
                ? null
                : List.of(new FieldChange(UNIT_COST, OfferTerm.unitCostOf(before), OfferTerm.unitCostOf(after)));
    }

    /** How an offer's journal entry changed the cost of one unit; null if it did not. */
    public static @Nullable FieldChange unitCostIn(JournalEntry offer) {
        FieldChange change = offer.derived() == null
                ? offer.changeOf(OfferTerm.COST.field())
                : FieldChange.of(UNIT_COST, offer.derived());
        return change == null || Objects.equals(change.before(), change.after()) ? null : change;
    }

    public boolean isRise() {
        return after.amount().compareTo(before.amount()) > 0;
    }

    /** Signed, and infinite for a cost that was zero. For showing and sorting only. */
    public double percent() {
        return amounts().percent();
    }

    public PriceMove amounts() {
        return new PriceMove(before.amount(), after.amount());
    }

    private static boolean isPerUnit(ProductState offer) {
        return OfferTerm.PACK.of(offer) == null && OfferTerm.DISCOUNT.of(offer) == null;
    }
}
