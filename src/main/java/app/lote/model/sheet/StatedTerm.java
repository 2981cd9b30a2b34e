package app.lote.model.sheet;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What a row says of one of its offer's terms.
 *
 * @param number null to clear the term
 * @param currency only for a price, and null if that names none
 */
public record StatedTerm(
        ListTerm term,
        @Nullable BigDecimal number,
        @Nullable String currency) {}
