package app.lote.model.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductMatcher;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which product a row of a supplier's list is for, and whether a person has to confirm that. */
public final class MatchRule {
    private final Products products;
    private final SkuPattern pattern;
    private final boolean byBarcode;
    private final boolean adds;

    /** The catalog and the list, as matching asks them. Products are given by their numbers, and only those that exist. */
    public interface Products {
        /** 0 if there is none. */
        int withSku(String sku);

        /** Those with any of the barcodes in that cell. */
        int[] withBarcode(@Nullable String barcode);

        /** Whether it is the only one with that barcode. */
        boolean hasBarcodeAlone(int product, @Nullable String barcode);

        boolean hasOtherBarcode(int product, @Nullable String barcode);

        boolean exists(int product);

        boolean hasSku(int product, String sku);

        Product get(int product);

        /** The SKUs of its variants, if it is their parent. */
        List<String> variantsOf(int product);

        /** This supplier's offers that are tied to it, as they are listed. */
        List<Product> offersFor(int product);

        /** Whether any row of the list has that code, be it a later one. */
        boolean isListed(String code);
    }

    public MatchRule(SupplierRules rules, Products products) {
        this.products = products;
        this.pattern = rules.skus();
        this.byBarcode = rules.match() == SupplierRules.Match.BARCODE;
        this.adds = rules.newRows() == SupplierRules.NewRows.ADD;
    }

    /** The SKU that the shop has, or would have, for that code. */
    public String skuOf(String code) {
        return pattern.skuOf(code);
    }

    /** {@code offer} is what is stored under the row's code. */
    public RowMatch match(Product row, ProductState offer) {
        if (OfferTerm.UNTIED.of(offer) != null) {
            return RowMatch.NOTHING;
        }
        if (OfferTerm.TIE.of(offer) instanceof Value.Tie tie && products.exists(tie.product())) {
            RowMatch moved = hasNewBarcode(row, offer) ? whereMoved(row, offer.product(), tie.product()) : null;
            return moved != null ? moved : keeping(row, offer, tie);
        }
        if (OfferTerm.DOUBTED.of(offer) instanceof Value.Tie doubted
                && isStillDoubtful(row, offer, doubted.product())) {
            return doubt(doubted.product(), "supplier.held.tie-open", row);
        }
        int[] found = byBarcode ? products.withBarcode(row.barcode()) : new int[0];
        if (found.length > 1) {
            return RowMatch.refused(Message.of(
                    "supplier.row.shared-barcode",
                    requireNonNull(row.barcode()),
                    products.get(found[0]).sku(),
                    products.get(found[1]).sku()));
        }
        return found.length == 1 ? byBarcode(row, found[0]) : byCode(row, offer);
    }

    /** What an offer's texts add to its product: only those that the product lacks. A supplier never renames one. */
    public static Map<FieldKey, @Nullable Value> textsFor(Product product, Product offer) {
        Map<FieldKey, @Nullable Value> texts = new LinkedHashMap<>();
        for (FieldKey key : FieldKey.VALUES) {
            Field field = requireNonNull(key.field());
            if (product.get(field) == null && offer.get(field) instanceof String listed) {
                String text = field == Field.BARCODE ? Barcodes.firstIn(listed) : listed;
                if (text != null) {
                    texts.put(key, new Value.Text(text));
                }
            }
        }
        return texts;
    }

    /** A tie outlives a blank barcode, and one that it was made with. */
    private RowMatch keeping(Product row, ProductState offer, Value.Tie tie) {
        int product = tie.product();
        boolean byCode = (!byBarcode || adds) && products.hasSku(product, pattern.skuOf(row.sku()));
        boolean found = (byCode && !products.hasOtherBarcode(product, barcodeOf(row, offer)))
                || (byBarcode && products.hasBarcodeAlone(product, row.barcode()));
        boolean vouched = found && tie.variants().isEmpty();
        return byCode ? withVariants(row, tie, vouched) : RowMatch.of(product, vouched);
    }

    /**
     * Null if the tie holds under the row's new barcode. Makers give a product a new one now and then, so that alone is
     * no cause for doubt while the name stays. Where there are no names, it is for a tie that rests on the code.
     */
    private @Nullable RowMatch whereMoved(Product row, Product before, int tied) {
        if (Barcodes.agree(row.barcode(), products.get(tied).barcode())) {
            return null;
        }
        int[] others = products.withBarcode(row.barcode());
        if (others.length > 0) {
            return doubt(
                    others[0],
                    "supplier.held.tie-moved",
                    row,
                    products.get(tied).sku());
        }
        String name = row.name();
        String formerName = before.name();
        boolean renamed = (name == null || formerName == null)
                ? !byBarcode
                : !ProductMatcher.plain(name).equals(ProductMatcher.plain(formerName));
        return renamed && products.hasOtherBarcode(tied, row.barcode()) ? clash(tied, row, row.barcode()) : null;
    }

