package app.lote.model.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.text.Message;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which product a row of a supplier's list is for. */
public final class MatchRule {
    private MatchRule() {}

    /** The catalog, as matching asks it. Products are given by their numbers, and only those that exist. */
    public interface Products {
        /** 0 if there is none. */
        int withSku(String sku);

        int[] withBarcode(@Nullable String barcode);

        /** Whether it is the only one with that barcode. */
        boolean hasBarcodeAlone(int product, @Nullable String barcode);

        boolean exists(int product);

        boolean hasSku(int product, String sku);

        String skuOf(int product);
    }

    /**
     * What a row matches.
     *
     * @param product 0 for none
     * @param vouched whether the row would find that product by itself. Only then does its list give the tie, so that a
     *     tie made by hand can be undone whatever lists have come since
     * @param adds whether the row is to become a product, under the supplier's code
     * @param refusal why the row cannot be saved
     */
    public record Match(
            int product,
            boolean vouched,
            boolean adds,
            @Nullable Message refusal) {
        private static final Match NOTHING = new Match(0, false, false, null);
        private static final Match NEW = new Match(0, true, true, null);

        private static Match refused(Message why) {
            return new Match(0, false, false, why);
        }
    }

    /** A tie outlives a blank or changed barcode. */
    public static Match match(Product row, ProductState offer, SupplierRules rules, Products products) {
        boolean byBarcode = rules.match() == SupplierRules.Match.BARCODE;
        boolean adds = rules.newRows() == SupplierRules.NewRows.ADD;
        int tie = Offer.tieOf(offer);
        if (OfferTerm.UNTIED.of(offer) != null) {
            return Match.NOTHING;
        }

        if (tie != 0 && products.exists(tie)) {
            boolean byCode = (!byBarcode || adds) && products.hasSku(tie, row.sku());
            return new Match(tie, byCode || (byBarcode && products.hasBarcodeAlone(tie, row.barcode())), false, null);
        }
        int[] found = byBarcode ? products.withBarcode(row.barcode()) : new int[0];
        if (found.length > 1) {
            return Match.refused(Message.of(
                    "supplier.row.shared-barcode",
                    requireNonNull(row.barcode()),
                    products.skuOf(found[0]),
                    products.skuOf(found[1])));
        }
        return found.length == 1 ? new Match(found[0], true, false, null) : byCode(row, byBarcode, adds, products);
    }

    private static Match byCode(Product row, boolean byBarcode, boolean adds, Products products) {
        int namesake = byBarcode && !adds ? 0 : products.withSku(row.sku());
        if (namesake == 0) {
            return adds ? Match.NEW : Match.NOTHING;
        }
        return byBarcode
                ? Match.refused(Message.of("supplier.row.code-taken", row.sku()))
                : new Match(namesake, true, false, null);
    }

    /** What an offer's texts add to its product: only those that the product lacks. A supplier never renames one. */
    public static Map<FieldKey, @Nullable Value> textsFor(Product product, Product offer) {
        Map<FieldKey, @Nullable Value> texts = new LinkedHashMap<>();
        for (FieldKey key : FieldKey.VALUES) {
            Field field = requireNonNull(key.field());
            if (product.get(field) == null && offer.get(field) instanceof String text) {
                texts.put(key, new Value.Text(text));
            }
        }
        return texts;
    }

    /** A barcode as it is compared: without spaces, hyphens and leading zeros. Empty if nothing is left of it. */
    public static String barcodeKey(@Nullable String barcode) {
        if (barcode != null && isPlainNumber(barcode)) {
            return barcode;
        }
        StringBuilder key = new StringBuilder();
        boolean hasDigit = false;
        for (int i = 0; barcode != null && i < barcode.length(); i++) {
            char letter = barcode.charAt(i);
            if (letter != ' ' && letter != '-' && (letter != '0' || !key.isEmpty())) {
                key.append(letter);
                hasDigit |= Character.isDigit(letter);
            }
        }
        // Words such as "SEM GTIN" stand where there is no barcode, and must match nothing.
        return hasDigit ? key.toString() : "";
    }

    private static boolean isPlainNumber(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < (i == 0 ? '1' : '0') || text.charAt(i) > '9') {
                return false;
            }
        }
        return true;
    }
}
