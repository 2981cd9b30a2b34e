package app.lote.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SamplesTest {
    @Test
    void theBrazilianListIsReadUnaided() {
        Reading reading = sample("tabela-de-precos.csv");

        assertThat(reading.values(Field.SKU)).containsExactly("00101", "00102", "00103", "00740", "00741");
        assertThat(reading.values(Field.NAME)).endsWith("Moedor elétrico de café");
        assertThat(reading.values(Field.PRICE)).containsExactly("27.9", "8.49", "17.5", "1089", "2350");
        assertThat(reading.values(Field.STOCK)).startsWith("1200");
        assertThat(reading.problems()).containsExactly("5 skipped note", "9 skipped note", "12 skipped total");
    }

    @Test
    void theWorkbookIsReadFromItsSecondSheet() {
        Reading reading = sample("price-list.xlsx");

        assertThat(reading.values(Field.SKU)).containsExactly("00017", "00018", "00205", "01310");
        assertThat(reading.values(Field.PRICE)).containsExactly("6.9", "24.5", "0.015", "1249");
        assertThat(reading.values(Field.CURRENCY)).containsOnly("EUR");
    }

    @Test
    void eachBadRowHasItsOwnReason() {
        assertThat(sample("bad-rows.csv").problems())
                .containsExactly(
                        "3 rejected no-number",
                        "4 rejected no-sku",
                        "5 rejected shifted",
                        "6 rejected lost-digits",
                        "7 rejected negative",
                        "8 warning left-out",
                        "8 warning left-out");
    }

    private static Reading sample(String name) {
        return Reading.of(Path.of("samples", name), ReadOptions.AUTOMATIC, PriceUse.SHEET, Reading.NOTHING_REMEMBERED);
    }
}
