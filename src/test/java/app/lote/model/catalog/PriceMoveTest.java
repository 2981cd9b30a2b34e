package app.lote.model.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.text.Message;
import app.lote.text.Texts;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PriceMoveTest {
    private static PriceMove move(String from, String to) {
        return new PriceMove(new BigDecimal(from), new BigDecimal(to));
    }

    @ParameterizedTest
    @CsvSource({"10, 15, false", "10, 15.01, true", "10, 5, false", "10, 4.99, true", "0.3, 0.45, false", "0, 1, true"})
    void theLimitItselfIsAllowed(String from, String to, boolean beyond) {
        assertThat(move(from, to).isBeyond(BigDecimal.valueOf(50))).isEqualTo(beyond);
    }

    @Test
    void aMoveToZeroIsBeyondAnyLimit() {
        assertThat(move("3", "0").isBeyond(BigDecimal.valueOf(500))).isTrue();
    }

    @Test
    void itIsWordedInTheUsersLanguageWithEveryDigit() {
        Message message = move("1234.5", "1400.0001").message();

        assertThat(Texts.english().get(message)).isEqualTo("1,234.50 → 1,400.0001 (+13.4%)");
        assertThat(Texts.forWindow(Texts.PORTUGUESE).get(message)).isEqualTo("1.234,50 → 1.400,0001 (+13,4%)");
    }

    @ParameterizedTest
    @CsvSource({"100, 40, < -50%", "100, 50, -50 to -25%", "1, 1.1, 5 to 10%", "100, 99, -5 to 0%", "0, 7, > 50%"})
    void aHistogramCountsItInOneBar(String from, String to, String label) {
        Histogram histogram = new Histogram();

        histogram.add(move(from, to));

        assertThat(histogram.bars().stream().filter(bar -> bar.count() > 0).map(Histogram.Bar::label))
                .map(Texts.english()::get)
                .containsExactly(label);
    }
}
