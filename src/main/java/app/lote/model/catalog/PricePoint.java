package app.lote.model.catalog;

import app.lote.text.Message;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A price that a product has or had, and where it came from.
 *
 * @param job the number of the import or edit that set it
 * @param title that job's file name, or what was edited
 * @param place the row as a person is told it, which in a PDF is with its page
 */
public record PricePoint(
        BigDecimal price,
        @Nullable String currency,
        Instant since,
        long job,
        Message title,
        int row,
        Message place,
        Message source) {
    public PricePoint in(@Nullable String other) {
        return new PricePoint(price, other, since, job, title, row, place, source);
    }
}
