package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whether a row and a product are the same goods. Here "norte" matches by code, and "sul" by barcode. */
class DoubtfulTiesTest {
    private static final String OF_HAT = "7898357410015";
    private static final String OF_CAP = "7898357410022";
    private static final String FOREIGN = "5901234123457";

    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    @BeforeEach
    void giveBarcodes() {
        owner.sheet("sku,name,barcode\nHAT,Hat," + OF_HAT + "\nCAP,Cap," + OF_CAP + "\n");
        owner.run("suppliers edit sul --match barcode");
    }

    /** Each row is "code,barcode,name,cost,stock". */
    private long send(String supplier, String... rows) {
        return owner.run(owner.importing(supplier, "Code,EAN,Name,Cost,Stock\n" + String.join("\n", rows) + "\n"));
    }

    private long sendOtherGoodsAsHat(int stock) {
        return send("norte", "HAT," + FOREIGN + ",Garden hose,12," + stock);
    }

    @Test
    void otherGoodsUnderAProductsCodeSetNothing() {
        long list = sendOtherGoodsAsHat(9);

        assertThat(owner.shows("HAT")).isEqualTo("20×2, tie held");
        assertThat(owner.listed("--held")).containsExactly("HAT");
        assertThat(owner.expect(0, "problems " + list).out()).contains("HAT (Garden hose) may not be your HAT (Hat)");
    }

    @Test
    void anAcceptedTieLastsIntoTheNextWeek() {
        owner.run("retry " + sendOtherGoodsAsHat(9) + " --accept-changes");
        assertThat(owner.shows("HAT")).isEqualTo("24×9");

        sendOtherGoodsAsHat(8);

        assertThat(owner.shows("HAT")).isEqualTo("24×8");
    }

    @Test
    void anAcceptanceCanBeUndoneAfterALaterList() {
        long accepted = owner.run("retry " + sendOtherGoodsAsHat(9) + " --accept-changes");
        sendOtherGoodsAsHat(8);

        owner.run("undo " + accepted);

        assertThat(owner.shows("HAT")).isEqualTo("20×2, tie held");
    }

    @Test
    void aTieThatWaitsIsNotHeldTwice() {
        long first = sendOtherGoodsAsHat(9);
        long second = sendOtherGoodsAsHat(8);

        assertThat(owner.shows("HAT")).isEqualTo("20×2, tie held");
        assertThat(owner.expect(0, "problems " + second).out()).contains("waits for you under No. " + first);
    }

    @Test
    void aDismissedTieIsNotAskedAboutAgain() {
        owner.run("dismiss " + sendOtherGoodsAsHat(9));

        sendOtherGoodsAsHat(8);

        assertThat(owner.shows("HAT")).isEqualTo("20×2");
    }

