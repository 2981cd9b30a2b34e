package app.lote.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.Field;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeparatedTextTest {
    @ParameterizedTest
    @ValueSource(strings = {",", ";", "\t", "|"})
    void findsTheSeparatorUnderATitleFullOfOthers(String separator) {
        Reading reading =
                Reading.of("Acme, Sons; list | spring\n\nsku~name~price\nK1~Kettle~4.5\n".replace("~", separator));

        assertThat(reading.layout().separator()).isEqualTo(separator.charAt(0));
        assertThat(reading.layout().headerRow()).isEqualTo(3);
        assertThat(reading.values(Field.PRICE)).containsExactly("4.5");
    }
}
