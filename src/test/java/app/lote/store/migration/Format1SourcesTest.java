package app.lote.store.migration;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.source.PriceSource;
import app.lote.remote.price.Presets;
import app.lote.store.db.StoredJson;
import app.lote.testing.SourceBuilder;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class Format1SourcesTest {
    private static final String WOO =
            "https://shop.invalid/wp-json/wc/v3/products?sku={skus}&per_page=100&_fields=sku,price";

    /** Today's form of each preset, and the same with the values that 0.1.0 had instead. */
    static Stream<Arguments> presets() {
        PriceSource woo = Presets.source("woocommerce", "a", "shop.invalid");
        PriceSource store = Presets.source("woocommerce-store", "a", "http://shop.invalid");
        PriceSource magento = Presets.source("magento", "a", "shop.invalid");
        PriceSource big = Presets.source("bigcommerce", "a", "shop.invalid/stores/x1/v3");
        PriceSource nuvem = Presets.source("nuvemshop", "a", "shop.invalid/v1/7");
        PriceSource tiny = Presets.source("tiny", "a", "shop.invalid/api2");
        return Stream.of(
                Arguments.of(woo, new SourceBuilder(woo).url(WOO).price("/price")),
                Arguments.of(store, new SourceBuilder(store).price("/prices/price")),
                Arguments.of(magento, new SourceBuilder(magento)),
                Arguments.of(
                        big,
                        new SourceBuilder(big)
                                .url(
                                        "https://shop.invalid/stores/x1/v3/catalog/products?sku:in={skus}&limit=250&include_fields=sku,calculated_price")
                                .price("/calculated_price")),
                Arguments.of(nuvem, new SourceBuilder(nuvem).headers(List.of("Authentication: bearer {secret}"))),
                Arguments.of(
                        tiny,
                        new SourceBuilder(tiny)
                                .url(
                                        "https://shop.invalid/api2/produtos.pesquisa.php?token={secret}&pesquisa={sku}&formato=json")
                                .rate(1.0)));
    }

    @ParameterizedTest
    @MethodSource("presets")
    void whatWasSavedFromAPresetTakesItsMendedForm(PriceSource mended, SourceBuilder stored) {
        assertThat(upgrade(stored.build())).isEqualTo(mended);
        assertThat(upgrade(mended)).isEqualTo(mended);
    }

    @ParameterizedTest
    @MethodSource("presets")
    void theUsersOwnChangesStay(PriceSource mended, SourceBuilder stored) {
        assertThat(upgrade(customised(stored.build()))).isEqualTo(customised(mended));
    }

    @Test
    void aPriceThatTheUserChoseStays() {
        PriceSource stored = new SourceBuilder()
                .url(WOO + ",sale_price")
                .price("/sale_price")
                .build();

        assertThat(upgrade(stored)).isEqualTo(stored);
    }

    @Test
    void onlyTheUsersOwnServiceGoesOnSendingItsSecretOverHttp() {
        SourceBuilder stored = new SourceBuilder().basic(true);

        assertThat(Stream.of(
                        "http://erp.invalid/{sku}",
                        "https://erp.invalid/{sku}",
                        WOO.replace("https:", "http:"),
                        "http://shop.invalid/rest/V1/products/base-prices-information"))
                .map(url -> upgrade(stored.url(url).build()).auth().allowHttp())
                .containsExactly(true, false, false, false);
    }

    private static PriceSource upgrade(PriceSource stored) {
        // Formats 1 and 2 kept all fields at the top level.
        List<String> groups = List.of("request", "auth", "reply", "load");
        JsonObject flat = JsonTrees.object(StoredJson.write(stored));
        groups.forEach(group -> flat.remove(group).getAsJsonObject().asMap().forEach(flat::add));
        return StoredJson.read(
                Format2Options.upgradeSource(Format1Sources.upgrade(flat)).toString(), PriceSource.class);
    }

    private static PriceSource customised(PriceSource source) {
        return new SourceBuilder(source)
                .url(source.url().replace("shop.invalid", "shop.invalid:8443"))
                .headers(Stream.concat(source.request().headers().stream(), Stream.of("X-Store: 2"))
                        .toList())
                .secretEnv("SHOP_KEY")
                .lookups(7)
                .rate(1.5)
                .build();
    }
}