    @Test
    void aCorrectedBarcodeEndsTheDoubt() {
        sendOtherGoodsAsHat(9);

        send("norte", "HAT," + OF_HAT + ",Hat,11,5");

        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    void aListWithoutBarcodesDoesNotEndIt() {
        sendOtherGoodsAsHat(9);

        send("norte", "HAT,,Garden hose,12,5");

        assertThat(owner.shows("HAT")).isEqualTo("20×2, tie held");
    }

    @Test
    void aTieByHandEndsIt() {
        sendOtherGoodsAsHat(9);

        owner.run("suppliers tie norte HAT CAP");

        assertThat(List.of(owner.shows("HAT"), owner.shows("CAP"))).containsExactly("20×2", "24×9");
    }

    @Test
    void removingTheSupplierEndsIt() {
        sendOtherGoodsAsHat(9);

        owner.run("suppliers remove norte");

        assertThat(owner.listed("--held")).isEmpty();
    }

    @Test
    void aCodeThatGetsAnotherProductsBarcodeServesNeither() {
        send("sul", "S1," + OF_HAT + ",Hat,11,5");

        send("sul", "S1," + OF_CAP + ",Cap,12,7");
        send("sul", "S1," + OF_CAP + ",Cap,12,6");

        assertThat(List.of(owner.shows("HAT"), owner.shows("CAP"))).containsExactly("22×0", "20×2, tie held");
    }

    @Test
    void undoingThatListBringsTheOldTieBack() {
        send("sul", "S1," + OF_HAT + ",Hat,11,5");

        owner.run("undo " + send("sul", "S1," + OF_CAP + ",Cap,12,7"));

        assertThat(List.of(owner.shows("HAT"), owner.shows("CAP"))).containsExactly("22×5", "20×2");
    }

    @Test
    void undoingItAfterALaterListDoesNot() {
        send("sul", "S1," + OF_HAT + ",Hat,11,5");
        long moved = send("sul", "S1," + OF_CAP + ",Cap,12,7");
        send("sul", "S1," + OF_CAP + ",Cap,12,6");

        owner.run("undo " + moved);
        send("sul", "S1," + OF_CAP + ",Cap,12,4");

        assertThat(List.of(owner.shows("HAT"), owner.shows("CAP"))).containsExactly("20×2", "20×2, tie held");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"HAT;24×7", "Garden hose;22×0, tie held"})
    void aNewBarcodeKeepsTheTieOnlyUnderTheSameName(String name, String shown) {
        send("sul", "S1," + OF_HAT + ",Hat,11,5");

        send("sul", "S1," + FOREIGN + "," + name + ",12,7");

        assertThat(owner.shows("HAT")).isEqualTo(shown);
    }

    @Test
    void ofTwoRowsWithOneBarcodeTheFirstCounts() {
        send("sul", "S1," + OF_HAT + ",Hat,11,5", "S1-6," + OF_HAT + ",Six hats,60,3");

        assertThat(owner.shows("HAT")).isEqualTo("22×5, tie held");
    }

    @Test
    void theTiedOneCountsEvenIfItComesLater() {
        send("sul", "S1," + OF_HAT + ",Hat,11,5");

        send("sul", "S0," + OF_HAT + ",Doll hat,9,3", "S1," + OF_HAT + ",Hat,11,4");

        assertThat(owner.shows("HAT")).isEqualTo("22×4, tie held");
    }

    @Test
    void theOtherDoesNotTakeOverWhenTheTiedOneGoes() {
        send("sul", "S1," + OF_HAT + ",Hat,11,5", "S1-6," + OF_HAT + ",Six hats,14,3");

        send("sul", "S1-6," + OF_HAT + ",Six hats,14,3");

        assertThat(owner.shows("HAT")).isEqualTo("22×0, tie held");
    }

    @Test
    void anyOfACellsBarcodesMatches() {
        send("sul", "S1," + FOREIGN + " / " + OF_CAP + ",Cap,11,5");

        assertThat(owner.shows("CAP")).isEqualTo("22×5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1111111111111", "1234567890123", "SEM GTIN"})
    void aPlaceholderIsNotStored(String placeholder) {
        owner.run("suppliers edit norte --new add");

        send("norte", "HAT," + placeholder + ",Hat,11,5", "BAG," + placeholder + ",Bag,11,5");

        assertThat(owner.shows("HAT")).isEqualTo("22×5");
        assertThat(owner.lote.product("BAG").barcode()).isNull();
    }

    @Test
    void aPatternFindsAndAddsProductsUnderTheShopsCodes() {
        owner.run("suppliers edit norte --sku-pattern {code}AT --new add");

        owner.send("norte", "H,11,5", "M,7,3");

        assertThat(List.of(owner.shows("HAT"), owner.shows("MAT"))).containsExactly("22×5", "14×3");
    }

    @Test
    void aPatternWithoutTheCodeIsRefused() {
        assertThat(owner.expect(2, "suppliers edit norte --sku-pattern N-").err())
                .contains("Write {code} once");
    }
}
