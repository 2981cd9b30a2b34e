package app.lote.model.shop;

import app.lote.model.catalog.Field;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.Value;
import app.lote.support.Keyed;
import java.math.BigDecimal;
import java.util.List;

/** The two things that Lote writes to a shop. */
public enum ShopField implements Keyed {
    PRICE(Field.PRICE),
    STOCK(Field.STOCK);

    public static final List<ShopField> ALL = List.of(values());

    private final Field field;

    ShopField(Field field) {
        this.field = field;
    }

    public FieldKey fieldKey() {
        return FieldKey.of(field);
    }

    /** One number for this field of the product with that number, by which sets of fields are kept. */
    public int slot(int product) {
        return product * 2 + (this == PRICE ? 0 : 1);
    }

    /** The {@link #slot} of a product's price or stock. */
    public static int slotOf(long entity, FieldKey key) {
        return (key.equals(FieldKey.PRICE) ? PRICE : STOCK).slot(Entity.number(entity));
    }

    public static ShopField inSlot(int slot) {
        return slot % 2 == 0 ? PRICE : STOCK;
    }

    public static int productInSlot(int slot) {
        return slot / 2;
    }

    /** The number in a price or a stock. */
    public static BigDecimal amountOf(Value value) {
        return value instanceof Value.Price price ? price.amount() : ((Value.Quantity) value).number();
    }
}
