package app.lote.remote.price;

import app.lote.model.source.PriceSource;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * The vendor's API that a source asks, for the quirks that a source's fields cannot describe. It is told from the
 * address, so it also holds for a source that was edited or written by hand.
 */
enum VendorApi {
    WOOCOMMERCE("/wp-json/wc/v3/products\\?"),
    WOOCOMMERCE_STORE("/wp-json/wc/store/v1/products\\?"),
    SHOPIFY("/admin/api/20\\d\\d-\\d\\d/graphql\\.json"),
    MAGENTO("/V1/products/base-prices-information"),
    BIGCOMMERCE("/v3/catalog/products\\?"),
    NUVEMSHOP("/(v1|20\\d\\d-\\d\\d)/\\d+/products/sku/"),
    TINY("/api2/produtos\\.pesquisa\\.php"),
    /** Last, since it matches every address. */
    OTHER("");

    private final Pattern path;

    VendorApi(String path) {
        this.path = Pattern.compile(path);
    }

    static VendorApi of(PriceSource source) {
        return Arrays.stream(values())
                .filter(api -> api.path.matcher(source.url()).find())
                // A query that was written by hand has a filter and a reply of its own.
                .filter(api -> api != SHOPIFY || source.sends("query PricesBySku"))
                .findFirst()
                .orElseThrow();
    }

    /** The others leave an unknown SKU out of a list, so their 404 is about the address. */
    boolean says404ForUnknownSku() {
        return this == NUVEMSHOP || this == OTHER;
    }

    boolean isWordPress() {
        return this == WOOCOMMERCE || this == WOOCOMMERCE_STORE;
    }

    /** Where a 429 gives its wait in milliseconds. Elsewhere, Nuvemshop's name may mean seconds or a date. */
    String resetHeader() {
        return this == NUVEMSHOP ? "X-Rate-Limit-Reset" : "X-Rate-Limit-Time-Reset-Ms";
    }
}
