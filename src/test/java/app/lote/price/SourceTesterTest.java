package app.lote.price;

import static app.lote.price.FakeService.item;
import static app.lote.price.FakeService.priced;
import static app.lote.price.FakeService.response;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.PriceSource;
import app.lote.model.SourceTest;
import app.lote.model.Texts;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SourceTesterTest {
    @RegisterExtension
    final FakeService service = new FakeService();

    @Test
    void showsTheRequestTheReplyAndThePrice() {
        SourceTest test = SourceTester.test(service.single().build(), null, "A 1");

        assertThat(test.request()).startsWith("GET " + service.url("/price?sku=A%201"));
        assertThat(test.status()).isEqualTo(200);
        assertThat(test.reply()).isEqualTo(item("A 1"));
        assertThat(test.quote()).isEqualTo(priced("A 1"));
        assertThat(test.failure()).isNull();
    }

    @Test
    void anEchoedSecretIsMaskedAndALongReplyIsShortened() {
        service.reply(request -> response(
                401,
                request.getTarget() + request.getHeaders() + request.getBody().utf8() + "x".repeat(5000)));
        PriceSource source = service.single()
                .url(service.url("/?sku={sku}&key={secret}"))
                .body("{\"key\":{secret}}")
                .headers(List.of("X-Token: {secret}"))
                .basic(true)
                .build();

        SourceTest test = SourceTester.test(source, "me:hunter\"2", "A");

        assertThat(test.toString())
                .doesNotContain("hunter", Requests.base64("me:hunter\"2").substring(0, 8));
        assertThat(test.reply()).contains("X-Token: ••••").hasSize(2001);
        assertThat(Texts.english().get(test.failure())).contains("refused the key");
    }

    @Test
    void aServiceThatIsNotThereIsAResult() {
        PriceSource source = service.single().build();
        service.stop();

        SourceTest test = SourceTester.test(source, null, "A");

        assertThat(test.status()).isNull();
        assertThat(Texts.forWindow(Texts.PORTUGUESE).get(test.failure())).contains("não foi possível conectar");
    }
}
