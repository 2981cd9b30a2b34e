package app.lote.ui.rules;

import app.lote.model.catalog.Field;
import app.lote.model.supplier.Offer;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.table.Amounts;

/** An offer's figures in words. What it lacks is empty. */
public record OfferWording(Offer offer, Texts texts) {
    /** In a supplier's list, the cost stands where a price would. */
    public static Message labelOf(Field field, boolean ofSupplier) {
        return ofSupplier && field == Field.PRICE ? Message.of("supplierui.cost") : field.label();
    }

    /** As the supplier gave it, with its currency and its pack. */
    public String cost() {
        Message cost = offer.listedCost();
        return cost == null ? "" : texts.get(cost);
    }

    /** For a table, which may name the currency once for all its rows. */
    public String cost(Amounts<?> amounts) {
        return offer.cost() == null ? "" : texts.get(offer.withPack(Message.of("core.text", amounts.of(offer.cost()))));
    }

    public String stock() {
        return offer.stock() == null ? "" : texts.number(offer.stock());
    }
}
