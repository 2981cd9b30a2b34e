package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierRules;
import app.lote.queue.Caller;
import app.lote.testing.Commands;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Discounts, VAT, floors, units and limits on stock, as an owner meets them from week to week. */
class SupplierTermsTest {
    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    @ParameterizedTest
    @CsvSource({
        "--discount 10+10, 16.2×9",
        "--vat 20, 24×9",
        "--min-margin 60, 25×9",
        "--stock-buffer 2, 20×7",
        "--stock-cap 5, 20×5",
        "--stock-buffer 9, 20×0"
    })
    void aRuleAppliesAtOnce(String rule, String shown) {
        owner.send("norte", "HAT,10,9");

        long edit = owner.run("suppliers edit norte " + rule);
        assertThat(owner.shows("HAT")).isEqualTo(shown);
        assertThat(owner.expect(0, "suppliers show norte").out().replaceAll(" +", " "))
                .contains(rule);

        owner.run("undo " + edit);
        assertThat(owner.shows("HAT")).isEqualTo("20×9");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--discount 100",
                "--discount 40-10",
                "--vat 100",
                "--min-margin 100",
                "--stock-cap 1,000",
                "--price-from list"
            })
    void aRuleThatMakesNoSenseIsRefused(String rule) {
        owner.expect(2, "suppliers edit norte " + rule);
    }

    @Test
    void theMarginIsNetOfVat() {
        owner.run("suppliers edit norte --vat 25");
        owner.send("norte", "HAT,10,9");

        JsonObject hat = owner.expect(0, "product HAT --json").jsonLines().get(0);

        assertThat(hat.get("margin").getAsBigDecimal()).isEqualByComparingTo("50");
        assertThat(hat.get("cost").getAsBigDecimal()).isEqualByComparingTo("10");
    }

    @Test
    void aPriceThatCoversTheCostButNotItsVatIsBelowCost() {
        owner.run("suppliers edit norte --vat 25");
        owner.run("edit HAT --lock");

        owner.send("norte", "HAT,17,9", "CAP,17,9");

        assertThat(owner.listed("--below-cost")).containsExactly("CAP", "HAT");
        assertThat(owner.shows("CAP")).isEqualTo("20×0, 42.5 held");
    }

    @Test
    void anOfferWithinItsBufferGivesWayToOneInStock() {
        owner.run("suppliers edit norte --stock-buffer 3");

        owner.send("norte", "HAT,10,3");
        owner.send("sul", "HAT,12,4");

        assertThat(owner.shows("HAT")).isEqualTo("24×4");
    }

    @Test
    void aSuppliersOffersShareItsCap() {
        owner.run("suppliers edit norte --stock-cap 10");
        owner.send("norte", "HAT,10,8", "N2,10,8");
        owner.send("sul", "HAT,12,4");

        owner.run("suppliers tie norte N2 HAT");

        assertThat(owner.shows("HAT")).isEqualTo("20×14");
    }

    @Test
    void aTiesUnitsHoldForNextWeeksList() {
        owner.send("norte", "CAN,2,20", "BOX,120,2");
        owner.run("suppliers tie norte CAN HAT --units 6");
        owner.run("suppliers tie norte BOX CAP --units 1/12");

        owner.send("norte", "CAN,2.10,5", "BOX,132,3");

        assertThat(List.of(owner.shows("HAT"), owner.shows("CAP"))).containsExactly("25.2×0", "22×36");
    }

    @Test
    void unitsThatAreUndoneAfterALaterListGo() {
        owner.send("norte", "HAT,7,9");
        long units = owner.run("suppliers tie norte HAT HAT --units 1.5");
        owner.send("norte", "HAT,8,9");
        assertThat(owner.shows("HAT")).isEqualTo("24×6");

        owner.run("undo " + units);

        assertThat(owner.shows("HAT")).isEqualTo("16×9");
    }

    @Test
    void unitsLapseWhenAListTiesTheOfferToAnotherProduct() {
        owner.send("norte", "HAT,10,12");
        owner.run("suppliers tie norte HAT CAP --units 6");
        owner.run("delete CAP");

        owner.send("norte", "HAT,11,12");

        assertThat(owner.shows("HAT")).isEqualTo("22×12");
    }

    @Test
    void aSixPackDoesNotGetTheBarcodeOfItsCans() {
        owner.run(owner.importing("norte", "Code,EAN,Cost,Stock\nCAN,7891234000026,2,20\n"));

        owner.run("suppliers tie norte CAN HAT --units 6");
        owner.run(owner.importing("norte", "Code,EAN,Cost,Stock\nCAN,7891234000026,2,19\n"));

        assertThat(owner.lote.product("HAT").barcode()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "1/0", "six", "1,000"})
    void unitsThatAreNoNumberAreRefused(String units) {
        owner.send("norte", "CAN,2,20");

        assertThat(owner.expect(2, "suppliers tie norte CAN HAT --units " + units)
                        .err())
                .contains("1/12");
    }

    @Test
    void twoOffersInOneListPassTheLimitTogether() {
        owner.send("norte", "HAT,10,1", "N2,14,1");
        owner.run("suppliers tie norte N2 HAT");
        String list = owner.importing("norte", "Code,Cost,Stock\nHAT,19,1\nN2,19,1\n");

        assertThat(Commands.run(owner.lote, list + " --dry-run").err()).contains("20.00 → 38.00");
        owner.run(list);

        assertThat(owner.shows("HAT")).isEqualTo("20×2, 38 held");
    }

    @Test
    void aHeldPriceComesWithItsWorking() {
        owner.run("suppliers edit norte --discount 10+10");

        String said = owner.expect(3, owner.importing("norte", "Code,Cost,Stock\nHAT,100,9\n"))
                .err();

        assertThat(said).contains("norte: 100.00 − 10+10% discount = 81.00; + 100% markup = 162.00", "even below cost");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --markup-rule 30;category=Hats | No product has the category “Hats”
            --markup-rule 30;brand=Acme    | No product has the brand “Acme”
            --rrp-off 5                    | does nothing without --price-from rrp
            --stock own --stock-cap 5      | do nothing with --stock own
            --vat 20                       | 20% VAT, and those of sul get 0%
            """)
    void aRuleThatIsLikelyAMistakeSaysSo(String rule, String remark) {
        assertThat(owner.expect(0, "suppliers edit norte " + rule).err()).contains(remark);
    }

    @Test
    void aCategoryThatAProductHasInAnotherSpellingIsNoMistake() {
        owner.sheet("sku,category\nHAT,Chapéus\n");

        assertThat(owner.expect(0, "suppliers edit norte --markup-rule 30;category=chapeus")
                        .err())
                .doesNotContain("No product");
    }

    @Test
    void anEditCanTakeBackOneThatIsStillQueued() {
        long pause = queuePause();
        Supplier norte = owner.lote.services().suppliers().get("norte");

        owner.lote.save(norte);
        owner.lote.end(pause);

        assertThat(owner.shows("HAT")).isEqualTo("20×9");
    }

    @Test
    void anEditOfAnotherRuleLeavesOneThatIsStillQueued() {
        queuePause();

        owner.run("suppliers edit norte --markup 110");

        assertThat(owner.shows("HAT")).isEqualTo("21×0");
    }

    /** Nothing works on the queue yet. */
    private long queuePause() {
        owner.send("norte", "HAT,10,9");
        owner.lote.quit();
        Suppliers suppliers = owner.lote.services().suppliers();
        Supplier norte = suppliers.get("norte");
        Supplier paused = norte.with(norte.rules().with(SupplierRules.Standing.PAUSED));
        return suppliers
                .editor()
                .save(SupplierEdit.of(paused), Caller.WINDOW)
                .job()
                .id();
    }

    /** Seven offers at that cost and pack. Returns the exit status. */
    private int sendBoxes(String cost, int pack) {
        String rows = Stream.of("HAT", "CAP", "N1", "N2", "N3", "N4", "N5")
                .map(code -> code + "," + cost + "," + pack + ",5\n")
                .collect(Collectors.joining());
        return Commands.run(owner.lote, owner.importing("norte", "Code,Cost,Pack,Stock\n" + rows) + " --map pack=Pack")
                .status();
    }

    @Test
    void aPackDividesTheCostAndLeavesTheCount() {
        sendBoxes("132", 12);

        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    void largerBoxesAtTheSameCostForOneDoNotHoldTheList() {
        sendBoxes("120", 12);

        assertThat(sendBoxes("264", 24)).isZero();
        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    void aListThatChangesOnlyItsPacksIsHeld() {
        sendBoxes("120", 12);

        assertThat(sendBoxes("120", 9)).isEqualTo(3);
        assertThat(owner.shows("HAT")).isEqualTo("20×5");
    }

    @Test
    void theCostHistoryIsThatOfOneUnit() {
        sendBoxes("120", 12);
        sendBoxes("240", 24);
        sendBoxes("240", 20);

        JsonObject offer = owner.expect(0, "product HAT --json")
                .jsonLines()
                .get(0)
                .getAsJsonArray("offers")
                .get(0)
                .getAsJsonObject();

        assertThat(offer.getAsJsonArray("history").asList().stream()
                        .map(past -> past.getAsJsonObject().get("price").getAsInt()))
                .containsExactly(10, 12);
    }

    @Test
    void anotherSuppliersMinimumPriceBindsUntilItsOfferGoes() {
        owner.send("norte", "HAT,10,3");

        owner.run(owner.importing("sul", "Code,Cost,MAP,Stock\nHAT,11,23,4\n"));
        assertThat(owner.shows("HAT")).isEqualTo("23×7");

        owner.run("suppliers edit sul --active off");
        assertThat(owner.shows("HAT")).isEqualTo("20×3");
    }

    @Test
    void aSuggestedPriceUnderTheCostSellsNothing() {
        owner.run("suppliers edit norte --price-from rrp");

        owner.run(owner.importing("norte", "Code,Cost,RRP,Stock\nHAT,19,18,4\nCAP,11,,4\n"));

        assertThat(List.of(owner.shows("HAT"), owner.shows("CAP"))).containsExactly("18×0", "22×4");
    }
}
