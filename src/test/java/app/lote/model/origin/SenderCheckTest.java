package app.lote.model.origin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SenderCheckTest {
    private static final MailAccount ACCOUNT =
            new MailAccount("me@shop.test", "imap.shop.test", "me", null, "mx.shop.test", null);

    private static MailMessage message(String from, String headers) {
        return new MailMessage(
                1,
                "",
                List.of(from.split(",")),
                "",
                Instant.EPOCH,
                Instant.EPOCH,
                headers.isEmpty() ? List.of() : List.of(headers.split(" \\| ")),
                false,
                List.of());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mx.shop.test; dkim=pass header.d=alfa.test",
                "MX.Shop.Test 1; DKIM = Pass (2048-bit key; unprotected (really)) header.d=\"Alfa.test\" header.b=Ab/c+=",
                "mx.shop.test; dkim=pass header.i=@alfa.test header.s=a; spf=fail smtp.mailfrom=SRS0=a=b@relay.test",
                "mx.shop.test; dkim=fail header.d=relay.test; dkim=pass header.d=alfa.test; dmarc=none",
                "b2.mx.shop.test; dmarc=pass (p=REJECT) action=none header.from=alfa.test",
                "mx.shop.test; x-ptr=pass | mx.shop.test; bimi=skipped | mx.shop.test; dkim=pass header.d=alfa.test"
            })
    void theOwnServersWordForThatDomainCounts(String headers) {
        assertThat(SenderCheck.doubt(message("sales@alfa.test", headers), ACCOUNT))
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "mx.other.test; dkim=pass header.d=alfa.test",
                "evilmx.shop.test; dkim=pass header.d=alfa.test",
                "dkim=pass header.d=alfa.test; dmarc=pass header.from=alfa.test",
                "mx.shop.test; none | mx.shop.test; dkim=pass header.d=alfa.test",
                "mx.shop.test; spf=fail | mx.shop.test; dkim=pass header.d=alfa.test",
                "mx.other.test; arc=none | mx.shop.test; dkim=pass header.d=alfa.test",
                "mx.shop.test; spf=pass smtp.mailfrom=alfa.test",
                "mx.shop.test; dkim=pass header.d=other.test",
                "mx.shop.test; dkim=pass header.d=lfa.test",
                "mx.shop.test; dkim=pass header.d=test",
                "mx.shop.test; dkim=pass header.d=alfa.test.other.test",
                "mx.shop.test; dkim=pass header.d=blog.alfa.test",
                "mx.shop.test; dkim=pass header.d=аlfa.test",
                "mx.shop.test; dkim=pass header.d=other.test header.i=@alfa.test",
                "mx.shop.test; dkim=pass header.i=\"a@alfa.test\"@other.test",
                "mx.shop.test; dkim=pass header.d=other.test header.d=alfa.test",
                "mx.shop.test; dkim=fail header.d=alfa.test; dkim=pass header.d=other.test",
                "mx.shop.test; dkim=passed header.d=alfa.test",
                "mx.shop.test; spf=none (a \\); dkim=pass header.d=alfa.test )",
                "mx.shop.test; spf=none smtp.mailfrom=\"a; dkim=pass header.d=alfa.test \"@other.test",
                "mx.shop.test; dkim=pass header.d=alfa.test; spf=none (left open",
                "mx.shop.test; dmarc=pass header.from=other.test",
                "mx.shop.test; dmarc=bestguesspass header.from=alfa.test",
                "mx.shop.test; dkim=pass header.d=alfa.test; dmarc=fail header.from=alfa.test"
            })
    void nothingElseDoes(String headers) {
        assertThat(SenderCheck.doubt(message("sales@alfa.test", headers), ACCOUNT))
                .isNotNull();
    }

    @Test
    void aMessageWithSeveralSendersIsDoubted() {
        assertThat(SenderCheck.doubt(
                        message("a@alfa.test,b@other.test", "mx.shop.test; dkim=pass header.d=alfa.test"), ACCOUNT))
                .isNotNull();
    }

    @ParameterizedTest
    @CsvSource({
        "mx#.shop.test; none, 10, 0, shop.test",
        "spf=pass, 10, 1, microsoft",
        "mx1.com.br; none, 9, 0, mx1.com.br",
        "mx.shop.test; none, 10, 9,",
        "mx.shop.test; none, 2, 0,"
    })
    void aServersNameIsLearntOnlyIfItIsOnNearlyEveryMessage(String header, int marked, int unmarked, String learnt) {
        List<MailMessage> latest = IntStream.range(0, marked + unmarked)
                .mapToObj(n -> message("a@firm" + n + ".test", n < marked ? header.replace("#", "" + n) : ""))
                .toList();

        assertThat(SenderCheck.voucherOf(latest)).isEqualTo(learnt);
    }

    @ParameterizedTest
    @ValueSource(strings = {"me@outlook.com", "me@hotmail.com.br", "me@live.co.uk", "me@firm.onmicrosoft.com"})
    void aMicrosoftAccountIsToldToRedirect(String address) {
        assertThatThrownBy(() -> MailForm.of(address).over(null)).hasMessageContaining("Redirect to");
    }

    @Test
    void aPublicDomainIsNoSender() {
        assertThatThrownBy(() -> MailFilter.typed("", "@gmail.com", "", "")).hasMessageContaining("whole address");
    }
}
