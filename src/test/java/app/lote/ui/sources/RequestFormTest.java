package app.lote.ui.sources;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.source.PriceSource;
import app.lote.model.source.ReplyRule;
import app.lote.testing.SourceBuilder;
import app.lote.text.Texts;
import java.util.List;
import org.junit.jupiter.api.Test;

class RequestFormTest {
    @Test
    void aSourceComesOutOfTheFormAsItWentIn() {
        PriceSource source = new SourceBuilder()
                .name("Shop")
                .url("https://shop.example/prices")
                .body("{\"skus\": {skus}}")
                .headers(List.of("X-Key: {secret}", "Accept: application/json"))
                .secretEnv("SHOP_KEY")
                .allowHttp(true)
                .items("/data")
                .sku("/code")
                .currency(null)
                .scale("2")
                .rules(List.of(new ReplyRule("/error", List.of("6", "slow down"), ReplyRule.Meaning.THROTTLED)))
                .pageSize(50)
                .perRequest(20)
                .rate(1500.5)
                .build();
        RequestForm form = new RequestForm();

        form.fill(source, Texts.forWindow(Texts.PORTUGUESE));

        assertThat(form.read("Shop")).isEqualTo(source);
    }
}
