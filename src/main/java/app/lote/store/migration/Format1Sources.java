package app.lote.store.migration;

import app.lote.model.source.PriceSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Upgrades a price source that version 0.1.0 stored. That version copied a preset's texts into the source and kept no
 * preset's name, so the preset is recognised by its address. The texts here are 0.1.0's, and must not follow later
 * changes to the presets. Only a value that is still the preset's own is replaced.
 */
final class Format1Sources {
    private static final String WOOCOMMERCE = "/wp-json/wc/v3/products?sku={skus}&per_page=";
    private static final String WOOCOMMERCE_STORE = "/wp-json/wc/store/v1/products?sku={skus}&per_page=";
    private static final String MAGENTO = "/rest/V1/products/base-prices-information";
    private static final String BIGCOMMERCE = "/v3/catalog/products?sku:in={skus}&limit=";
    private static final Pattern NUVEMSHOP = Pattern.compile("/2025-03/[0-9]+/products/sku/\\{sku}");
    private static final String TINY = "/api2/produtos.pesquisa.php?token={secret}&pesquisa={sku}";

    private Format1Sources() {}

    static PriceSource upgrade(PriceSource stored) {
        String url = stored.url();
        if (url.contains(WOOCOMMERCE)) {
            return withPrice(stored, "price", "regular_price", "_fields");
        }
        if (url.contains(WOOCOMMERCE_STORE)) {
            return stored.price().equals("/prices/price")
                    ? stored.toBuilder().price("/prices/regular_price").build()
                    : stored;
        }
        if (url.contains(BIGCOMMERCE)) {
            return withPrice(stored, "calculated_price", "price", "include_fields");
        }
        if (NUVEMSHOP.matcher(url).find()) {
            return withAuthorization(stored);
        }
        if (url.contains(TINY)) {
            return stored.toBuilder()
                    .url(url.contains("&situacao=") ? url : url + "&situacao=A")
                    .rate(Objects.equals(stored.rate(), 1.0) ? Double.valueOf(0.5) : stored.rate())
                    .build();
        }
        // 0.1.0 sent any secret over plain HTTP. That goes on for the user's own services, but not for a preset.
        boolean sendsSecretInPlain = stored.needsSecret() && url.matches("(?is)http:.*");
        return sendsSecretInPlain && !url.contains(MAGENTO)
                ? stored.toBuilder().allowHttp(true).build()
                : stored;
    }

    /** Reads another member of an item, and asks for it in the parameter that lists the members wanted. */
    private static PriceSource withPrice(PriceSource stored, String old, String regular, String parameter) {
        if (!stored.price().equals("/" + old)) {
            return stored;
        }
        return stored.toBuilder()
                .url(stored.url().replaceFirst("(&" + parameter + "=(?:[^&]*,)?)" + old + "(?=[,&]|$)", "$1" + regular))
                .price("/" + regular)
                .build();
    }

    private static PriceSource withAuthorization(PriceSource stored) {
        List<String> headers = new ArrayList<>(stored.headers());
        int old = headers.indexOf("Authentication: bearer {secret}");
        if (old >= 0 && headers.stream().noneMatch(header -> header.matches("(?is)authorization *:.*"))) {
            headers.add(old + 1, "Authorization: Bearer {secret}");
        }
        return stored.toBuilder().headers(headers).build();
    }
}
