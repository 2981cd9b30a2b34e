package app.lote.model.change;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.PriceMove;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.CurrencySign;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a row of a sheet does to its product. A blank cell says nothing, a locked price stays, and a price that looks
 * wrong is held while the rest of the row is saved.
 *
 * @param maxChange in percent: a price that would move further is held. Null holds none for its size
 * @param priceColumn the header to name in a problem
 */
public record RowRule(
        @Nullable BigDecimal maxChange, @Nullable String priceColumn) {
    private static final BigDecimal WARNING_PERCENT = BigDecimal.valueOf(50);

    /**
     * What came of a row.
     *
     * @param held the price that waits for the user, in which case one of the problems is of that kind
     */
    public record Result(FieldMerge merge, List<Problem> problems, Value.@Nullable Price held) {}

    /** The sign is what stood with a price that names no one currency. */
    public Result apply(
            RowPlace place, Product row, @Nullable CurrencySign sign, ProductState stored, FieldMerge.LaterJobs later) {
        Map<FieldKey, @Nullable Value> proposed = ProductState.valuesOf(row);
        List<Problem> problems = new ArrayList<>();
        Value.Price held = null;
        if (proposed.get(FieldKey.PRICE) instanceof Value.Price written) {
            Value.Price old = stored.price();
            Value.Price price = withCurrency(written, sign, old);
            proposed.put(FieldKey.PRICE, price);
            if (!price.equals(old) && later.giving(FieldKey.PRICE).isEmpty()) {
                Message doubt = old == null || stored.locked() ? null : whyHold(old, price, sign);
                Message warning =
                        stored.locked() ? Message.of("core.row.price-locked", price.message()) : whyWarn(old, price);
                if (doubt != null) {
                    problems.add(aboutPrice(place, row, price, Problem.Kind.HELD, doubt));
                    held = price;
                } else if (warning != null) {
                    problems.add(aboutPrice(place, row, price, Problem.Kind.WARNING, warning));
                }
                if (doubt != null || stored.locked()) {
                    proposed.remove(FieldKey.PRICE);
                }
            }
        }
        return resultOf(place, row.sku(), FieldMerge.saving(stored, proposed, later), problems, held);
    }

    /** The user has looked at a held price and wants it. Only newer data still stands in its way. */
    public static Result accept(HeldChange change, ProductState stored, FieldMerge.LaterJobs later) {
        FieldMerge merge = FieldMerge.saving(stored, Map.of(change.field(), change.value()), later);
        if (merge.outdated().isEmpty()) {
            merge = merge.andQuietly(stored, FieldKey.ACCEPTED, change.value(), FieldMerge.LaterJobs.NONE);
        }
        return resultOf(change.place(), stored.product().sku(), merge, new ArrayList<>(), null);
    }

    private static Result resultOf(
            RowPlace place, String sku, FieldMerge merge, List<Problem> problems, Value.@Nullable Price held) {
        if (!merge.outdated().isEmpty()) {
            problems.add(Problem.about(
                    place, Problem.Kind.SKIPPED, sku, merge.whyOutdated().orElseThrow()));
        }
        return new Result(merge, problems, held);
    }

    private Problem aboutPrice(RowPlace place, Product row, Value.Price price, Problem.Kind kind, Message why) {
        return new Problem(
                place.part(),
                place.row(),
                kind,
                row.sku(),
                priceColumn,
                price.amount().toPlainString(),
                why);
    }

    /** A bare amount is in the currency that the product has, unless its sign rules that out. */
    public static Value.Price withCurrency(
            Value.Price written, @Nullable CurrencySign sign, Value.@Nullable Price old) {
        String present = old == null ? null : old.currency();
        boolean inherits = written.currency() == null
                && present != null
                && (sign == null || sign.codes().contains(present));
        return inherits ? new Value.Price(written.amount(), present) : written;
    }

    /** Null for a move that may be made without a person. */
    public @Nullable Message whyHold(Value.Price old, Value.Price price, @Nullable CurrencySign sign) {
        if (sign != null && price.currency() == null && old.currency() != null) {
            return Message.of("core.row.sign-held", sign.text(), old.message());
        }
        if (maxChange == null) {
            return null;
        }
        if (!old.isComparableWith(price)) {
            return Message.of("core.row.currency-held", old.message(), price.message());
        }
        PriceMove move = new PriceMove(old.amount(), price.amount());
        return move.isBeyond(maxChange) ? Message.of(Problem.PRICE_HELD, move.message(), maxChange) : null;
    }

    /** Null for a move that is not worth a look. */
    public static @Nullable Message whyWarn(Value.@Nullable Price old, Value.Price price) {
        if (old == null) {
            return price.amount().signum() == 0 ? Message.of("core.row.priced-zero") : null;
        }
        if (!old.isComparableWith(price)) {
            return Message.of(
                    "core.row.currency-changed", requireNonNull(old.currency()), requireNonNull(price.currency()));
        }
        PriceMove move = new PriceMove(old.amount(), price.amount());
        return move.isBeyond(WARNING_PERCENT) ? Message.of("core.row.price-jump", move.message()) : null;
    }
}
