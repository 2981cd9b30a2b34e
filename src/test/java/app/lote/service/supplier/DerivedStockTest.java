package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.Commands;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A supplied product's stock: never what nobody has, and at a loss only by a person's choice. */
class DerivedStockTest {
    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    @ParameterizedTest
    @CsvSource({"2,4", "4,2"})
    void twoUndosInEitherOrderLeaveOnlyTheOfferThatStands(int first, int second) {
        owner.send("norte", "HAT,10,300");
        owner.send("sul", "HAT,12,7");
        owner.send("sul", "HAT,12,6");

        owner.run("undo " + first);
        owner.run("undo " + second);

        assertThat(owner.shows("HAT")).isEqualTo("24×7");
    }

    @Test
    void anOfferGivesNoStockWhileItsPriceRiseIsHeld() {
        long list = owner.send("norte", "HAT,21,60");
        assertThat(owner.shows("HAT")).isEqualTo("20×0, 42 held");

        owner.run("retry " + list + " --accept-changes");

        assertThat(owner.shows("HAT")).isEqualTo("42×60");
    }

    @Test
    void aSecondOfferThatCostsMoreThanThePriceGivesNoStock() {
        owner.send("norte", "HAT,10,3", "CAP,10,3");

        owner.send("sul", "HAT,20.01,60", "CAP,20,60");

        assertThat(List.of(owner.shows("HAT"), owner.shows("CAP"))).containsExactly("20×3", "20×63");
    }

    @ParameterizedTest
    @CsvSource({
        "edit HAT --lock, 20×60",
        "edit HAT --set price=19 --unlock, 19×60",
        "dismiss 2, 20×60",
        "suppliers edit norte --markup none, 20×60"
    })
    void aPersonCanChooseToSellAtALoss(String choice, String shown) {
        owner.send("norte", "HAT,21,60");

        owner.run(choice);

        assertThat(owner.shows("HAT")).isEqualTo(shown);
    }

    @Test
    void aJobThatPutsAProductOnSaleBelowCostNamesTheOptionThatListsIt() {
        owner.run("edit HAT --lock");

        Commands.Result result = Commands.run(owner.lote, owner.importing("norte", "Code,Cost,Stock\nHAT,21,60\n"));

        assertThat(result.err()).contains("lote products --below-cost");
    }

    @Test
    void belowCostGoesByTheFullCost() {
        owner.run("edit HAT --lock");
        owner.send("norte", "HAT,12,5", "CAP,4,5");
        assertThat(owner.listed("--below-cost")).isEmpty();

        owner.run("suppliers edit norte --freight 9");

        assertThat(owner.listed("--below-cost")).containsExactly("HAT");
        assertThat(owner.expect(0, "export --format jsonl --below-cost").out())
                .contains("HAT")
                .doesNotContain("CAP");
    }

    @Test
    void aDroppedOfferCountsAsNoneWhateverItsStockCellSaid() {
        owner.send("norte", "HAT,10,", "CAP,10,9", "BAG,10,1");

        owner.send("norte", "BAG,10,1");

        assertThat(List.of(owner.shows("HAT"), owner.shows("CAP"))).containsExactly("20×0", "20×0");
    }

    @Test
    void aNewListOvertakesACountEvenWithTheSameNumber() {
        owner.send("norte", "HAT,10,9", "CAP,10,9");
        owner.run("edit HAT --set stock=1");

        owner.send("norte", "HAT,10,9", "CAP,10,8");

        assertThat(owner.shows("HAT")).isEqualTo("20×9");
    }

    @Test
    void theSameFileAgainOvertakesNoCount() {
        owner.send("norte", "HAT,10,9");
        owner.sheet("sku,stock\nHAT,1\n");

        owner.send("norte", "HAT,10,9");

        assertThat(owner.shows("HAT")).isEqualTo("20×1");
    }

    @Test
    void nothingButAListOfSoldStockUndoesASale() {
        owner.run("suppliers edit sul --stock own");
        owner.send("norte", "HAT,10,9");
        owner.sheet("sku,stock\nHAT,1\n");

        owner.run("suppliers edit norte --markup 110");
        owner.run("reprice norte");
        owner.run("suppliers edit norte --active off");
        owner.run("suppliers edit norte --active on");
        owner.send("sul", "HAT,12,50");

        assertThat(owner.shows("HAT")).isEqualTo("21×1");
    }

