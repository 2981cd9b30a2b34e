package app.lote.remote.shop.woocommerce;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.Test;

class RequestSignerTest {
    /** The expected signature was worked out apart from this code, by the rules of RFC 5849. */
    @Test
    void signsTheSortedParameters() {
        assertThat(signed().queryParameter("oauth_signature"))
                .isEqualTo("U64JQE8aFQQpHuVwFfWbD9Hn1PU3kwOon1kBcXdwnAU=");
    }

    @Test
    void leavesTheSecretOut() {
        assertThat(signed().toString()).doesNotContain("cs_2");
    }

    private static HttpUrl signed() {
        HttpUrl url = HttpUrl.get("https://shop.example/wp-json/wc/v3/products?include=1,2&_fields=id");
        return RequestSigner.sign("GET", url, "ck_1:cs_2", Instant.ofEpochSecond(1000), "n1");
    }
}
