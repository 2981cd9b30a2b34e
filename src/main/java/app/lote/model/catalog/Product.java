package app.lote.model.catalog;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A product, or as much as one row says about it: null is "not given". Numbers lose their trailing zeros, so equal
 * values make equal products.
 *
 * @param extra the columns that feed no field, by header
 */
public record Product(
        String sku,
        @Nullable String name,
        @Nullable BigDecimal price,
        @Nullable String currency,
        @Nullable BigDecimal stock,
        @Nullable String category,
        @Nullable String barcode,
        @Nullable String brand,
        @Nullable String description,
        Map<String, String> extra) {

    private static final int CHARACTERS_FOR_AN_ENTRY = 50;

    public Product {
        price = price == null ? null : price.stripTrailingZeros();
        stock = stock == null ? null : stock.stripTrailingZeros();
        extra = extra.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(extra));
    }

    /** The stored product after this row: what the row gives wins, and the rest stays. */
    public Product over(Product stored) {
        Map<String, String> columns = new LinkedHashMap<>(stored.extra);
        columns.putAll(extra);
        return new Product(
                sku,
                either(name, stored.name),
                either(price, stored.price),
                either(currency, stored.currency),
                either(stock, stored.stock),
                either(category, stored.category),
                either(barcode, stored.barcode),
                either(brand, stored.brand),
                either(description, stored.description),
                columns);
    }

    public Product withPrice(@Nullable BigDecimal newPrice, @Nullable String newCurrency) {
        return new Product(sku, name, newPrice, newCurrency, stock, category, barcode, brand, description, extra);
    }

    Product withTexts(@Nullable String newDescription, Map<String, String> newExtra) {
        return new Product(sku, name, price, currency, stock, category, barcode, brand, newDescription, newExtra);
    }

    /** A {@link BigDecimal} for the price and the stock, otherwise a {@link String}. */
    public @Nullable Object get(Field field) {
        return switch (field) {
            case SKU -> sku;
            case NAME -> name;
            case PRICE -> price;
            case CURRENCY -> currency;
            case STOCK -> stock;
            case CATEGORY -> category;
            case BARCODE -> barcode;
            case BRAND -> brand;
            case DESCRIPTION -> description;
        };
    }

    /** Roughly how much text it holds. Whatever gathers many products bounds this too, not only their number. */
    public int characters() {
        int sum =
                sku.length() + length(name) + length(category) + length(barcode) + length(brand) + length(description);
        for (String value : extra.values()) {
            sum += value.length() + CHARACTERS_FOR_AN_ENTRY;
        }
        return sum;
    }

    private static int length(@Nullable String text) {
        return text == null ? 0 : text.length();
    }

    private static <T> @Nullable T either(@Nullable T given, @Nullable T stored) {
        return given != null ? given : stored;
    }
}
