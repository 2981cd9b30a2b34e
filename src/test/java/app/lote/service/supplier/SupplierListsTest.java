package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.Commands;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A supplier's several lists: what each may change, and when Lote stops one. */
class SupplierListsTest {
    private static final String TAXED = "Code,Cost,IPI,Stock\nHAT,%s,20,5\nCAP,10,20,5\n";

    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    /** Twenty offers, of which the first so many have those terms, and the others a cost of 10 and a stock of 5. */
    private static String[] twenty(int odd, String terms) {
        return IntStream.range(0, 20)
                .mapToObj(number -> "N" + number + "," + (number < odd ? terms : "10,5"))
                .toArray(String[]::new);
    }

    private void addTwenty() {
        owner.run("suppliers edit norte --new add");
        owner.send("norte", twenty(0, ""));
    }

    @Test
    void aPromotionLeavesTheTaxAsItIs() {
        owner.run(owner.importing("norte", TAXED.formatted(10)) + " --map tax=IPI");

        owner.run(owner.importing("norte", "Item,Custo\nHAT,9\n") + " --partial --map sku=Item");
        assertThat(List.of(owner.shows("HAT"), owner.shows("CAP"))).containsExactly("21.6×5", "24×5");
        owner.run(owner.importing("norte", TAXED.formatted(11)));
        assertThat(owner.shows("HAT")).isEqualTo("26.4×5");
    }

    @Test
    void aStockFileChangesOnlyTheStock() {
        owner.run(owner.importing("norte", TAXED.formatted(10)) + " --map tax=IPI");

        owner.run(owner.importing("norte", "Code,Stock\nHAT,7\nCAP,8\n"));

        assertThat(List.of(owner.shows("HAT"), owner.shows("CAP"))).containsExactly("24×7", "24×8");
    }

    @Test
    void aStockFileSellsOutWhatItLacksUntilTheNextHasIt() {
        owner.send("norte", "HAT,10,5", "CAP,10,5");

        owner.run(owner.importing("norte", "Code,Stock\nHAT,7\n"));
        assertThat(owner.shows("CAP")).isEqualTo("20×0");
        owner.run(owner.importing("norte", "Code,Stock\nHAT,7\nCAP,3\n"));
        assertThat(owner.shows("CAP")).isEqualTo("20×3");
    }

    @Test
    void aStockFileRevivesNoWithdrawnOffer() {
        owner.send("norte", "HAT,10,5", "CAP,10,5");
        owner.send("norte", "HAT,10,5");

        owner.run(owner.importing("norte", "Code,Stock\nHAT,7\nCAP,3\n"));

        assertThat(owner.shows("CAP")).isEqualTo("20×0");
    }

    @Test
    void aListThatKeepsWhatItLeavesOutSaysHowManyStayOnSale() {
        owner.run("suppliers edit norte --missing keep");
        owner.send("norte", "HAT,10,5", "CAP,10,5", "BAG,10,5");

        Commands.Result result = Commands.run(owner.lote, owner.importing("norte", "Code,Cost,Stock\nHAT,10,4\n"));

        assertThat(result.err()).contains("1 offer that this list leaves out stays on sale");
        assertThat(owner.shows("CAP")).isEqualTo("20×5");
    }

    @Test
    void partialIsRememberedFromAListsFirstFile() {
        owner.send("norte", "HAT,10,5", "CAP,10,5");
        owner.run(owner.importing("norte", "Ref,Custo\nHAT,9\n") + " --partial");

        owner.run(owner.importing("norte", "Ref,Custo\nHAT,8\n"));
        assertThat(owner.shows("CAP")).isEqualTo("20×5");
        owner.run(owner.importing("norte", "Ref,Custo\nHAT,9\n") + " --complete");
        assertThat(owner.shows("CAP")).isEqualTo("20×0");
    }

