package app.lote.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.importing.SaveOptions;
import app.lote.testing.LoteFixture;
import java.math.BigDecimal;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class HeldReviewTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @Test
    void heldPricesWaitUnderAttentionUntilEachIsAcceptedOrDismissed() {
        review("sku,name,price\nA,Mug,10\nB,Cup,10\nC,Pot,10\n", "sku,price\nA,30\nB,2\nC,90\n");
        user.sees("Mug", "10.00", "30.00", "+200.0%", "Cup", "−80.0%", "Over the 50% limit");

        user.pressesButton("tick-A");
        user.presses("Accept 1 ticked");
        user.sees(User.rows(2));
        user.pressesButton("tick-C");
        user.presses("Dismiss 1 ticked");
        user.sees(User.rows(1));
        assertThat(lote.priceList()).isEqualTo("A=30 B=10 C=10");

        user.presses("Accept");
        user.sees("Accept the held change?");
        user.presses("Accept");
        user.sees("None of them waits for an answer.");
        assertThat(lote.priceList()).isEqualTo("A=30 B=2 C=10");
        user.presses("Today");
        user.noLongerSees("ATTENTION");
    }

    @Test
    void ticksLastFromPageToPage() {
        review(pricedAt(10), pricedAt(99));
        user.sees("1–100 of 150");
        user.pressesButton("tickPage");
        user.pressesButton("next");
        user.pressesButton("tick-S101");
        user.presses("Accept 101 ticked");

        user.presses("Dismiss all 49");
        user.sees("Dismiss all 49 held changes");
        user.presses("Dismiss all 49");

        user.sees("None of them waits for an answer.");
        assertThat(lote.products())
                .filteredOn(product -> product.price().intValue() == 99)
                .hasSize(101);
    }

    @Test
    void acceptingAllLeavesTheRejectedRowsAlone() {
        review("sku,price\nA,10\nB,10\n", "sku,price\nA,30\nB,40\nC,ask\n");

        user.presses("Accept all 2");
        user.presses("Accept all 2");

        user.sees("None of them waits for an answer.");
        assertThat(lote.priceList()).isEqualTo("A=30 B=40");
        assertThat(lote.end(3).counts().rejected()).isZero();
    }

    @Test
    void heldChangesAreFoundByTheirCode() {
        review(pricedAt(10), pricedAt(99));
        user.sees("1–100 of 150");

        user.types("heldSearch", "s14");

        user.sees(User.rows(11), "Accept all 150");
    }

    private static String pricedAt(int price) {
        return IntStream.rangeClosed(1, 150)
                .mapToObj(row -> "S" + row + "," + price)
                .collect(Collectors.joining("\n", "sku,price\n", "\n"));
    }

    private void review(String before, String after) {
        lote.run(before);
        lote.run(after, LoteFixture.PLAIN.with(new SaveOptions(200, false, BigDecimal.valueOf(50))));
        lote.quit();
        user.opens();
        user.sees("ATTENTION", "held changes wait for you");
        user.presses("Review");
    }
}
