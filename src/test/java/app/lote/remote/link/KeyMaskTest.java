package app.lote.remote.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyMaskTest {
    private static String masked(String link, String reply) throws IOException {
        InputStream body = new ByteArrayInputStream(reply.getBytes(UTF_8));
        return new String(Link.of(link).keyMask().over(body).readAllBytes(), UTF_8);
    }

    @ParameterizedTest
    @CsvSource({
        "http://a.test/l?api_token=opensesame, Bad: opensesame!, Bad: **********!",
        "http://a.test/l?key=ab%2Fcd%2Bef, ab/cd+ef or ab%2Fcd%2Bef, ******** or ************",
        "http://a.test/f/9f86d081884c7d65/l.csv, No /f/9f86d081884c7d65, No /f/****************",
        "http://ana:w1nter2026@a.test/, w1nter2026 is wrong, ********** is wrong",
        "http://a.test/l?senha=acme, GET /l?senha=acme, GET /l?**********"
    })
    void aKeyIsHidden(String link, String reply, String expected) throws IOException {
        assertThat(masked(link, reply)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "http://ana:tramontina@a.test/, tramontina knife",
        "http://a.test/l?key=78912345, 7891234567895",
        "http://a.test/catalogo2026/l?brand=ACME-2026-PRO, ACME-2026-PRO-1;catalogo2026"
    })
    void whatCouldBeAProductsOwnTextIsKept(String link, String reply) throws IOException {
        assertThat(masked(link, reply)).isEqualTo(reply);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void aKeyIsHiddenInWideText(Charset charset) throws IOException {
        InputStream body = new ByteArrayInputStream("Bad: opensesame!".getBytes(charset));

        byte[] masked =
                Link.of("http://a.test/?token=opensesame").keyMask().over(body).readAllBytes();

        assertThat(new String(masked, charset)).isEqualTo("Bad: **********!");
    }

    @Test
    void aKeyIsHiddenWhereverALongReplyHasIt() throws IOException {
        String reply = masked("http://a.test/?token=opensesame", "opensesame,".repeat(100_000));

        assertThat(reply).isEqualTo("**********,".repeat(100_000));
    }
}
