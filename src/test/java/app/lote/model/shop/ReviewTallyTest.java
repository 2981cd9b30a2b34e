package app.lote.model.shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.lote.model.change.Derived;
import app.lote.model.change.Value;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTallyTest {
    private static final Derived COSTS_8 = new Derived(
            1, true, 1, (Value.Price) Cases.value(ShopField.PRICE, "8"), null, null, false, null, false, null);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PRICE | 10 | 11   | RISE                       | false
            PRICE | 10 | 12   | LARGE_MOVE RISE            | false
            PRICE |    | 12   | LARGE_MOVE RISE            | false
            PRICE | 9  | 8    | FALL                       | false
            PRICE | 10 | 7.99 | BELOW_COST LARGE_MOVE FALL | true
            PRICE | 7  | 7.50 | BELOW_COST RISE            | false
            STOCK | 5  | 0    | SOLD_OUT                   | false
            STOCK | -2 | 3    | BACK_IN_STOCK              | false
            STOCK | -2 | 0    | OTHER_STOCK                | false
            STOCK | 5  | 500  | OTHER_STOCK                | false
            """)
    void aRowIsCountedInEachOfItsGroups(ShopField field, String before, String after, String groups, boolean risky) {
        ReviewRow row = row("Alfa", field, before, after);

        assertThat(ReviewTally.of(List.of(row)).get(0).counts().keySet())
                .map(Enum::name)
                .containsExactly(groups.split(" "));
        assertThat(row.isRisky()).isEqualTo(risky);
    }

    @Test
    void theSupplierWithTheMostOddRowsComesFirst() {
        List<ReviewRow> rows = List.of(
                row("Alfa", ShopField.PRICE, "100", "102"),
                row("Alfa", ShopField.PRICE, "100", "104"),
                row(null, ShopField.STOCK, "1", "2"),
                row("Beta", ShopField.PRICE, "100", "140"));

        assertThat(ReviewTally.of(rows))
                .extracting(ReviewTally::supplier, ReviewTally::total, ReviewTally::typicalMove)
                .containsExactly(
                        tuple(null, 4, 4.0), tuple("Beta", 1, 40.0), tuple("Alfa", 2, 3.0), tuple("", 1, null));
    }

    private static ReviewRow row(String supplier, ShopField field, String before, String after) {
        return new ReviewRow(
                new ProductField(1, field),
                new ReviewRow.Subject("A", null, supplier, null, COSTS_8),
                Cases.value(field, before),
                Cases.value(field, after),
                null);
    }
}
