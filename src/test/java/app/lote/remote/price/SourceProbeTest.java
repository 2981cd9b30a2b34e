package app.lote.remote.price;

import static app.lote.remote.price.FakeService.item;
import static app.lote.remote.price.FakeService.priced;
import static app.lote.remote.price.FakeService.response;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.source.PriceSource;
import app.lote.model.source.SourceProbeResult;
import app.lote.text.Texts;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SourceProbeTest {
    @RegisterExtension
    final FakeService service = new FakeService();

    @Test
    void showsTheWholeExchange() {
        SourceProbeResult test = SourceProbe.test(service.single().build(), null, "A 1");

        assertThat(test.request()).startsWith("GET " + service.url("/price?sku=A%201"));
        assertThat(test.status()).isEqualTo(200);
        assertThat(test.reply()).isEqualTo(item("A 1"));
        assertThat(test.quote()).isEqualTo(priced("A 1"));
        assertThat(test.failure()).isNull();
    }

    @Test
    void anEchoedSecretIsMasked() {
        service.reply(request -> response(
                401,
                request.getTarget() + request.getHeaders() + request.getBody().utf8() + "x".repeat(5000)));
        PriceSource source = service.single()
                .url(service.url("/?sku={sku}&key={secret}"))
                .body("{\"key\":{secret}}")
                .headers(List.of("X-Token: {secret}"))
                .basic(true)
                .build();

        SourceProbeResult test = SourceProbe.test(source, "me:hunter\"2", "A");

        assertThat(test.toString()).doesNotContain("hunter", "bWU6aHVu");
        assertThat(test.reply()).contains("X-Token: ••••");
        assertThat(Texts.english().get(test.failure())).contains("refused the key");
    }

    @Test
    void aLongReplyIsShortened() {
        service.reply(request -> response(500, "x".repeat(5000)));

        assertThat(SourceProbe.test(service.single().build(), null, "A").reply())
                .hasSize(2001);
    }

    @Test
    void aServiceThatIsNotThereIsAResult() {
        PriceSource source = service.single().build();
        service.stop();

        SourceProbeResult test = SourceProbe.test(source, null, "A");

        assertThat(test.status()).isNull();
        assertThat(Texts.forWindow(Texts.PORTUGUESE).get(test.failure())).contains("não foi possível conectar");
    }
}
