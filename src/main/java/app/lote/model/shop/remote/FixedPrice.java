package app.lote.model.shop.remote;

import java.math.BigDecimal;

/**
 * A price that stands in place of an item's own for some customers.
 *
 * @param list the name of the price list that holds it
 */
public record FixedPrice(String itemId, String list, BigDecimal amount, String currency) {}
