package app.lote.store.shop;

import app.lote.model.shop.ProductField;
import app.lote.model.shop.ShopField;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import org.roaringbitmap.RoaringBitmap;

/** A set of products' fields, kept as one bitmap of product numbers for each field. */
public final class FieldSet {
    private final Map<ShopField, RoaringBitmap> products = new EnumMap<>(ShopField.class);

    public static FieldSet of(Collection<ProductField> members) {
        FieldSet set = new FieldSet();
        members.forEach(set::add);
        return set;
    }

    public void add(ProductField member) {
        productsWith(member.field()).add(member.product());
    }

    /** Returns whether it was there. */
    public boolean remove(ProductField member) {
        return productsWith(member.field()).checkedRemove(member.product());
    }

    public boolean contains(ProductField member) {
        return productsWith(member.field()).contains(member.product());
    }

    public int size() {
        return products.values().stream()
                .mapToInt(RoaringBitmap::getCardinality)
                .sum();
    }

    /** Changing the result changes this set. */
    RoaringBitmap productsWith(ShopField field) {
        return products.computeIfAbsent(field, any -> new RoaringBitmap());
    }

    /** The numbers of the products for which the two sets differ. */
    public RoaringBitmap differenceTo(FieldSet other) {
        RoaringBitmap numbers = new RoaringBitmap();
        ShopField.ALL.forEach(field -> numbers.or(RoaringBitmap.xor(productsWith(field), other.productsWith(field))));
        return numbers;
    }
}
