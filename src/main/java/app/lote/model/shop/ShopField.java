package app.lote.model.shop;

import app.lote.model.change.FieldKey;
import app.lote.model.change.Value;
import app.lote.support.Keyed;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.List;

/** What Lote writes to a shop. The keys are stored. */
public enum ShopField implements Keyed {
    /** The regular price. */
    PRICE(FieldKey.PRICE),
    STOCK(FieldKey.STOCK),
    /** Whether an item that the shop does not count is in stock. No product has such a field, so it is named as a column. */
    STOCK_STATUS(FieldKey.extra("stock_status"));

    public static final List<ShopField> ALL = List.of(values());

    /** Those that a product has too, and that a pull can therefore take. */
    public static final List<ShopField> IN_CATALOG = List.of(PRICE, STOCK);

    @SuppressWarnings("ImmutableEnumChecker") // a FieldKey never changes
    private final FieldKey fieldKey;

    ShopField(FieldKey fieldKey) {
        this.fieldKey = fieldKey;
    }

    /** How the journal and held changes name it. */
    public FieldKey fieldKey() {
        return fieldKey;
    }

    public static ShopField of(FieldKey key) {
        return ALL.stream()
                .filter(field -> field.fieldKey.equals(key))
                .findFirst()
                .orElseThrow();
    }

    /** The one {@link #IN_CATALOG} whose value decides this one's. */
    public ShopField source() {
        return this == STOCK_STATUS ? STOCK : this;
    }

    public Message label() {
        return this == STOCK_STATUS ? Message.of("shop.field.stock-status") : fieldKey.label();
    }

    /** The number in a price or a stock. */
    public static BigDecimal amountOf(Value value) {
        return value instanceof Value.Price price ? price.amount() : ((Value.Quantity) value).number();
    }
}
