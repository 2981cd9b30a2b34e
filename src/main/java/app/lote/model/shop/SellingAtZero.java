package app.lote.model.shop;

import org.jspecify.annotations.Nullable;

/** A product that has no stock in Lote, and that customers can still buy in a shop. */
public record SellingAtZero(String sku, @Nullable String name) {}
