package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.supplier.Offer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A supplied product's price: which offer sets it, when it is held, and when a person's stays. */
class DerivedPriceTest {
    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    @ParameterizedTest(name = "{0} and {1}: {2}")
    @CsvSource(
            delimiter = ';',
            value = {"HAT,12,3; HAT,11,4; 22×7", "HAT,12,3; HAT,11,0; 24×3", "HAT,12,0; HAT,11,0; 22×0"})
    void theCheapestOfferInStockSetsThePriceOrElseTheCheapestSoldOut(String north, String south, String shown) {
        owner.send("norte", north);
        owner.send("sul", south);

        assertThat(owner.shows("HAT")).isEqualTo(shown);
    }

    @Test
    void aWithdrawnOfferSetsThePriceOnlyIfAllAreWithdrawn() {
        owner.send("norte", "HAT,11,3");
        owner.send("sul", "HAT,13,0");

        owner.send("norte", "CAP,10,1");
        assertThat(owner.shows("HAT")).isEqualTo("26×0");
        owner.send("sul", "CAP,10,1");
        assertThat(owner.shows("HAT")).isEqualTo("22×0");
    }

    @ParameterizedTest
    @CsvSource({"--markup 130, 23", "--exchange USD=6, 24", "--freight 1.50, 23", "--ending 0.90, 20.9"})
    void aNewRuleReachesEverySizeOfAShirtAtOnce(String rule, String price) {
        owner.run("suppliers edit norte --new add --currency USD --exchange USD=5");
        owner.send("norte", "SHIRT-S,2,4", "SHIRT-M,2,0", "SHIRT-L,2,4");

        owner.run("suppliers edit norte " + rule);
        owner.send("norte", "SHIRT-S,2,3", "SHIRT-M,2,0");

        assertThat(Stream.of("SHIRT-S", "SHIRT-M", "SHIRT-L").map(owner::shows))
                .containsExactly(price + "×3", price + "×0", price + "×0");
    }

