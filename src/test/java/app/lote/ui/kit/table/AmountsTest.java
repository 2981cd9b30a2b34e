package app.lote.ui.kit.table;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.change.Value;
import app.lote.text.Texts;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmountsTest {
    @ParameterizedTest
    @CsvSource({
        "BRL, BRL, 5.00, 9.90, Amounts in BRL",
        "   , BRL, 5.00, 9.90, Amounts in BRL",
        "USD, BRL, 5.00 USD, 9.90 BRL,",
        "USD,    , 5.00 USD, 9.90,",
        "   ,    , 5.00, 9.90,"
    })
    void aCurrencyIsNamedOnceOnlyWhereEveryAmountIsInIt(
            String ofCost, String ofPrice, String costShown, String priceShown, String note) {
        Value cost = new Value.Price(new BigDecimal("5"), ofCost);
        Value price = new Value.Price(new BigDecimal("9.9"), ofPrice);
        Amounts<String> amounts = new Amounts<>(Texts.english());
        amounts.addCosts(row -> new Move(null, cost));
        amounts.addPrices(row -> new Move(null, price));

        amounts.follow(List.of("a row"));

        assertThat(List.of(amounts.of(cost), amounts.of(price))).containsExactly(costShown, priceShown);
        assertThat(amounts.note().getValue()).isEqualTo(note);
    }
}
