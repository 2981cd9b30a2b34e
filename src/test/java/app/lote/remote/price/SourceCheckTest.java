package app.lote.remote.price;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.source.PriceSource;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.testing.SourceBuilder;
import com.google.gson.Gson;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceCheckTest {
    private static final String URL = "https://shop.invalid/prices/{sku}";

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of(at("shop.invalid/{sku}"), "not a web address"),
                Arguments.of(at("file:///{sku}"), "not a web address"),
                Arguments.of(at("https://shop.invalid:99999/{sku}"), "not a web address"),
                Arguments.of(at("https://shop.invalid/prices"), "{sku}"),
                Arguments.of(at("https://shop.invalid/#{sku}"), "never sent"),
                Arguments.of(at("https://{sku}.invalid/"), "host name"),
                Arguments.of(at("https://shop.invalid{secret}/{sku}"), "host name"),
                Arguments.of(at("https://me:hunter2@shop.invalid/{sku}"), "{secret}"),
                Arguments.of(at(URL + "?token=hunter2"), "{secret}"),
                Arguments.of(at(URL + "?a=1&apiKey=hunter2"), "{secret}"),
                Arguments.of(at(URL + "?consumer_secret=hunter2"), "{secret}"),
                Arguments.of(at(URL).headers(List.of("Authorization: Bearer hunter2")), "{secret}"),
                Arguments.of(at(URL).headers(List.of("X-API-KEY: hunter2")), "{secret}"),
                Arguments.of(at(URL).headers(List.of("X-Shop: Bearer hunter2")), "{secret}"),
                Arguments.of(at(URL).body("{\"password\":\"hunter2\"}"), "{secret}"),
                Arguments.of(at(URL).headers(List.of("Bearer hunter2")), "Name: value"),
                Arguments.of(at(URL).headers(List.of("A: b\r\nC: d")), "one line"),
                Arguments.of(at(URL).body("{skus:{skus}}"), "not valid JSON"),
                Arguments.of(at(URL).basic(true).secretEnv("hunter2-x"), "not its value"),
                Arguments.of(at(URL).secretEnv("TOKEN"), "never sends it"),
                Arguments.of(at(URL).price("price"), "JSON Pointer"),
                Arguments.of(at(URL).scale("100"), "2 for cents"),
                Arguments.of(at(URL).perRequest(5).sku("/sku"), "{skus}"),
                Arguments.of(at("https://shop.invalid/{skus}").perRequest(5), "--sku"),
                Arguments.of(at(URL).lookups(0), "from 1 to"),
                Arguments.of(at(URL).timeoutSeconds(0), "from 1 to"),
                Arguments.of(at(URL).rate(Double.NaN), "rate"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void saysWhatToMendWithoutRepeatingACredential(SourceBuilder source, String advice) {
        assertThatThrownBy(() -> SourceCheck.require(source.build()))
                .isInstanceOfSatisfying(
                        Failure.class, failure -> assertThat(failure.reason()).isEqualTo(Reason.INVALID))
                .hasMessageContaining(advice)
                .hasMessageNotContaining("hunter2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"?key={secret}", "?key={sku}", "?keyword=a&sort_key=price&author=b&monkey=c", "?token_type=a"})
    void namesThatOnlyLookLikeCredentialsPass(String query) {
        Assertions.assertThatNoException()
                .isThrownBy(() -> SourceCheck.require(at(URL + query).build()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://erp.invalid",
                "HTTP://erp.invalid",
                "http://localhost.invalid",
                "http://127.0.0.1.invalid",
                "http://127.0.0.999"
            })
    void aSecretGoesOverPlainHttpOnlyIfAllowed(String origin) {
        SourceBuilder source = at(origin + "/{sku}").headers(List.of("X-Key: {secret}"));

        assertThatThrownBy(() -> SourceCheck.require(source.build())).hasMessageContaining("--allow-http");
        assertThatThrownBy(() -> new PriceClient(source.build(), "s3cret", Clock.systemUTC()))
                .isInstanceOfSatisfying(
                        Failure.class, failure -> assertThat(failure.reason()).isEqualTo(Reason.BAD_SOURCE));
        Assertions.assertThatNoException()
                .isThrownBy(() -> SourceCheck.require(source.allowHttp(true).build()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://localhost:81/{sku}?k={secret}",
                "http://127.0.0.9/{sku}?k={secret}",
                "http://[::1]?s={sku}&k={secret}",
                "http://erp.invalid/{sku}"
            })
    void plainHttpNeedsNoLeaveOnThisComputerOrWithoutASecret(String url) {
        Assertions.assertThatNoException().isThrownBy(() -> SourceCheck.require(at(url).build()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"woocommerce", "magento"})
    void aPresetTakesNoKeyOverPlainHttp(String preset) {
        assertThatThrownBy(() -> Presets.source(preset, "shop", "http://shop.invalid"))
                .hasMessageContaining("HTTPS only")
                .hasMessageNotContaining("--allow-http");
    }

    @Test
    void aSourceSurvivesStorageAsJson() {
        PriceSource source = Presets.source("tiny", "erp", "");
        Gson json = new Gson();

        assertThat(json.fromJson(json.toJson(source), PriceSource.class))
                .isEqualTo(source)
                .isEqualTo(new SourceBuilder(source).build());
    }

    @Test
    void theEstimateFollowsTheTighterLimit() {
        SourceBuilder source = at(URL).perRequest(100);

        assertThat(source.build().requestsFor(5401)).isEqualTo(55);
        assertThat(source.build().durationFor(5401, Duration.ofSeconds(1))).hasSeconds(6);
        assertThat(source.rate(0.5).build().durationFor(5401, Duration.ofSeconds(1)))
                .hasSeconds(110);
    }

    private static SourceBuilder at(String url) {
        return new SourceBuilder().url(url);
    }
}
