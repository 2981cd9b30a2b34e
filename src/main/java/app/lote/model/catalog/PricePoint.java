package app.lote.model.catalog;

import app.lote.text.Message;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A price that a product has or had, and where it came from. */
public record PricePoint(
        BigDecimal price,
        @Nullable String currency,
        Instant since,
        long importId,
        String file,
        int row,
        Message source) {}
