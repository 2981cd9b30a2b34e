package app.lote.model.sheet;

import app.lote.model.catalog.Product;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row that is not blank, checked.
 *
 * @param number as a spreadsheet program shows it
 * @param product null if the row is rejected or skipped, in which case {@code problems} holds the one reason
 * @param problems otherwise its warnings
 * @param badFallback what rejects the row if its unreadable price turns out to be needed ({@link PriceUse#FALLBACK})
 */
public record SheetRow(
        int number,
        @Nullable Product product,
        List<Problem> problems,
        @Nullable Problem badFallback) {}
