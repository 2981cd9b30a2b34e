package app.lote.model.source;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.remote.price.Presets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressKeysTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "/services/T01AB/B02CD/qWeRtYuIoPaSdFgH",
                "/hooks/catch/1234567/bqxmzpt/",
                "/lote?key=sesame",
                "?senha=abc",
                "/0b7e2a51-93c4-4d0e-8f6a-2c1d5e7f9a30",
                "/qzvkwmxhtrbnpldsgfjcyaoe",
                "/in/k3x9pq"
            })
    void aWebhookWithAKeyKeepsOnlyItsHost(String rest) {
        assertThat(AddressKeys.replaceInWebhook("https://a.test:8443" + rest, key -> "#"))
                .isEqualTo("https://a.test:8443/#");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "/hooks/lote", "/api/v2/importDone?shop=loja-2&year=2027", "/wp-json/my_plugin/notifications"
            })
    void aWebhookOfPlainWordsStays(String rest) {
        assertThat(AddressKeys.replaceInWebhook("https://a1b2c3.test" + rest, key -> "#"))
                .isEqualTo("https://a1b2c3.test" + rest);
    }

    @ParameterizedTest
    @CsvSource({
        "https://a.test/k3x9pq2m/prices/{sku}, https://a.test/#/prices/{sku}",
        "https://a.test/p?t=9f86d081884c7d65&sku={sku}, https://a.test/p?t=#&sku={sku}",
        "https://a.test/v2/precos2027/{sku}?f=sku%2Cprice, https://a.test/v2/precos2027/{sku}?f=sku%2Cprice"
    })
    void aSourceLosesOnlyItsKeys(String url, String expected) {
        assertThat(AddressKeys.replaceIn(PriceSource.ofUrl(url), key -> "#").url())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "woocommerce, shop.test",
        "woocommerce-store, shop.test",
        "shopify, a.myshopify.com",
        "magento, shop.test",
        "bigcommerce, k3x9pq2m7z",
        "nuvemshop, 4812345"
    })
    void aPresetHasNoKeyInItsAddress(String preset, String address) {
        assertThat(AddressKeys.in(Presets.source(preset, "a", address))).isEmpty();
    }

    @Test
    void aSourceWithNoNameIsShownWithoutItsKey() {
        assertThat(PriceSource.ofUrl("https://a.test/k3x9pq2m/{sku}").label()).isEqualTo("https://a.test/…/{sku}");
    }
}
