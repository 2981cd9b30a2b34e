package app.lote.ui;

import static app.lote.ui.SupplierListTest.HEADERS;
import static app.lote.ui.SupplierListTest.runList;
import static app.lote.ui.SupplierListTest.withSupplier;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Supplier;
import app.lote.testing.LoteFixture;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TiesByNameScreenTest {
    private static final String UNTIED_PRICES = "CUP=30 JAR=9.9 MUG=17.9";

    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;
    private Supplier alfa;

    @BeforeEach
    void sendAListWithNoBarcodes() {
        lote.run(SupplierListTest.CATALOG);
        alfa = withSupplier(lote, "Alfa", HEADERS + """
                A1,MUG BLUE,,10.00,12
                A2,CUP GREEN,,15.00,7
                A3,JAR GLASS,,6.00,1
                A4,BOWL,,20.00,9
                """);
        user.opens();
        user.presses("Tie by name");
        user.sees("Likely 2", "One by one 4");
    }

    private void presses(KeyCode... keys) {
        for (KeyCode key : keys) {
            user.pressesKey(key, false);
        }
    }

    private void pricesBecome(String prices) {
        LoteFixture.soon().untilAsserted(() -> assertThat(lote.priceList()).isEqualTo(prices));
    }

    private void ignoredBecome(String... codes) {
        LoteFixture.soon()
                .untilAsserted(() -> assertThat(lote.services()
                                .suppliers()
                                .unmatched(alfa, true, 0, 9)
                                .offers())
                        .extracting(Offer::code)
                        .isEqualTo(List.of(codes)));
    }

    @Test
    void theLikelyOnesAreTiedTogether() {
        assertThat(lote.priceList()).isEqualTo(UNTIED_PRICES);

        presses(KeyCode.ENTER);

        pricesBecome("CUP=30 JAR=10.9 MUG=18.9");
        user.sees("Tied 2 likely offers", "One by one 2");
    }

    @Test
    void anUntickedOneIsLeftOut() {
        user.pressesButton("tick-A3");

        presses(KeyCode.ENTER);

        pricesBecome("CUP=30 JAR=9.9 MUG=18.9");
        user.sees("One by one 3");
    }

    @Test
    void aDigitTiesTheCandidateDespiteWhatSpeaksAgainstIt() {
        presses(KeyCode.ENTER);
        user.sees("other colour", "cost 15.00", "price 30.00");

        presses(KeyCode.DIGIT1);

        pricesBecome("CUP=27.9 JAR=10.9 MUG=18.9");
    }

    @Test
    void aHeldKeyDecidesOnOneOfferOnly() {
        user.presses("One by one 4");

        user.holdsKey(KeyCode.I, 3);

        user.sees("Ignored 1", "One by one 3");
    }

    @Test
    void quickStepsAreTakenBackInTurn() {
        presses(KeyCode.ENTER, KeyCode.DIGIT1, KeyCode.I, KeyCode.Z, KeyCode.Z);
        user.sees("One by one 2", "Ignored 0", "Tied 2 likely offers");

        presses(KeyCode.DOWN, KeyCode.I);

        ignoredBecome("A4");
        pricesBecome("CUP=30 JAR=10.9 MUG=18.9");
    }

    @Test
    void aSavedStepIsTakenBack() {
        presses(KeyCode.ENTER);
        pricesBecome("CUP=30 JAR=10.9 MUG=18.9");

        presses(KeyCode.Z);

        pricesBecome(UNTIED_PRICES);
        user.sees("Likely 2", "Tie 2 offers");
    }

    @Test
    void anIgnoredOfferComesBackWithItsCandidates() {
        user.presses("One by one 4");
        presses(KeyCode.I);
        ignoredBecome("A1");

        user.presses("Ignored 1");
        user.presses("Stop ignoring");

        user.sees("Likely 2", "One by one 4", "Ignored 0");
        ignoredBecome();
    }

    @Test
    void aListThatArrivesMeanwhileIsShown() {
        runList(lote, alfa, HEADERS + "A5,PLATE,,3.00,1\n");

        user.sees("One by one 5");
    }
}
