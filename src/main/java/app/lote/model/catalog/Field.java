package app.lote.model.catalog;

import app.lote.text.Message;
import java.util.List;

/**
 * What a product has, and so what a column of a sheet can feed. A field's key names it in SQL, the journal, exports and
 * JSON, and its place is part of the stored checksums, so a new one goes last.
 */
public enum Field implements SortKey {
    SKU(Type.TEXT),
    NAME(Type.TEXT),
    PRICE(Type.NUMBER),
    CURRENCY(Type.TEXT),
    STOCK(Type.NUMBER),
    CATEGORY(Type.TEXT),
    BARCODE(Type.TEXT),
    BRAND(Type.TEXT),
    DESCRIPTION(Type.TEXT);

    public static final List<Field> ALL = List.of(values());

    private final Type type;

    private enum Type {
        TEXT,
        NUMBER
    }

    Field(Type type) {
        this.type = type;
    }

    /** Whether its values are {@code BigDecimal}s. All others are strings. */
    public boolean isNumber() {
        return type == Type.NUMBER;
    }

    @Override
    public Message label() {
        return Message.of("core.field." + key());
    }
}
