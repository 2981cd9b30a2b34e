package app.lote.model.naming;

import app.lote.support.Keyed;
import app.lote.text.Texts;
import java.util.List;
import java.util.stream.Collectors;

/** What speaks against an offer being for a product. Any of these keeps the pair from being likely. */
public enum Objection implements Keyed {
    MODEL,
    SIZE,
    COLOUR,
    QUANTITY,
    /** Each has a brand, in its column or in its name, and not the same. */
    BRAND,
    /** Both have a barcode, and not the same. */
    BARCODE,
    /** The product sells for less than the offer costs, or for many times that. */
    COST,
    /** The product has an offer of this supplier already. */
    TAKEN,
    /** The product is a parent of variants, which is not sold itself. */
    PARENT;

    /** Such as "other colour · other size". */
    public static String inWords(List<Objection> objections, Texts texts) {
        return objections.stream()
                .map(objection -> texts.get("naming.objection." + objection.key()))
                .collect(Collectors.joining(" · "));
    }
}