    @Test
    void aCountThatAListHasOvertakenStaysGoneWhenThatStockIsNoLongerSold() {
        owner.send("norte", "HAT,10,9");

        owner.run("suppliers edit norte --stock own");

        assertThat(owner.shows("HAT")).isEqualTo("20×0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"suppliers untie norte N1", "suppliers tie norte N1 CAP", "suppliers remove norte"})
    void aProductThatLosesItsLastOfferIsSoldOutAtItsPrice(String command) {
        owner.send("norte", "N1,12,9");
        owner.run("suppliers tie norte N1 HAT");

        owner.run(command);

        assertThat(owner.shows("HAT")).isEqualTo("24×0");
        assertThat(owner.listed("--no-supplier")).containsExactly("HAT");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void undoingTheFirstListOrTheTieBringsBackWhatAProductHad(int job) {
        owner.send("norte", "N1,12,9");
        owner.run("suppliers tie norte N1 HAT");

        owner.run("undo " + job);

        assertThat(owner.shows("HAT")).isEqualTo("20×2");
        assertThat(owner.listed("--no-supplier")).isEmpty();
    }

    @Test
    void undoingAWrongTieAfterALaterListBringsBackTheOwnCount() {
        owner.send("norte", "N1,12,9");
        long tie = owner.run("suppliers tie norte N1 HAT");
        owner.send("norte", "N1,12,7");

        owner.run("undo " + tie);

        assertThat(owner.shows("HAT")).isEqualTo("20×2");
        owner.run("suppliers edit sul --stock own");
        owner.send("sul", "HAT,11,4");
        assertThat(owner.shows("HAT")).endsWith("×2");
    }

    @Test
    void undoingAWrongTieDoesNotBringBackACountOfTheSuppliersStock() {
        owner.send("norte", "N1,12,9");
        long tie = owner.run("suppliers tie norte N1 HAT");
        owner.sheet("sku,stock\nHAT,8\n");
        owner.send("norte", "N1,12,7");

        owner.run("undo " + tie);

        assertThat(owner.shows("HAT")).isEqualTo("20×0");
    }

    @Test
    void aCountMadeWithNoSupplierOutlastsTheUndoOfTheUntie() {
        owner.send("norte", "HAT,10,9");
        long untie = owner.run("suppliers untie norte HAT");
        owner.sheet("sku,stock\nHAT,3\n");

        owner.run("undo " + untie);
        owner.run("suppliers edit norte --stock both");

        assertThat(owner.shows("HAT")).isEqualTo("20×12");
    }

    @Test
    void anUndoThatTakesTheLastOfferRevivesNothingFromBeforeAnEarlierSupplier() {
        owner.send("norte", "HAT,12,9");
        long second = owner.send("sul", "HAT,13,4");
        owner.run("suppliers remove norte");

        owner.run("undo " + second);

        assertThat(owner.shows("HAT")).isEqualTo("24×0");
        assertThat(owner.listed("--no-supplier")).containsExactly("HAT");
    }

    @Test
    void aProductThatComesBackAfterItsSupplierHasGoneIsSoldOut() {
        owner.send("norte", "HAT,10,9");
        long deletion = owner.run("delete HAT");
        owner.run("suppliers remove norte");

        owner.run("undo " + deletion);

        assertThat(owner.shows("HAT")).isEqualTo("20×0");
    }

    @Test
    void matchingLeavesAnUntiedOfferAlone() {
        owner.send("norte", "HAT,10,9");
        owner.run("suppliers untie norte HAT");

        owner.send("norte", "HAT,11,8");

        assertThat(owner.shows("HAT")).isEqualTo("20×0");
    }

    @Test
    void tyingAnUntiedOfferAgainCanBeUndoneAfterALaterList() {
        owner.send("norte", "HAT,10,9");
        owner.run("suppliers untie norte HAT");
        long tie = owner.run("suppliers tie norte HAT HAT");
        owner.send("norte", "HAT,11,8");
        assertThat(owner.shows("HAT")).isEqualTo("22×8");

        owner.run("undo " + tie);

        assertThat(owner.shows("HAT")).isEqualTo("20×0");
    }

    @Test
    void aPausedSuppliersOffersCountAsWithdrawn() {
        owner.send("norte", "HAT,10,9", "CAP,11,9");
        owner.send("sul", "HAT,12,4");

        owner.run("suppliers edit norte --active off");
        assertThat(List.of(owner.shows("HAT"), owner.shows("CAP"))).containsExactly("24×4", "22×0");
        owner.run("suppliers edit norte --active on");
        assertThat(List.of(owner.shows("HAT"), owner.shows("CAP"))).containsExactly("20×13", "22×9");
    }

    @Test
    void aSuppliersRemovalCanBeUndone() {
        owner.send("norte", "HAT,10,9");
        owner.send("sul", "HAT,12,4");
        long removal = owner.run("suppliers remove norte");
        assertThat(owner.shows("HAT")).isEqualTo("24×4");

        owner.run("undo " + removal);

        assertThat(owner.shows("HAT")).isEqualTo("20×13");
    }

    @Test
    void aRemovalIsNotUndoneWhileAnotherSupplierHasTheName() {
        owner.send("norte", "HAT,10,9");
        long removal = owner.run("suppliers remove norte");
        owner.run("suppliers add Norte");

        assertThat(owner.expect(1, "undo " + removal).err()).contains("Remove that one first");
        assertThat(owner.shows("HAT")).isEqualTo("20×0");
        owner.run("suppliers remove Norte");
        owner.run("undo " + removal);
        assertThat(owner.shows("HAT")).isEqualTo("20×9");
    }

    @Test
    void aRemovedSupplierIsForgottenOnceItsRemovalIsPruned() throws SQLException {
        owner.send("norte", "HAT,10,9");
        owner.send("sul", "HAT,12,4");
        long removal = owner.run("suppliers remove norte");

        owner.lote.tidyAfterDays(100, 2);
        owner.send("sul", "HAT,13,5");

        owner.expect(1, "undo " + removal);
        owner.expect(0, "check");
        assertThat(owner.shows("HAT")).isEqualTo("26×5");
        assertThat(owner.lote.sql("SELECT COUNT(*) FROM suppliers")).isOne();
    }
}
