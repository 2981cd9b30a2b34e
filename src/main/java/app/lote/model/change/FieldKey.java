package app.lote.model.change;

import app.lote.model.catalog.Field;
import app.lote.text.Message;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One fact that a job can set on its own, and that recency and undo therefore go by: a product's field or extra column,
 * its lock, whether it exists, an offer's term, or a supplier's rule.
 */
public final class FieldKey {
    private static final String EXTRA_PREFIX = "extra:";
    /** All but the extra columns, so that each name has one instance, and comparing two is quick. */
    private static final Map<String, FieldKey> KNOWN = new ConcurrentHashMap<>();

    /** The SKU is no such field, since it never changes, and the currency is part of the price. */
    public static final List<FieldKey> VALUES = Field.ALL.stream()
            .filter(field -> field != Field.SKU && field != Field.CURRENCY)
            .map(field -> KNOWN.computeIfAbsent(field.key(), name -> new FieldKey(name, field)))
            .toList();

    public static final FieldKey NAME = of(Field.NAME);
    public static final FieldKey PRICE = of(Field.PRICE);
    public static final FieldKey STOCK = of(Field.STOCK);
    public static final FieldKey EXISTS = named("exists");
    public static final FieldKey LOCKED = named("locked");

    /** On a product whose stated price a person chose over the rules': the price that the rules gave then. */
    public static final FieldKey CHOSEN = named("chosen");
    /** A held price that a person accepted. It lapses when the price next changes. */
    public static final FieldKey ACCEPTED = named("accepted");
    /** A held price that a person turned down. It lapses when the rules give another. */
    public static final FieldKey DISMISSED = named("dismissed");
    /**
     * On a product whose stated stock was counted while it sold its suppliers': what the offers added up to then. It
     * is a flag once a list has overtaken the stated stock.
     */
    public static final FieldKey COUNTED = named("counted");
    /**
     * On a product that sells its own stock first: how many of its suppliers' it has sold since their last list. One that
     * is left with its own stock keeps this until its next count, since a shop may have sales that are yet to come off.
     */
    public static final FieldKey SOLD = named("sold");

    /** A flag on a product that has lost an offer. It counts once the product has none left. */
    public static final FieldKey LOST_SUPPLIER = named("lost-supplier");
    /** On a parent of variants: their SKUs, one to a line, as its shop last listed them. */
    public static final FieldKey VARIANTS = named("variants");

    /** No fact: the journal keeps how a product's margin moved, in percent, for reports. */
    public static final FieldKey MARGIN = named("margin");

    /** A catalog's own. */
    public static final FieldKey CURRENCY = named("catalog-currency");

    private final String name;
    private final @Nullable Field field;
    private final @Nullable String header;

    private FieldKey(String name, @Nullable Field field) {
        this.name = name;
        this.field = field;
        this.header = name.startsWith(EXTRA_PREFIX) ? name.substring(EXTRA_PREFIX.length()) : null;
    }

    public static FieldKey of(Field field) {
        return named(field == Field.CURRENCY ? Field.PRICE.key() : field.key());
    }

    public static FieldKey extra(String header) {
        return new FieldKey(EXTRA_PREFIX + header, null);
    }

    /** The key with that {@link #name}. */
    public static FieldKey named(String name) {
        return name.startsWith(EXTRA_PREFIX)
                ? new FieldKey(name, null)
                : KNOWN.computeIfAbsent(name, unknown -> new FieldKey(unknown, null));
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
        return header;
    }

    /** Whether users see it as a part of a product. Reports leave the other facts out. */
    public boolean isVisible() {
        return field != null || header != null || equals(EXISTS) || equals(LOCKED);
    }

    /** Whether a product with offers may show another value for it than a person has stated. */
    public boolean isDerivable() {
        return field == Field.PRICE || field == Field.STOCK;
    }

    public Message label() {
        return header != null ? Message.of("core.text", header) : Message.of("core.field." + name);
    }

    /** Such as "Name, Price". A message can quote only so many, so the rest are left to an ellipsis. */
    public static Message labels(List<FieldKey> keys) {
        List<Message> labels = keys.stream().map(FieldKey::label).distinct().toList();
        int shown = Math.min(labels.size(), VALUES.size());
        Message list = labels.get(0);
        for (Message label : labels.subList(1, shown)) {
            list = Message.of("core.list", list, label);
        }
        return shown < labels.size() ? Message.of("core.list", list, "…") : list;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (header != null && other instanceof FieldKey key && name.equals(key.name));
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
