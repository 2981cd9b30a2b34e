package app.lote.model.sheet;

import static app.lote.model.sheet.ReadOptions.AUTOMATIC;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReadOptionsTest {
    private static final List<String> HEADERS = List.of("Ref", "Net", "Gross", "Units");
    private static final ColumnMap OPEN = ColumnMap.undecided(HEADERS);

    @Test
    void whatIsNotStatedComesFromTheBase() {
        ReadOptions base = AUTOMATIC
                .withColumn(Field.SKU, List.of("Ref", "Code"))
                .withIgnored(List.of("Notes"))
                .withPick(OPEN.with(Field.STOCK, 3))
                .with(Tabs.ALL)
                .with(new Notation(3, "UTF-8", ';', DecimalMark.COMMA))
                .with(Repeats.SUM);

        assertThat(AUTOMATIC.over(base)).isEqualTo(base);
    }

    @Test
    void whatIsStatedReplacesTheBase() {
        ReadOptions base = AUTOMATIC.with(Tabs.ALL).with(new Notation(3, "UTF-8", null, null));
        Tabs one = Tabs.named(List.of("Mugs"));

        assertThat(AUTOMATIC.with(one).with(Notation.ofHeaderRow(0)).over(base))
                .isEqualTo(AUTOMATIC.with(one).with(new Notation(0, "UTF-8", null, null)));
    }

    @Test
    void aMappedFieldLosesItsPickInTheBase() {
        ReadOptions base = AUTOMATIC.withPick(OPEN.with(Field.PRICE, 1).with(Field.STOCK, 3));

        ReadOptions merged = AUTOMATIC.withColumn(Field.PRICE, List.of("Gross")).over(base);

        assertThat(merged.picks()).containsExactly(OPEN.with(Field.STOCK, 3));
        assertThat(merged.choicesFor(Field.PRICE)).containsExactly("Gross");
    }

    @Test
    void aPickedFieldLosesItsMappingInTheBase() {
        ReadOptions base = AUTOMATIC.withColumn(Field.PRICE, List.of("Net")).withColumn(Field.SKU, List.of("Ref"));

        assertThat(AUTOMATIC.withPick(OPEN.with(Field.PRICE, 2)).over(base).map())
                .isEqualTo(Map.of(Field.SKU, List.of("Ref")));
    }

    @Test
    void picksForTheSameHeadersMergeByField() {
        ReadOptions base = AUTOMATIC.withPick(OPEN.with(Field.PRICE, 1).with(Field.STOCK, 3));

        assertThat(AUTOMATIC.withPick(OPEN.with(Field.PRICE, 2)).over(base).picks())
                .containsExactly(OPEN.with(Field.PRICE, 2).with(Field.STOCK, 3));
    }

    @Test
    void aPickedColumnNoLongerFeedsItsFieldInTheBase() {
        ReadOptions base = AUTOMATIC.withPick(OPEN.with(Field.STOCK, 3));

        assertThat(AUTOMATIC.withPick(OPEN.with(Field.PRICE, 3)).over(base).picks())
                .containsExactly(OPEN.with(Field.PRICE, 3));
    }

    @Test
    void noChoicesRemoveAMapping() {
        assertThat(AUTOMATIC.withColumn(Field.PRICE, List.of("Net")).withColumn(Field.PRICE, List.of()))
                .isEqualTo(AUTOMATIC);
    }
}
