package app.lote.store.shop;

import org.roaringbitmap.RoaringBitmap;

/**
 * What Lote remembers from reading a shop.
 *
 * @param addsTax whether its pages show each price with tax added
 * @param unsendable what the shop cannot take, such as the fields of products that it lacks
 * @param listed what a publish has listed as skipped
 * @param sellingAtZero the products that it would go on selling with a stock of 0, unless Lote marks them out of stock
 */
public record ShopNotes(
        int decimals,
        boolean addsTax,
        FieldSet unsendable,
        FieldSet listed,
        RoaringBitmap sellingAtZero,
        NeedlessRestocks needless) {
    /**
     * The products whose restock would have sent nothing, since the shop had their stock.
     *
     * @param upToJob the latest list that had stated a restock by then
     */
    public record NeedlessRestocks(long upToJob, RoaringBitmap products) {}

    static ShopNotes beforeAnyReading() {
        return new ShopNotes(
                2,
                false,
                new FieldSet(),
                new FieldSet(),
                new RoaringBitmap(),
                new NeedlessRestocks(0, new RoaringBitmap()));
    }

    ShopNotes addingTax(boolean adds) {
        return new ShopNotes(decimals, adds, unsendable, listed, sellingAtZero, needless);
    }
}
