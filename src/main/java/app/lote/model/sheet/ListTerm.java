package app.lote.model.sheet;

import app.lote.support.Keyed;
import app.lote.text.Message;
import java.util.List;

/** What a column of a supplier's list can say beside a product's fields. Its key is its name in {@code --map}. */
public enum ListTerm implements Keyed {
    PACK,
    DISCOUNT,
    TAX,
    RRP,
    MIN_PRICE,
    MIN_QTY,
    VALID_FROM,
    VALID_TO,
    AVAILABILITY;

    public static final List<ListTerm> ALL = List.of(values());

    /** Those that say what a listed cost means, and that a supplier's next list may therefore mean otherwise. */
    public static final List<ListTerm> OF_COST = List.of(PACK, DISCOUNT);

    /** Such a column is never taken by its header alone, since the cost may allow for it already. */
    public boolean changesCost() {
        return this == PACK || this == DISCOUNT || this == TAX;
    }

    public boolean isPrice() {
        return this == RRP || this == MIN_PRICE;
    }

    /** Whether an offer keeps its value. The other terms decide which row counts, and what its stock is. */
    public boolean isStored() {
        return changesCost() || isPrice();
    }

    /** Whether several columns can feed it together. */
    public boolean joins() {
        return this == DISCOUNT || this == TAX || this == AVAILABILITY;
    }

    public Message label() {
        return Message.of("list.term." + key());
    }
}
