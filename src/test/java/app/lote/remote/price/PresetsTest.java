package app.lote.remote.price;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.source.Preset;
import app.lote.text.Texts;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresetsTest {
    @ParameterizedTest
    @CsvSource({
        "woocommerce, shop.example, https://shop.example/wp-json/wc/v3/products?",
        "woocommerce, ' https://shop.example/ ', https://shop.example/wp-json/",
        "woocommerce, shop.example/loja/wp-admin/admin.php?page=wc-settings, https://shop.example/loja/wp-json/wc/v3/",
        "woocommerce-store, http://shop.example:8080/wp-json/wc/v3, http://shop.example:8080/wp-json/wc/store/",
        "magento, shop.example/admin_1x2y/dashboard/, https://shop.example/rest/V1/",
        "magento, shop.example/restaurant, https://shop.example/restaurant/rest/V1/",
        "bigcommerce, abc123, https://api.bigcommerce.com/stores/abc123/v3/catalog/",
        "bigcommerce, store-abc123.mybigcommerce.com/manage, https://api.bigcommerce.com/stores/abc123/v3/catalog/",
        "bigcommerce, https://api.bigcommerce.com/stores/abc123/v3/, https://api.bigcommerce.com/stores/abc123/v3/catalog/",
        "nuvemshop, 123456, https://api.nuvemshop.com.br/2025-03/123456/products/",
        "nuvemshop, api.tiendanube.com/v1/123456/, https://api.tiendanube.com/2025-03/123456/products/",
        "tiny, '', https://api.tiny.com.br/api2/produtos"
    })
    void takesAnAddressAsItIsPasted(String key, String pasted, String url) {
        assertThat(Presets.source(key, "shop", pasted).url()).startsWith(url);
    }

    @ParameterizedTest
    @CsvSource({
        "woocommerce,''",
        "magento,my shop",
        "bigcommerce,shop.example",
        "nuvemshop,shop.example",
        "tiny,shop.example"
    })
    void saysWhatToEnterInsteadOfGuessing(String key, String pasted) {
        assertThatThrownBy(() -> Presets.source(key, "shop", pasted)).hasMessageContaining("What to enter");
    }

    @Test
    void anUnknownPresetNamesTheOthers() {
        assertThatThrownBy(() -> Presets.source("other", "shop", "")).hasMessageContaining("magento");
    }

    @Test
    void eachSaysWhatItNeedsInBothLanguages() {
        assertThat(Presets.all())
                .filteredOn(preset -> !preset.needsSecret())
                .map(Preset::key)
                .containsExactly("woocommerce-store");
        assertThat(Presets.all())
                .filteredOn(preset -> !preset.needsAddress())
                .map(Preset::key)
                .containsExactly("tiny");
        assertThat(Presets.all().stream().flatMap(preset -> Stream.of(preset.addressHint(), preset.keyHint())))
                .noneMatch(hint -> Texts.english()
                        .get(hint)
                        .equals(Texts.forWindow(Texts.PORTUGUESE).get(hint)));
    }
}
