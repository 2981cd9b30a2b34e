package app.lote.model.change;

import app.lote.model.sheet.RowPlace;

/**
 * A change that Lote will not make by itself. It waits until it is accepted, dismissed or overtaken by newer data.
 *
 * @param id that of the problem which gives the reason
 * @param entity a product; for a tie, the offer; for a whole list or a withdrawal, the supplier
 */
public record HeldChange(long id, RowPlace place, Target target, long entity, FieldKey field, Value value) {
    /** The product that it is about, if it is about one. */
    public long productIn(int catalog) {
        return value instanceof Value.Tie tie ? Entity.of(catalog, tie.product()) : entity;
    }

    /** What accepting it would change. The names are stored. */
    public enum Target {
        /** A product's price, to the one that a sheet states. */
        SHEET_PRICE,
        /** A product's price, to whatever the rules give by then. */
        RULES_PRICE,
        /** A product's stock, to the sum of its offers. */
        RULES_STOCK,
        /** An offer's tie to a product. */
        TIE,
        /** A supplier's offers that a list has left out. */
        WITHDRAWAL,
        /** A supplier's offers, by a whole list. The value is that list's number. */
        LIST,
        /** A price or a stock in a shop. */
        SHOP;

        /** Whether to dismiss it is to state a fact, which takes a job. */
        public boolean isDismissedByJob() {
            return this == RULES_PRICE || this == TIE;
        }
    }
}
