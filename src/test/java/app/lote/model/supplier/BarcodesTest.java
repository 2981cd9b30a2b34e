package app.lote.model.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BarcodesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            5901234123457                        > 5901234123457
            0 36000-29145 2                      > 36000291452
            5901234123457 / 96385074             > 5901234123457 96385074
            5901234123457;96385074|5901234123457 > 5901234123457 96385074
            5901234123457 96385074               > 5901234123457 96385074
            SEM GTIN, 96385074                   > 96385074
            9999999999999 / 96385074             > 96385074
            012345678905                         > 12345678905
            AB/1207                              > AB/1207
            7890000000000                        > 7890000000000
            """)
    void aCellHasThese(String cell, String barcodes) {
        assertThat(Barcodes.in(cell)).containsExactly(barcodes.split(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "0",
                "0000000000000",
                "999",
                "1111111111116",
                "1234567890123",
                "1234567890128",
                "12345678",
                "SEM GTIN",
                "n/a",
                "-"
            })
    void aPlaceholderIsNoBarcode(String cell) {
        assertThat(Barcodes.in(cell)).isEmpty();
    }
}