    @Test
    void partialHoldsOnlyForItsFileInAListThatIsKnown() {
        owner.send("norte", "HAT,10,5", "CAP,10,5");

        owner.run(owner.importing("norte", "Code,Cost,Stock\nHAT,9,5\n") + " --partial");
        assertThat(owner.shows("CAP")).isEqualTo("20×5");
        owner.send("norte", "HAT,10,5");
        assertThat(owner.shows("CAP")).isEqualTo("20×0");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "Code,Cost,Stock; 11,5; IPI",
                "Code,Cost,Imposto,Stock; 11,20,5; IPI",
                "Code,Cost,IPI,cd_2; 11,20,5; Stock"
            })
    void aColumnThatIsGoneIsAskedAbout(String headers, String cells, String gone) {
        owner.run(owner.importing("norte", TAXED.formatted(10)) + " --map tax=IPI");

        Commands.Result result = owner.expect(1, owner.importing("norte", headers + "\nHAT," + cells + "\n"));

        assertThat(result.err()).contains("no longer has the column “" + gone + "”");
        assertThat(owner.shows("HAT")).isEqualTo("24×5");
    }

    @ParameterizedTest(name = "{0} of 20 go to {1}: {2}")
    @CsvSource(
            delimiter = ';',
            value = {"7; 10,0; true", "6; 10,0; false", "7; 12.60,5; true", "7; 7.40,5; true", "20; 12.50,5; false"})
    void aListThatChangesTooMuchAtOnceSavesNothing(int odd, String terms, boolean held) {
        addTwenty();

        long list = owner.send("norte", twenty(odd, terms));

        assertThat(owner.lote.jobs().status(list).needsAttention()).isEqualTo(held);
        assertThat(owner.shows("N0").equals("20×5")).isEqualTo(held);
    }

    @Test
    void aHeldListIsSavedOnceItIsAccepted() {
        addTwenty();
        long list = owner.send("norte", twenty(20, "13,4"));

        owner.expect(0, "retry " + list + " --accept-changes");

        assertThat(owner.shows("N19")).isEqualTo("26×4");
    }

    @Test
    void theStatusOfAHeldListSaysThatNoRowWasSaved() {
        addTwenty();

        long held = owner.send("norte", twenty(20, "10,0"));

        assertThat(Commands.run(owner.lote, "status " + held).out()).contains("none saved, as the list was held");
    }

    @Test
    void aLaterListOvertakesAHeldOne() {
        addTwenty();
        long held = owner.send("norte", twenty(20, "10,0"));

        owner.send("norte", twenty(1, "11,4"));

        owner.expect(1, "retry " + held + " --accept-changes");
        assertThat(owner.listed("--sold-out")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"500, false, 22×5", "3001, true, 20×5"})
    void aLongListIsJudgedByAllItsRowsWhereverTheyStand(int movedAtItsEnd, boolean held, String hat) {
        Function<IntUnaryOperator, String[]> costing = cost -> IntStream.range(0, 10_000)
                .mapToObj(row -> (row == 0 ? "HAT" : "N" + row) + "," + cost.applyAsInt(row) + ",5")
                .toArray(String[]::new);
        owner.send("norte", costing.apply(row -> 10));

        long list = owner.send("norte", costing.apply(row -> row < 10_000 - movedAtItsEnd ? 11 : 14));

        assertThat(owner.lote.jobs().status(list).isHeldWhole()).isEqualTo(held);
        assertThat(owner.shows("HAT")).isEqualTo(hat);
    }

    @Test
    void aFirstListIsNotHeldAsAWhole() {
        addTwenty();

        long list = owner.send("sul", twenty(20, "30,0"));

        assertThat(owner.lote.jobs().status(list).isHeldWhole()).isFalse();
    }

    @Test
    void aListThatEndsInAnErrorPageChangesNothing() {
        owner.send("norte", "HAT,10,5", "CAP,10,5");

        owner.expect(
                1,
                owner.importing(
                        "norte", "Code,Cost,Stock\nHAT,11,4\n<html><body><h1>502 Bad Gateway</h1></body></html>\n"));

        assertThat(List.of(owner.shows("HAT"), owner.shows("CAP"))).containsExactly("20×5", "20×5");
    }

    @ParameterizedTest
    @CsvSource({"16, 1, 20×2", "16.5, 0, 16.5×2"})
    void anUnknownFileIsAskedAboutIfItsPricesLookLikeCosts(String price, int status, String shown) {
        owner.expect(status, "import " + owner.lote.file("Código;Preço\nHAT;%1$s\nCAP;%1$s\n".formatted(price)));

        assertThat(owner.shows("HAT")).isEqualTo(shown);
    }

    @Test
    void aPausedSuppliersListSaysThatItSellsNothing() {
        owner.run("suppliers edit norte --active off");

        Commands.Result result = Commands.run(owner.lote, owner.importing("norte", "Code,Cost,Stock\nHAT,10,4\n"));

        assertThat(result.err()).contains("--active on");
        assertThat(owner.shows("HAT")).isEqualTo("20×0");
    }
}
