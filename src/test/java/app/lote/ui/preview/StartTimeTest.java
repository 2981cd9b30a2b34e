package app.lote.ui.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.support.Failure;
import java.time.ZonedDateTime;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StartTimeTest {
    private static final ZonedDateTime EVE_OF_SUMMER_TIME = ZonedDateTime.parse("2026-03-28T12:00:00Z[Europe/Lisbon]");

    @ParameterizedTest
    @CsvSource({"18:00, 360", "18h30, 390", "18h, 360", "6 pm, 360", "12:30 AM, 750", "9, 1200", "12:00, 1380"})
    void waitsUntilTheClockNextShowsThatTime(String typed, long minutes) {
        assertThat(StartTime.delayUntil(typed, EVE_OF_SUMMER_TIME)).hasMinutes(minutes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "24:00", "18:60", "1800", "noon"})
    void refusesWhatIsNoTimeOfDay(String typed) {
        assertThatThrownBy(() -> StartTime.delayUntil(typed, EVE_OF_SUMMER_TIME))
                .isInstanceOf(Failure.class);
    }
}
