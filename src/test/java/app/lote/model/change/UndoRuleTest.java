package app.lote.model.change;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.RowPlace;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UndoRuleTest {
    private static final FieldKey STOCK = FieldKey.of(Field.STOCK);
    private static final UndoRule.Claim LATER = new UndoRule.Claim(3, 30);
    private static final ProductState PRESENT = ProductState.absent("A")
            .with(List.of(
                    new FieldChange(FieldKey.EXISTS, null, Value.Flag.ON),
                    new FieldChange(FieldKey.PRICE, null, price(12)),
                    new FieldChange(STOCK, null, stock(7))));

    private static Value price(int amount) {
        return new Value.Price(BigDecimal.valueOf(amount), null);
    }

    private static Value stock(int count) {
        return new Value.Quantity(BigDecimal.valueOf(count));
    }

    private static JournalEntry edit(FieldChange... changes) {
        return new JournalEntry(
                new RowPlace(0, 2), 1, "A", null, List.of(FieldKey.EXISTS, FieldKey.PRICE, STOCK), List.of(changes));
    }

    @Test
    void onlyAFieldThatALaterJobGaveStays() {
        JournalEntry edit =
                edit(new FieldChange(FieldKey.PRICE, price(10), price(12)), new FieldChange(STOCK, stock(1), stock(5)));

        UndoRule.Result result =
                UndoRule.takeBack(edit, 20, PRESENT, Map.of(), field -> field.equals(STOCK) ? LATER : null);

        assertThat(result.changes()).containsExactly(new FieldChange(FieldKey.PRICE, price(12), price(10)));
        assertThat(result.kept()).containsExactly(new UndoRule.Kept(STOCK, new UndoRule.Earlier(stock(1), 20), LATER));
    }

    @Test
    void anInheritedValueComesBackInsteadOfTheEditsOwnEvenIfTheEditOnlyConfirmed() {
        Map<FieldKey, UndoRule.Earlier> inherited = Map.of(FieldKey.PRICE, new UndoRule.Earlier(price(5), 10));

        for (JournalEntry edit : List.of(edit(new FieldChange(FieldKey.PRICE, price(10), price(12))), edit())) {
            assertThat(UndoRule.takeBack(edit, 20, PRESENT, inherited, field -> null)
                            .changes())
                    .containsExactly(new FieldChange(FieldKey.PRICE, price(12), price(5)));
        }
    }

    @Test
    void anInheritedValueIsHandedOnWithItsOwnRecord() {
        UndoRule.Earlier first = new UndoRule.Earlier(price(5), 10);

        UndoRule.Result result = UndoRule.takeBack(edit(), 20, PRESENT, Map.of(FieldKey.PRICE, first), field -> LATER);

        assertThat(result)
                .isEqualTo(new UndoRule.Result(List.of(), List.of(new UndoRule.Kept(FieldKey.PRICE, first, LATER))));
    }
}
