package app.lote.remote.connector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.shop.Shop;
import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopKind;
import app.lote.remote.secret.Keychain;
import app.lote.remote.secret.Secrets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShopCredentialsTest {
    @TempDir
    private Path folder;

    @Test
    void findsAKeyUnderTheNameThatEarlierVersionsGaveIt() {
        Secrets secrets = secrets();
        secrets.save("loja at https://shop.example:8443", "ck_1:cs_2");

        assertThat(credentials(secrets, "https://Shop.example:8443/store", null).read(Map.of()))
                .isEqualTo("ck_1:cs_2");
    }

    @Test
    void aRenewedTokenReplacesTheSavedOne() {
        ShopCredentials credentials = credentials(secrets(), "https://shop.example", null);
        credentials.save("first");

        credentials.save("renewed");

        assertThat(credentials.read(Map.of())).isEqualTo("renewed");
    }

    @Test
    void aKeyNeverFollowsTheNameToAnotherHost() {
        Secrets secrets = secrets();
        credentials(secrets, "https://shop.example", null).save("first");

        assertThatThrownBy(() ->
                        credentials(secrets, "https://other.example", null).read(Map.of()))
                .hasMessageContaining("no key");
    }

    @Test
    void aVariableIsNotWritable() {
        ShopCredentials credentials = credentials(secrets(), "https://shop.example", "KEY");

        assertThat(credentials.save("renewed")).isFalse();
        assertThat(credentials.read(Map.of("KEY", "given"))).isEqualTo("given");
    }

    private Secrets secrets() {
        return new Secrets(folder, false, Keychain.NONE);
    }

    private static ShopCredentials credentials(Secrets secrets, String address, String variable) {
        return new ShopCredentials(
                secrets,
                new Shop(
                        1,
                        "loja",
                        new ShopConnection(ShopKind.WOOCOMMERCE, address, null),
                        new CatalogRef(1, "main"),
                        variable));
    }
}
