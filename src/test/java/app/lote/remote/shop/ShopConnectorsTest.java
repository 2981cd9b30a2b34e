package app.lote.remote.shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopKind;
import app.lote.text.Texts;
import java.time.Clock;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShopConnectorsTest {
    @ParameterizedTest
    @CsvSource({
        "WOOCOMMERCE, ' shop.example/ ', https://shop.example",
        "WOOCOMMERCE, shop.example/loja/wp-admin/admin.php?page=wc-settings, https://shop.example/loja",
        "WOOCOMMERCE, http://localhost:8080/wp-json/wc/v3, http://localhost:8080",
        "SHOPIFY, my-shop, https://my-shop.myshopify.com",
        "SHOPIFY, http://my-shop.myshopify.com/admin/products, https://my-shop.myshopify.com",
        "SHOPIFY, https://admin.shopify.com/store/my-shop/products?x=1, https://my-shop.myshopify.com",
        "SHOPIFY, http://127.0.0.1:9000, http://127.0.0.1:9000",
        "NUVEMSHOP, 4711, https://api.nuvemshop.com.br/2025-03/4711",
        "NUVEMSHOP, api.tiendanube.com/v1/4711/products, https://api.tiendanube.com/2025-03/4711"
    })
    void takesAnAddressAsItIsPasted(ShopKind kind, String pasted, String address) {
        assertThat(ShopConnectors.connection(kind, pasted, null).address()).isEqualTo(address);
        assertThat(ShopConnectors.connection(kind, address, null).address()).isEqualTo(address);
    }

    @ParameterizedTest
    @CsvSource({
        "WOOCOMMERCE, '', What to enter",
        "WOOCOMMERCE, https://me:hunter2@shop.example, What to enter",
        "WOOCOMMERCE, http://shop.example, HTTPS only",
        "SHOPIFY, shop.example, myshopify.com",
        "SHOPIFY, my-shop.myshopify.com.example, myshopify.com",
        "NUVEMSHOP, shop.example, number",
        "NUVEMSHOP, http://shop.example/v1/4711, HTTPS only"
    })
    void saysWhatIsWrongWithAnAddress(ShopKind kind, String pasted, String advice) {
        assertThatThrownBy(() -> ShopConnectors.connection(kind, pasted, null))
                .hasMessageContaining(advice)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aStoredAddressWithoutHttpsIsNotOpened() {
        ShopConnection stored = new ShopConnection(ShopKind.WOOCOMMERCE, "http://shop.example", null);

        assertThatThrownBy(() -> ShopConnectors.open(stored, "ck_1:cs_2", Clock.systemUTC()))
                .hasMessageContaining("HTTPS only");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ck_only", "ck_only cs_2", "ck_only:cs_…"})
    void aKeyOfTheWrongShapeIsExplainedWithoutBeingShown(String key) {
        ShopConnection connection = ShopConnectors.connection(ShopKind.WOOCOMMERCE, "shop.example", null);

        assertThatThrownBy(() -> ShopConnectors.open(connection, key, Clock.systemUTC()))
                .hasMessageContaining("What to enter")
                .hasMessageNotContaining("ck_only");
    }

    @ParameterizedTest
    @EnumSource
    void eachKindSaysWhatToEnterInBothLanguages(ShopKind kind) {
        assertThat(Stream.of(kind.addressHint(), kind.keyHint(), kind.keySteps()))
                .noneMatch(text -> Texts.english()
                        .get(text)
                        .equals(Texts.forWindow(Texts.PORTUGUESE).get(text)));
    }
}
