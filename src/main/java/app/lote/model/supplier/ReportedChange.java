package app.lote.model.supplier;

import app.lote.model.catalog.MarginWording;
import app.lote.model.catalog.RowChange;
import app.lote.model.change.Value;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A line of a report: what a job did to a product, with the cost and the margin that went with it.
 *
 * @param change for an offer that has no product, that offer's code and name, unchanged
 * @param oldCost of one unit of the line's offer; null for its first, and like {@code newCost} if the line left it alone
 * @param newMargin the product's, in percent; null unless its price or its cost moved
 */
public record ReportedChange(
        RowChange change,
        Subject subject,
        Value.@Nullable Price oldCost,
        Value.@Nullable Price newCost,
        @Nullable BigDecimal oldMargin,
        @Nullable BigDecimal newMargin) {
    public enum Subject {
        PRODUCT,
        PRODUCT_WITH_HELD_PRICE,
        OFFER_WITHOUT_PRODUCT
    }

    public boolean changesProduct() {
        return change.kind() != RowChange.Kind.UNCHANGED;
    }

    public Optional<CostMove> costMove() {
        return CostMove.of(oldCost, newCost);
    }

    /** Such as "9.90 → 11.50 (+16.2%)", with the currency if the cost names one. */
    public Optional<Message> costs() {
        if (newCost == null) {
            return Optional.empty();
        }
        Message plain = oldCost == null
                ? newCost.message()
                : Message.of("report.from-to", oldCost.message(), newCost.message());
        return Optional.of(costMove()
                .map(move -> move.amounts().message())
                .map(move ->
                        newCost.currency() == null ? move : Message.of("report.in-currency", move, newCost.currency()))
                .orElse(plain));
    }

    /** Such as "44.4% → 38%". */
    public Optional<Message> margins() {
        if (newMargin == null) {
            return Optional.empty();
        }
        Message now = percent(newMargin);
        return Optional.of(
                oldMargin == null || percent(oldMargin).equals(now)
                        ? now
                        : Message.of("report.from-to", percent(oldMargin), now));
    }

    /** To stand in the place of a price's move. */
    public Message whyNoPriceMove() {
        return Message.of(
                switch (subject) {
                    case PRODUCT -> "report.price-stays";
                    case PRODUCT_WITH_HELD_PRICE -> "report.price-held";
                    case OFFER_WITHOUT_PRODUCT -> "report.no-product";
                });
    }

    private static Message percent(BigDecimal margin) {
        BigDecimal shown = MarginWording.rounded(margin).stripTrailingZeros();
        return Message.of(shown.signum() < 0 ? "report.percent.negative" : "report.percent", shown.abs());
    }
}
