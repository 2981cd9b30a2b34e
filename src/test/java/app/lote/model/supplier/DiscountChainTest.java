package app.lote.model.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiscountChainTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0           | 0
            20          | 20
            7,5 %       | 7.5
            6.500       | 6.5
            20+10       | 28
            40% + 10%   | 46
            50/10/5     | 57.25
            """)
    void eachStepComesOffWhatIsLeft(String chain, String percent) {
        assertThat(DiscountChain.percentOff(chain)).hasToString(percent);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "100", "-5", "20+", "+20", "20 10", "net", "$5", "1e1", "1+1+1+1+1+1+1+1+1"})
    void anythingElseIsNoDiscount(String text) {
        assertThat(DiscountChain.percentOff(text)).isNull();
    }
}
