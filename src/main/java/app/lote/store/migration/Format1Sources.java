package app.lote.store.migration;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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

    /** Changes the tree in place, and returns it. */
    static JsonObject upgrade(JsonObject source) {
        String url = source.get("url").getAsString();
        JsonTrees.addMissing(source, "{\"allowHttp\": false}");
        if (url.contains(WOOCOMMERCE)) {
            replacePrice(source, "price", "regular_price", "_fields");
        } else if (url.contains(WOOCOMMERCE_STORE)) {
            source.asMap()
                    .replace("price", new JsonPrimitive("/prices/price"), new JsonPrimitive("/prices/regular_price"));
        } else if (url.contains(BIGCOMMERCE)) {
            replacePrice(source, "calculated_price", "price", "include_fields");
        } else if (NUVEMSHOP.matcher(url).find()) {
            addAuthorization(source.getAsJsonArray("headers").asList());
        } else if (url.contains(TINY)) {
            source.addProperty("url", url.contains("&situacao=") ? url : url + "&situacao=A");
            source.asMap().replace("rate", new JsonPrimitive(1.0), new JsonPrimitive(0.5));
        } else if (needsSecret(source) && url.matches("(?is)http:.*") && !url.contains(MAGENTO)) {
            // 0.1.0 sent any secret over plain HTTP. That goes on for the user's own services, but not for a preset.
            source.addProperty("allowHttp", true);
        }
        return source;
    }

    private static boolean needsSecret(JsonObject source) {
        return source.get("basic").getAsBoolean()
                || Stream.of("url", "body", "headers")
                        .anyMatch(name -> String.valueOf(source.get(name)).contains("{secret}"));
    }

    /** Reads another member of an item, and asks for it in the parameter that lists the members wanted. */
    private static void replacePrice(JsonObject source, String old, String regular, String parameter) {
        if (source.get("price").getAsString().equals("/" + old)) {
            String listed = "(&" + parameter + "=(?:[^&]*,)?)" + old + "(?=[,&]|$)";
            source.addProperty("url", source.get("url").getAsString().replaceFirst(listed, "$1" + regular));
            source.addProperty("price", "/" + regular);
        }
    }

    private static void addAuthorization(List<JsonElement> headers) {
        int old = headers.indexOf(new JsonPrimitive("Authentication: bearer {secret}"));
        if (old >= 0
                && headers.stream().noneMatch(header -> header.getAsString().matches("(?is)authorization *:.*"))) {
            headers.add(old + 1, new JsonPrimitive("Authorization: Bearer {secret}"));
        }
    }
}
