package app.lote.text;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.change.Value;
import java.math.BigDecimal;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextsTest {
    private final Texts portuguese = Texts.forWindow(Texts.PORTUGUESE);

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "40.9   | BRL | 40.90 BRL    | R$ 40,90",
                "1250   | USD | 1,250.00 USD | US$ 1.250,00",
                "0.1234 | EUR | 0.1234 EUR   | € 0,1234",
                "7      | XYZ | 7.00 XYZ     | XYZ 7,00",
                "7      |     | 7.00         | 7,00"
            })
    void moneyIsWrittenAsEachLanguageDoes(BigDecimal amount, String currency, String english, String brazilian) {
        assertThat(Texts.english().money(amount, currency)).isEqualTo(english);
        assertThat(portuguese.money(amount, currency)).isEqualTo(brazilian);
        assertThat(portuguese.get(new Value.Price(amount, currency).message())).isEqualTo(brazilian);
    }

    @Test
    void onlyAnExactTimeShowsSeconds() {
        Instant time = Instant.parse("2025-03-09T14:00:37Z");

        assertThat(portuguese.get("core.text", time)).doesNotContain(":37");
        assertThat(portuguese.exactTime(time)).endsWith(":37");
    }
}
