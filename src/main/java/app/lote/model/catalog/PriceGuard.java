package app.lote.model.catalog;

import app.lote.model.sheet.Problem;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks at what a row would do to a stored price.
 *
 * @param maxChange in percent; null holds nothing back
 * @param column the header to name in a problem
 */
public record PriceGuard(
        @Nullable BigDecimal maxChange, @Nullable String column) {
    private static final BigDecimal WARNING_PERCENT = BigDecimal.valueOf(50);
    private static final String HELD = "core.row.price-held";

    /** The rejection of a row that moves the price too far. */
    public Optional<Problem> hold(RowChange change) {
        BigDecimal limit = maxChange;
        if (limit == null) {
            return Optional.empty();
        }
        return change.priceMove()
                .filter(move -> move.isBeyond(limit))
                .map(move -> problem(change, Problem.Kind.REJECTED, Message.of(HELD, move.message(), limit)));
    }

    public List<Problem> warnings(RowChange change) {
        Product before = change.before();
        if (before == null) {
            return List.of();
        }
        List<Problem> warnings = new ArrayList<>();
        change.priceMove()
                .filter(move -> move.isBeyond(WARNING_PERCENT))
                .map(move -> Message.of("core.row.price-jump", move.message()))
                .ifPresent(message -> warnings.add(problem(change, Problem.Kind.WARNING, message)));
        String was = before.currency();
        String is = change.after().currency();
        if (was != null && is != null && !was.equals(is)) {
            warnings.add(problem(change, Problem.Kind.WARNING, Message.of("core.row.currency-changed", was, is)));
        }
        return warnings;
    }

    private Problem problem(RowChange change, Problem.Kind kind, Message message) {
        BigDecimal price = change.after().price();
        String value = price == null ? null : price.toPlainString();
        return new Problem(change.row(), kind, change.after().sku(), column, value, message);
    }
}
