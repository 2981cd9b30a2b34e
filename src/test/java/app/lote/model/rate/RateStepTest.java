package app.lote.model.rate;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RateStepTest {
    private static DailyRate ptax(int day, String official) {
        return new DailyRate(Bank.PTAX, LocalDate.of(2025, 3, day), new BigDecimal(official), "BRL");
    }

    @ParameterizedTest
    @CsvSource({
        "5.0499,     , KEEP",
        "4.9501,     , KEEP",
        "5.05,       , MOVE",
        "4.95,       , MOVE",
        "5.50,       , MOVE",
        "5.5001,     , JUMP",
        "4.49,       , JUMP",
        "6.50,   5.01, JUMP",
        "6.50,   6.40, MOVE",
        "10,     10,   JUMP",
        "2.50,   2.50, JUMP",
        "500,    501,  JUMP"
    })
    void aRateOfFiveMovesOnlyByABelievableStep(String latest, String earlier, RateStep step) {
        assertThat(RateStep.of(ptax(3, "5"), ptax(6, latest), earlier == null ? null : ptax(5, earlier)))
                .isEqualTo(step);
    }

    @Test
    void anEarlierDaysRateDoesNotReplaceALaterOnes() {
        assertThat(RateStep.of(ptax(6, "5"), ptax(5, "5.2"), null)).isEqualTo(RateStep.KEEP);
    }

    @ParameterizedTest
    @CsvSource({
        // Friday's rate is in hand. Brasília is three hours behind UTC, and Frankfurt one ahead.
        "PTAX, 2025-03-09T20:00:00Z, false",
        "PTAX, 2025-03-10T16:14:00Z, false",
        "PTAX, 2025-03-10T16:15:00Z, true",
        "ECB,  2025-03-10T14:59:00Z, false",
        "ECB,  2025-03-10T15:00:00Z, true"
    })
    void aBankIsAskedOnlyOnceItsNextRateShouldBeOut(Bank bank, Instant now, boolean due) {
        Bulletin friday = new Bulletin(bank, LocalDate.of(2025, 3, 7), Map.of());

        assertThat(new BankState(friday, null, 0, null).isDue(bank, now, Duration.ZERO))
                .isEqualTo(due);
    }
}