    /** A doubt ends when the row has another barcode, or when both its code and its barcode are the product's. */
    private boolean isStillDoubtful(Product row, ProductState offer, int product) {
        return products.exists(product)
                && !hasNewBarcode(row, offer)
                && !(!byBarcode
                        && products.hasSku(product, pattern.skuOf(row.sku()))
                        && Barcodes.agree(
                                barcodeOf(row, offer), products.get(product).barcode()));
    }

    /** A unit and its case often share a barcode. Where the other code has left the list, this one takes its place. */
    private RowMatch byBarcode(Product row, int product) {
        for (Product other : products.offersFor(product)) {
            if (Barcodes.agree(other.barcode(), row.barcode()) && products.isListed(other.sku())) {
                return doubt(product, "supplier.held.tie-shared", row, other.sku());
            }
        }
        return RowMatch.of(product, true);
    }

    private RowMatch byCode(Product row, ProductState offer) {
        String sku = pattern.skuOf(row.sku());
        int namesake = byBarcode && !adds ? 0 : products.withSku(sku);
        if (namesake == 0) {
            return adds && OfferTerm.IGNORED.of(offer) == null ? RowMatch.NEW : RowMatch.NOTHING;
        }
        if (byBarcode) {
            return RowMatch.refused(Message.of("supplier.row.code-taken", sku));
        }
        String barcode = barcodeOf(row, offer);
        return products.hasOtherBarcode(namesake, barcode)
                ? clash(namesake, row, barcode)
                : withVariants(row, new Value.Tie(namesake), true);
    }

    /** A parent is not sold itself, so its cost is of use only to those of its variants that have no row of their own. */
    private RowMatch withVariants(Product row, Value.Tie tie, boolean vouched) {
        List<String> skus = row.price() == null ? List.of() : products.variantsOf(tie.product());
        List<Integer> open = skus.isEmpty()
                ? List.of()
                : skus.stream()
                        .filter(this::hasNoRow)
                        .map(products::withSku)
                        .filter(variant ->
                                variant != 0 && products.offersFor(variant).isEmpty())
                        .toList();
        if (open.isEmpty()) {
            return RowMatch.of(tie.product(), vouched);
        }
        Value.Tie all = new Value.Tie(
                tie.product(),
                Stream.concat(tie.variants().stream(), open.stream()).distinct().toList());
        Message why = Message.of(
                "supplier.held.tie-variants",
                describe(row),
                open.size(),
                products.get(open.get(0)).sku());
        return new RowMatch(tie.product(), vouched, false, null, new RowMatch.Doubt(all, why));
    }

    private boolean hasNoRow(String sku) {
        String code = pattern.codeOf(sku);
        return code == null || !products.isListed(code);
    }

    private RowMatch clash(int product, Product row, @Nullable String barcode) {
        return doubt(
                product,
                "supplier.held.tie-clash",
                row,
                requireNonNull(barcode),
                requireNonNull(products.get(product).barcode()));
    }

    /** The reason is given the row, the product, and then the details. */
    private RowMatch doubt(int product, String reason, Product row, String... details) {
        Stream<Object> arguments =
                Stream.concat(Stream.of(describe(row), describe(products.get(product))), Stream.of(details));
        return RowMatch.doubted(product, Message.of(reason, arguments.toArray()));
    }

    private static String describe(Product product) {
        return product.name() == null ? product.sku() : product.sku() + " (" + product.name() + ")";
    }

    private static boolean hasNewBarcode(Product row, ProductState offer) {
        String barcode = row.barcode();
        String before = offer.product().barcode();
        return barcode != null
                && !barcode.equals(before)
                && !Barcodes.in(barcode).isEmpty()
                && !Barcodes.agree(barcode, before);
    }

    /** A blank cell, or a placeholder, leaves the offer's barcode as it was. */
    private static @Nullable String barcodeOf(Product row, ProductState offer) {
        return !Barcodes.in(row.barcode()).isEmpty()
                ? row.barcode()
                : offer.product().barcode();
    }
}
