package app.lote.remote.price;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import okhttp3.HttpUrl;

class RequestTemplateTest {
    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "{sku}",
                        "{secret}",
                        "a",
                        "ã",
                        "😀",
                        " ",
                        "+",
                        "%2F",
                        "/",
                        "\\",
                        "?",
                        "&",
                        "#",
                        "=",
                        ",",
                        "\"",
                        "$1",
                        "\n",
                        ";")
                .list()
                .ofMinSize(1)
                .ofMaxSize(6)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "1")
    void textStaysTextInAnAddress(@ForAll("texts") String sku, @ForAll("texts") String secret) {
        HttpUrl url = HttpUrl.get(
                new RequestTemplate("http://shop.invalid/p/{sku}?s={sku}&t={secret}").asUrl(List.of(sku), secret));

        assertThat(url.pathSegments()).containsExactly("p", sku);
        assertThat(url.queryParameterValues("s")).containsExactly(sku);
        assertThat(url.queryParameterValues("t")).containsExactly(secret);
    }

    @Property(seed = "1")
    void textStaysTextInJson(@ForAll("texts") String sku, @ForAll("texts") String secret) {
        String json = new RequestTemplate("[{sku}, \"\\\"{sku}\", {skus}, \"{secret}\"]").asJson(List.of(sku), secret);

        assertThat(new Gson().fromJson(json, Object.class)).isEqualTo(List.of(sku, '"' + sku, List.of(sku), secret));
    }
}
