package app.lote.store.migration;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.source.PriceSource;
import app.lote.remote.price.Presets;
import app.lote.store.db.StoredJson;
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
                Arguments.of(woo, woo.toBuilder().url(WOO).price("/price")),
                Arguments.of(store, store.toBuilder().price("/prices/price")),
                Arguments.of(magento, magento.toBuilder()),
                Arguments.of(
                        big,
                        big.toBuilder()
                                .url(
                                        "https://shop.invalid/stores/x1/v3/catalog/products?sku:in={skus}&limit=250&include_fields=sku,calculated_price")
                                .price("/calculated_price")),
                Arguments.of(nuvem, nuvem.toBuilder().headers(List.of("Authentication: bearer {secret}"))),
                Arguments.of(
                        tiny,
                        tiny.toBuilder()
                                .url(
                                        "https://shop.invalid/api2/produtos.pesquisa.php?token={secret}&pesquisa={sku}&formato=json")
                                .rate(1.0)));
    }

    @ParameterizedTest
    @MethodSource("presets")
    void whatWasSavedFromAPresetTakesItsMendedForm(PriceSource mended, PriceSource.Builder stored) {
        assertThat(upgrade(stored.build())).isEqualTo(mended);
        assertThat(upgrade(mended)).isEqualTo(mended);
    }

    @ParameterizedTest
    @MethodSource("presets")
    void theUsersOwnChangesStay(PriceSource mended, PriceSource.Builder stored) {
        assertThat(upgrade(customised(stored.build()))).isEqualTo(customised(mended));
    }

    @Test
    void aPriceThatTheUserChoseStays() {
        PriceSource stored = PriceSource.builder()
                .url(WOO + ",sale_price")
                .price("/sale_price")
                .build();

        assertThat(upgrade(stored)).isEqualTo(stored);
    }

    @Test
    void onlyTheUsersOwnServiceGoesOnSendingItsSecretOverHttp() {
        PriceSource.Builder stored = PriceSource.builder().basic(true);

        assertThat(Stream.of(
                        "http://erp.invalid/{sku}",
                        "https://erp.invalid/{sku}",
                        WOO.replace("https:", "http:"),
                        "http://shop.invalid/rest/V1/products/base-prices-information"))
                .map(url -> upgrade(stored.url(url).build()).allowHttp())
                .containsExactly(true, false, false, false);
    }

    private static PriceSource upgrade(PriceSource stored) {
        JsonObject upgraded = Format1Sources.upgrade(JsonTrees.object(StoredJson.write(stored)));
        return StoredJson.read(upgraded.toString(), PriceSource.class);
    }

    private static PriceSource customised(PriceSource source) {
        return source.toBuilder()
                .url(source.url().replace("shop.invalid", "shop.invalid:8443"))
                .headers(Stream.concat(source.headers().stream(), Stream.of("X-Store: 2"))
                        .toList())
                .secretEnv("SHOP_KEY")
                .lookups(7)
                .rate(1.5)
                .build();
    }
}
