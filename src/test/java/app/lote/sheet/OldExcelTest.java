package app.lote.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OldExcelTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5})
    void eachVersionGivesTheSameCells(int version) {
        assertThat(Grids.first(OldWorkbooks.table(version)).lines()).containsExactly("sku|name|price", "0073|Pão|4.5");
    }

    @Test
    void excel95GivesEachSheetWithOnlyItsOwnRows() {
        assertThat(Grids.all(OldWorkbooks.table(5)))
                .extracting(sheet -> sheet.tab().name() + " " + sheet.rows().size())
                .containsExactly("Peças 2", "Chart 0");
    }

    @Test
    void bareRecordsFromAScriptAreASheet() {
        assertThat(Reading.of(OldWorkbooks.handWritten()).values(Field.PRICE)).containsExactly("1.125");
    }
}
