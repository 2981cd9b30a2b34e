package app.lote.testing.shop;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A plain product or a variant in a {@link MockShop}. A test sets its fields, as a sale or the shop's owner would. */
public final class MockItem {
    public final long id;

    /** Shared by the variants of one product. */
    public final long product;

    /** Null for a plain product. */
    public final @Nullable String option;

    public volatile String name;
    public volatile @Nullable String sku;
    public volatile @Nullable String barcode;

    /** The regular price. */
    public volatile BigDecimal price;

    /** WooCommerce and Nuvemshop then show no price. */
    public volatile boolean unpriced;

    public volatile @Nullable BigDecimal sale;

    /** What WooCommerce goes on charging after a save that broke off. */
    public volatile @Nullable BigDecimal stalePrice;

    /** WooCommerce's, in a shop that keeps a product once for each. */
    public volatile @Nullable String language;

    /** A WooCommerce variation that its parent does not name. */
    public volatile boolean draft;

    /** At the first location; null if it is not counted. */
    public volatile @Nullable Integer stock;

    /** At the second location, in a shop that has one; null if it is not stocked there. */
    public volatile @Nullable Integer secondStock;

    /** Only WooCommerce schedules a sale. */
    public volatile @Nullable Instant saleFrom;

    public volatile @Nullable Instant saleUntil;

    /** Whether the shop reports each write to it as a success, and stores nothing. */
    public volatile boolean ignoresWrites;

    /** WooCommerce's, for an item that is not counted. */
    public volatile String status = "instock";

    /** Whether it can be ordered with no stock. Nuvemshop has no such setting. */
    public volatile boolean backorders;

    /** Shopify's. */
    public volatile boolean archived;

    /** Whether it is made of other products: a bundle in Shopify, or a kit in Nuvemshop. */
    public volatile boolean bundle;

    /** What it costs in Shopify's price list "Europe", in euros. */
    public volatile @Nullable BigDecimal fixedPrice;

    /** Whether the shop answers each write to it with an error. */
    public volatile boolean refuses;

    MockItem(long id, long product, String name, @Nullable String option, BigDecimal price) {
        this.id = id;
        this.product = product;
        this.name = name;
        this.option = option;
        this.price = price;
    }

    public MockItem onSaleFor(String salePrice) {
        sale = new BigDecimal(salePrice);
        return this;
    }

    public MockItem between(String from, String until) {
        saleFrom = Instant.parse(from);
        saleUntil = Instant.parse(until);
        return this;
    }

    boolean isOnSale() {
        Instant now = Instant.now();
        return sale != null
                && !now.isBefore(requireNonNullElse(saleFrom, now))
                && !now.isAfter(requireNonNullElse(saleUntil, now));
    }
}