    @Test
    void anUndoneRuleNoLongerCountsForTheNextList() {
        owner.send("norte", "HAT,10,5");
        owner.run("undo " + owner.run("suppliers edit norte --markup 140"));

        owner.send("norte", "HAT,11,5");

        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    void aDryRunOfARuleSavesNothingUntilItIsApplied() {
        owner.send("norte", "HAT,10,5");

        long tried = owner.run("suppliers edit norte --markup 140 --dry-run");
        owner.send("norte", "HAT,10,6");

        assertThat(owner.expect(0, "changes " + tried).out()).contains("24.00");
        assertThat(owner.shows("HAT")).isEqualTo("20×6");
        owner.run("apply " + tried);
        assertThat(owner.shows("HAT")).isEqualTo("24×6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"add leste --markup 30", "edit norte --missing keep", "edit norte --markup 100.0"})
    void whatCanMoveNoPriceTakesNoJobNumber(String command) {
        long list = owner.send("norte", "HAT,10,5");

        assertThat(owner.run("suppliers " + command)).isEqualTo(list);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "suppliers edit norte --markup 900",
                "suppliers edit norte --active off",
                "suppliers remove norte",
                "suppliers untie norte HAT",
                "undo 2"
            })
    void aMovePastTheLimitIsHeldWhateverCausedIt(String command) {
        owner.send("norte", "HAT,11,5");
        owner.send("sul", "HAT,55,8");

        owner.run(command);

        assertThat(owner.shows("HAT")).matches("22×[05], 110 held");
    }

    @Test
    void anUndoThatBringsBackThePriceFromBeforeIsNotHeld() {
        owner.send("norte", "HAT,10,5");
        long halved = owner.send("norte", "HAT,5.50,5");

        owner.expect(0, "undo " + halved);

        assertThat(owner.shows("HAT")).isEqualTo("20×5");
    }

    @Test
    void anUndoCountsTheProductsWhosePriceItHasMoved() {
        long cheaper = owner.send("norte", "HAT,11,5");
        owner.send("sul", "HAT,13,8");

        assertThat(owner.expect(0, "undo " + cheaper).out()).contains("1 taken back");
    }

    @Test
    void aHeldPriceFollowsTheRules() {
        long list = owner.send("norte", "HAT,18,5");

        owner.run("suppliers edit norte --markup 150");
        assertThat(owner.shows("HAT")).isEqualTo("20×5, 45 held");
        owner.run("retry " + list + " --accept-changes");
        assertThat(owner.shows("HAT")).isEqualTo("45×5");
    }

    @Test
    void aHoldIsGoneOnceTheRulesGiveThePresentPrice() {
        owner.send("norte", "HAT,100,5");

        owner.send("norte", "HAT,10,5");

        assertThat(owner.shows("HAT")).isEqualTo("20×5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "retry 2 --accept-changes",
                "dismiss 2",
                "edit HAT --set price=45",
                "edit HAT --set price=45 --unlock",
                "edit HAT --set price=50 --unlock",
                "suppliers edit norte --max-change 200",
                "suppliers edit norte --markup 15"
            })
    void undoingWhatEndedAHoldHoldsThePriceAgain(String command) {
        owner.send("norte", "HAT,25,5");
        long ending = owner.run(command);
        assertThat(owner.shows("HAT")).endsWith("×5");

        owner.run("undo " + ending);

        assertThat(owner.shows("HAT")).isEqualTo("20×0, 50 held");
    }

    @Test
    void undoingAListBringsBackTheDismissalThatItEnded() {
        owner.run("dismiss " + owner.send("norte", "HAT,25,5"));

        owner.run("undo " + owner.send("norte", "HAT,11,6"));

        assertThat(owner.shows("HAT")).isEqualTo("20×5");
    }

    @Test
    void aPriceFromASheetStaysWhileTheRulesGiveTheSame() {
        owner.send("norte", "HAT,10,5");
        owner.sheet("sku,price\nHAT,18\n");

        owner.send("norte", "HAT,10,4");

        assertThat(owner.shows("HAT")).isEqualTo("18×4");
    }

    @Test
    void aNewPriceOfTheRulesIsHeldAgainstAPersons() {
        owner.send("norte", "HAT,10,5");
        owner.sheet("sku,price\nHAT,18\n");

        owner.send("norte", "HAT,10.50,5");

        assertThat(owner.shows("HAT")).isEqualTo("18×5, 21 held");
    }

    @Test
    void repriceGivesAPersonsPriceBackToTheRules() {
        owner.send("norte", "HAT,11,5");
        owner.sheet("sku,price\nHAT,18\n");

        owner.run("reprice norte");

        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    void aSheetThatStatesTheHeldPriceAcceptsIt() {
        owner.send("norte", "HAT,25,5");

        owner.sheet("sku,price\nHAT,50\n");

        assertThat(owner.shows("HAT")).isEqualTo("50×5");
    }

    @Test
    void undoingAMistypedPriceLeavesNothingOfItAfterALaterList() {
        owner.send("norte", "HAT,10,5");
        long typo = owner.sheet("sku,price\nHAT,2\n");
        owner.send("norte", "HAT,11,5");

        owner.run("undo " + typo);

        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"reprice norte", "suppliers edit norte --markup 120", "undo 2"})
    void aLockedPriceStays(String command) {
        owner.send("norte", "HAT,10,5");
        owner.run("edit HAT --set price=19");

        owner.run(command);

        assertThat(owner.shows("HAT")).matches("19×\\d");
    }

    @Test
    void aDeletedProductThatAListAddsAgainGetsItsPrice() {
        owner.run("suppliers edit norte --new add");
        owner.send("norte", "HAT,11,5");
        owner.run("delete HAT");

        owner.send("norte", "HAT,11,6");

        assertThat(owner.shows("HAT")).isEqualTo("22×6");
    }

    @Test
    void aCostInAnotherCurrencyIsComparedByItsRate() {
        owner.run("suppliers edit sul --currency USD --exchange USD=5");
        owner.send("norte", "HAT,11,5", "CAP,11,5");

        owner.send("sul", "HAT,3,1", "CAP,2,1");

        assertThat(List.of(owner.shows("HAT"), owner.shows("CAP"))).containsExactly("22×6", "20×6");
    }

    @Test
    void aCostWhoseRateIsTakenAwayNoLongerCounts() {
        owner.run("suppliers edit sul --currency USD --exchange USD=5");
        owner.send("norte", "HAT,11,5");
        owner.send("sul", "HAT,2,1");

        owner.run("suppliers edit sul --exchange USD=none");

        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    void aCatalogWithNoCurrencyIsAskedForOneWhereItMatters() {
        owner.run("import " + owner.lote.file("sku,price\nHAT,20\n") + " --catalog outlet");
        owner.run("suppliers add leste --catalog outlet --markup 100 --currency USD");

        String asked =
                owner.expect(1, owner.importing("leste", "Code,Cost\nHAT,11\n")).err();
        owner.run("catalogs currency outlet USD");
        owner.run("resume 3");

        assertThat(asked).contains("lote catalogs currency");
        assertThat(owner.lote.products("outlet").get(0).price()).isEqualByComparingTo("22");
    }

    @Test
    void anOffersHistoryHasEachCostThatStillStands() {
        for (String row : List.of("HAT,10,5", "HAT,10,4", "HAT,11,4", "HAT,12,4")) {
            owner.send("norte", row);
        }

        owner.run("undo 5");

        Offer offer = owner.lote
                .services()
                .suppliers()
                .sourcing("main", owner.lote.product("HAT"))
                .offers()
                .get(0);
        assertThat(owner.lote.services().catalog().costHistory(offer))
                .extracting(point -> point.price().intValue())
                .containsExactly(10, 11);
    }

    @Test
    void dismissingAHoldThatHasMovedSaysWhereItWaits() {
        long list = owner.send("norte", "HAT,18,5");
        long rule = owner.run("suppliers edit norte --markup 150");

        assertThat(owner.expect(1, "dismiss " + list).err()).contains("now wait under No. " + rule);
    }

    @Test
    void aPriceThatAnUndoHoldsShowsInTheStatus() {
        long list = owner.send("norte", "HAT,11,5");
        owner.send("sul", "HAT,55,8");

        owner.run("undo " + list);

        assertThat(owner.expect(0, "status").out()).contains("undone, 1 to review");
    }

    @Test
    void undoingAListThatEndedAHoldLeavesWhatALaterListConfirms() {
        owner.send("norte", "HAT,25,5");
        long corrected = owner.send("norte", "HAT,11,5");
        owner.send("norte", "HAT,11,4");

        owner.run("undo " + corrected);

        assertThat(owner.shows("HAT")).isEqualTo("22×4");
    }
}
