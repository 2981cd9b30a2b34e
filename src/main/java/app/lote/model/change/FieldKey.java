package app.lote.model.change;

import app.lote.model.catalog.Field;
import app.lote.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a job can set on its own, and that recency and undo therefore go by: a product's field, one of its
 * extra columns, its lock, or whether it exists at all.
 */
public final class FieldKey {
    public static final FieldKey EXISTS = new FieldKey("exists", null);
    public static final FieldKey LOCKED = new FieldKey("locked", null);

    // What only an offer has: the percentage added to its cost, its product's number, and whether it is withdrawn.
    public static final FieldKey TAX = new FieldKey("tax", null);
    public static final FieldKey TIE = new FieldKey("tie", null);
    public static final FieldKey WITHDRAWN = new FieldKey("withdrawn", null);

    /** The SKU is no such field, since it never changes, and the currency is part of the price. */
    public static final List<FieldKey> VALUES = Field.ALL.stream()
            .filter(field -> field != Field.SKU && field != Field.CURRENCY)
            .map(field -> new FieldKey(field.key(), field))
            .toList();

    public static final FieldKey NAME = of(Field.NAME);
    public static final FieldKey PRICE = of(Field.PRICE);

    private static final String EXTRA_PREFIX = "extra:";

    private final String name;
    private final @Nullable Field field;

    private FieldKey(String name, @Nullable Field field) {
        this.name = name;
        this.field = field;
    }

    public static FieldKey of(Field field) {
        return named(field == Field.CURRENCY ? Field.PRICE.key() : field.key());
    }

    public static FieldKey extra(String header) {
        return new FieldKey(EXTRA_PREFIX + header, null);
    }

    /** The key with that {@link #name}. */
    public static FieldKey named(String name) {
        for (FieldKey key : VALUES) {
            if (key.name.equals(name)) {
                return key;
            }
        }
        return name.equals(EXISTS.name) ? EXISTS : name.equals(LOCKED.name) ? LOCKED : new FieldKey(name, null);
    }

    /** How it is stored. */
    public String name() {
        return name;
    }

    public @Nullable Field field() {
        return field;
    }

    /** Null unless it is an extra column. */
    public @Nullable String header() {
        return name.startsWith(EXTRA_PREFIX) ? name.substring(EXTRA_PREFIX.length()) : null;
    }

    public Message label() {
        String header = header();
        return header != null ? Message.of("core.text", header) : Message.of("core.field." + name);
    }

    /** Such as "Name, Price". A message can quote only so many, so the rest are left to an ellipsis. */
    public static Message labels(List<FieldKey> keys) {
        int shown = Math.min(keys.size(), VALUES.size());
        Message list = keys.get(0).label();
        for (FieldKey key : keys.subList(1, shown)) {
            list = Message.of("core.list", list, key.label());
        }
        return shown < keys.size() ? Message.of("core.list", list, "…") : list;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof FieldKey key && name.equals(key.name));
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
