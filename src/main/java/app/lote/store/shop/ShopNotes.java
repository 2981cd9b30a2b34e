package app.lote.store.shop;

import org.roaringbitmap.RoaringBitmap;

/**
 * What Lote remembers from reading a shop.
 *
 * @param unsendable what the shop cannot take, such as the fields of products that it lacks
 * @param listed what a publish has listed as skipped
 * @param sellingAtZero the products that it would go on selling with a stock of 0, unless Lote marks them out of stock
 */
public record ShopNotes(int decimals, FieldSet unsendable, FieldSet listed, RoaringBitmap sellingAtZero) {
    static ShopNotes beforeAnyReading() {
        return new ShopNotes(2, new FieldSet(), new FieldSet(), new RoaringBitmap());
    }
}
