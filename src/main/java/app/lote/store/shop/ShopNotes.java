package app.lote.store.shop;

import org.roaringbitmap.RoaringBitmap;

/**
 * What Lote remembers from reading a shop.
 *
 * @param unsendable the slots that the shop cannot take, such as those of products that it lacks
 * @param listed the slots that a publish has listed as skipped
 */
public record ShopNotes(int decimals, RoaringBitmap unsendable, RoaringBitmap listed) {}
