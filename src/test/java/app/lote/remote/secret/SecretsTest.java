package app.lote.remote.secret;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.source.PriceSource;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.testing.SourceBuilder;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    private final SourceBuilder shop = new SourceBuilder().name("shop").url("https://shop.invalid/{sku}?key={secret}");

    private Secrets secrets;

    @BeforeEach
    void open(@TempDir Path folder) {
        secrets = new Secrets(folder, false, Keychain.NONE);
    }

    @Test
    void withNoKeychainASecretIsKeptOnlyInMemory() {
        assertThat(secrets.save(Secrets.keyOf(shop.build()), "s3cret")).isFalse();
        assertThat(secrets.secretOf(shop.build(), Map.of())).isEqualTo("s3cret");

        secrets.remove(Secrets.keyOf(shop.build()));

        assertThatThrownBy(() -> secrets.secretOf(shop.build(), Map.of())).hasMessageContaining("--secret-stdin");
    }

    @Test
    void aNamedVariableIsTheOnlyPlaceLookedIn() {
        secrets.save(Secrets.keyOf(shop.build()), "old");
        PriceSource source = shop.secretEnv("SHOP_TOKEN").build();

        assertThat(secrets.secretOf(source, Map.of("SHOP_TOKEN", "new\n"))).isEqualTo("new");
        assertThatThrownBy(() -> secrets.secretOf(source, Map.of()))
                .isInstanceOfSatisfying(
                        Failure.class, failure -> assertThat(failure.reason()).isEqualTo(Reason.UNAUTHORIZED))
                .hasMessageContaining("SHOP_TOKEN");
    }

    @Test
    void aSourceThatSendsNoSecretGetsNone() {
        secrets.save(Secrets.keyOf(shop.build()), "s3cret");

        assertThat(secrets.secretOf(shop.url("https://shop.invalid/{sku}").build(), Map.of()))
                .isNull();
    }

    @Test
    void aSecretThatWouldBreakAHeaderIsRefusedWithoutBeingShown() {
        assertThatThrownBy(() -> secrets.save(Secrets.keyOf(shop.build()), "s3cret\r\nX: y"))
                .hasMessageContaining("line break")
                .hasMessageNotContaining("s3cret");
        assertThatThrownBy(() -> secrets.secretOf(shop.secretEnv("T").build(), Map.of("T", "s3cret\nX")))
                .hasMessageContaining("line break");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "me:pa/ss+wörd",
                "me%3apa%2Fss%2Bw%C3%B6rd",
                "pa\\/ss+w\\u00f6rd",
                "pa&#47;ss+wörd",
                "bWU6cGEvc3Mrd8O2cmQ"
            })
    void aSecretIsMaskedHoweverItIsEchoed(String echo) {
        assertThat(new SecretMask("me:pa/ss+wörd").hide("<" + echo + ">")).isEqualTo("<••••>");
    }

    @Test
    void aLongTokenIsMaskedBeforeTheTextIsCut() {
        String token = IntStream.range(0, 1500).mapToObj(Integer::toString).collect(Collectors.joining("."));

        assertThat(new SecretMask(token).quote("bad " + token + "!")).isEqualTo("bad ••••!");
    }

    @Test
    void aSecretDoesNotFollowItsNameToAnotherHost() {
        secrets.save(Secrets.keyOf(shop.build()), "s3cret");
        PriceSource elsewhere =
                shop.url("https://other.invalid/{sku}?key={secret}").build();

        assertThatThrownBy(() -> secrets.secretOf(elsewhere, Map.of())).hasMessageContaining("--secret-stdin");
    }
}
