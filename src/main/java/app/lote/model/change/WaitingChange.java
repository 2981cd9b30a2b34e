package app.lote.model.change;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.Problem;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A held change that still waits for the user, with what it takes to judge it.
 *
 * @param product its code, name, price and stock as they are now; it has no code for a whole list or a withdrawal
 * @param offers what the product's offers give now, which has its cost
 */
public record WaitingChange(
        HeldChange.Target target, Problem why, Product product, Derived offers, FieldKey field, Value proposed) {
    /** What is about a whole list, then what loses money at either price, and within these the biggest move. */
    public static final Comparator<WaitingChange> WORST_FIRST = Comparator.comparing(WaitingChange::isOfWholeList)
            .thenComparing(change -> change.losesNow() || change.losesIfAccepted())
            .thenComparingDouble(WaitingChange::factor)
            .reversed();

    /** Thousands may wait, so it keeps none of the product's longer texts. */
    public static WaitingChange of(HeldChange change, Problem why, ProductState state) {
        Product whole = state.product();
        Product.Builder brief = Product.builder(whole.sku());
        Stream.of(Field.NAME, Field.PRICE, Field.CURRENCY, Field.STOCK)
                .forEach(field -> brief.set(field, whole.get(field)));
        return new WaitingChange(change.target(), why, brief.build(), state.derived(), change.field(), change.value());
    }

    public boolean isOfWholeList() {
        return target == HeldChange.Target.LIST || target == HeldChange.Target.WITHDRAWAL;
    }

    public @Nullable Value present() {
        return new ProductState(product, true, false).get(field);
    }

    /** In percent. Null unless it is about the price of a product that has a cost, as is {@link #marginIfAccepted}. */
    public @Nullable BigDecimal marginNow() {
        return present() instanceof Value.Price price ? offers.marginAt(price) : null;
    }

    public @Nullable BigDecimal marginIfAccepted() {
        return proposed instanceof Value.Price price ? offers.marginAt(price) : null;
    }

    public boolean losesNow() {
        return offers.losesAt(present());
    }

    public boolean losesIfAccepted() {
        return offers.losesAt(proposed);
    }

    /** How many times the higher of the two prices is the lower, so that a half weighs as much as a double. 1 for any other change. */
    public double factor() {
        if (!(present() instanceof Value.Price from && proposed instanceof Value.Price to)
                || !from.isComparableWith(to)
                || from.isSameAs(to)) {
            return 1;
        }
        return from.amount().max(to.amount()).doubleValue()
                / from.amount().min(to.amount()).doubleValue();
    }
}
