package app.lote.ui;

import static app.lote.testing.LoteFixture.soon;
import static app.lote.ui.SupplierListTest.CATALOG;
import static app.lote.ui.SupplierListTest.WEEK_1;
import static app.lote.ui.SupplierListTest.WEEK_2;
import static app.lote.ui.SupplierListTest.runList;
import static app.lote.ui.SupplierListTest.withAlfa;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.supplier.Supplier;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ListQuestionsTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @Test
    void aFileWithUnknownHeadersWaitsUntilTheUserSaysWhoseItIs() {
        withAlfa(lote);

        opens("sku,price\nMUG,9\n");

        user.sees("Whose list is this?", "Lote has not seen these columns before.");
        assertThat(user.canPress("Import")).isFalse();
        user.presses("Nobody’s: it has my selling prices");
        user.presses("Import");
        user.sees("sheet.csv is imported");
        assertThat(lote.priceList()).contains("MUG=9");
    }

    @Test
    void headersThatHeldSellingPricesBeforeAreNotAskedAbout() {
        withAlfa(lote);

        opens(CATALOG);

        user.sees("3 products");
        soon().until(() -> user.canPress("Import"));
        assertThat(user.screen()).doesNotContain("Whose list");
    }

    @Test
    void aListThatIsSaidToBePartialWithdrawsNothing() {
        withAlfa(lote);
        Commands.expect(lote, 0, "suppliers edit Alfa --missing withdraw");
        opens("Code,Cost\nA1,9.00\n");
        user.presses("Alfa’s");
        user.sees("Alfa has not sent these columns before.");
        assertThat(user.canPress("Next: the prices")).isFalse();

        user.presses("Only some: withdraw nothing");
        user.presses("Next: the prices");
        user.presses("Import");

        user.sees("sheet.csv is imported");
        assertThat(lote.priceList()).contains("MUG=16.9");
        assertThat(lote.product("CUP").stock()).isEqualByComparingTo("7");
    }

    @Test
    void aRenamedColumnIsAskedAbout() {
        withAlfa(lote);
        opens(WEEK_2.replace("Stock", "Depot 2"));
        user.presses("Alfa’s");
        user.presses("All of the supplier’s offers");
        user.sees("This list no longer has the column “Stock”");
        assertThat(user.canPress("Next: the prices")).isFalse();

        user.presses("Depot 2");
        user.presses("Next: the prices");
        user.presses("Import");

        user.sees("sheet.csv is imported");
        assertThat(lote.product("MUG").stock()).isEqualByComparingTo("40");
    }

    @Test
    void aListThatStoppedForAColumnGoesOnOnceThatIsAnswered() {
        runList(lote, withAlfa(lote), WEEK_2.replace("Stock", "Depot 2"));
        lote.quit();
        user.opens();

        user.presses("Open the preview");
        user.presses("All of the supplier’s offers");
        user.presses("None of them");
        user.presses("Next: the prices");
        user.presses("Import");

        user.sees("sheet.csv is imported");
        assertThat(lote.priceList()).contains("MUG=19.9");
        assertThat(lote.product("MUG").stock()).isEqualByComparingTo("12");
    }

    @Test
    void theCatalogsCurrencyIsGivenWhereItIsAskedFor() {
        lote.run(CATALOG);
        opens("SKU,Cost (EUR)\nMUG,10.00\n");
        user.presses("This is a supplier’s list");
        user.types("markup", "100");
        user.sees("name no currency");
        assertThat(user.canPress("Import")).isFalse();

        user.presses("Say which currency your prices are in…");
        user.chooses("catalogCurrency", "EUR · Euro");
        user.presses("Save");

        user.sees("20.00");
        soon().until(() -> user.canPress("Import"));
        assertThat(lote.services().catalog().currency("main")).isEqualTo("EUR");
    }

    @Test
    void aDryRunSavesNoChangedRuleUnasked() {
        withAlfa(lote);
        opens(WEEK_2);
        user.presses("Change…");
        user.types("markup", "100");
        user.sees("21.90");

        user.presses("See what would change");
        user.sees("Save the new rules of “Alfa” first?");
        user.robot.type(KeyCode.ENTER);

        user.noLongerSees("Save the new rules");
        assertThat(lote.jobs().all()).hasSize(2);
        assertThat(lote.priceList()).contains("MUG=18.9");
    }

    @Test
    void rulesThatAreChangedWithAListReachAllItsProducts() {
        withAlfa(lote);
        opens(WEEK_1.replace("10.00", "11.00"));
        user.presses("Change…");
        user.types("markup", "100");
        user.sees("22.90", "30.90", "apply to all of this supplier’s products");

        user.presses("Import");

        user.sees("sheet.csv is imported");
        assertThat(lote.priceList()).isEqualTo("CUP=30.9 JAR=10.9 MUG=22.9");
    }

    private void opens(String list) {
        lote.quit();
        user.opens(lote.file(list));
    }

    @Test
    void eachAnswerShowsItsPricesBesideThePresentOnes() {
        withAlfa(lote);
        opens("Code,EAN,Pack,Cost,Discount,Stock\nA1," + lote.product("MUG").barcode() + ",12,120.00,10,5\n");
        user.presses("Alfa’s");
        user.presses("Only some: withdraw nothing");

        user.sees("Is the cost for one unit, or for a pack?", "your price now: ", "194.90\ncost 108.00");
        user.presses("For the pack in C “Pack” (12)");
        user.sees("16.90\ncost 9.00", "18.90\ncost 10.00");
        assertThat(user.canPress("Next: the prices")).isFalse();
        user.presses("Take off E “Discount” (10)");
        user.presses("Next: the prices");
        user.presses("Import");

        user.sees("sheet.csv is imported");
        assertThat(lote.priceList()).contains("MUG=16.9");
    }

    @Test
    void aSumOfStockOutlastsTheNextPreview() {
        withAlfa(lote);
        String list = "Code,EAN,Cost,Depot A,Depot B\nA1," + lote.product("MUG").barcode() + ",10.00,%s,4\n";
        Commands.run(lote, "import " + lote.file(list.formatted(1)) + " --supplier Alfa --partial --map stock=D+E");
        opens(list.formatted(3));

        user.presses("Import");

        user.sees("sheet.csv is imported");
        assertThat(lote.product("MUG").stock()).isEqualByComparingTo("7");
    }

    @Test
    void aNewWordForStockWaitsUnderAttention() {
        Supplier alfa = withAlfa(lote);
        String list = WEEK_2.replace(",40\n", ",Plenty\n");
        runList(lote, alfa, list);
        assertThat(lote.product("MUG").stock()).isZero();
        lote.quit();
        user.opens();

        user.sees("New words for stock from Alfa", "“Plenty” counts as 0");
        user.presses("Give counts…");
        user.types("stock-word-0", "many");
        user.presses("Use these counts");
        user.sees("must be a whole number");
        user.types("stock-word-0", "25");
        user.presses("Use these counts");
        user.noLongerSees("New words for stock");
        runList(lote, alfa, list);

        assertThat(lote.product("MUG").stock()).isEqualByComparingTo("25");
    }

    @Test
    void aColumnsMenuGivesItAnyTerm() {
        lote.run(CATALOG);
        opens("SKU,Cost,Lot\nMUG,60.00,6\n");
        user.presses("This is a supplier’s list");
        user.presses("See the columns");

        user.picksFromMenu("columnC", "Units in the pack");
        user.sees("Units in the pack ← “Lot”");
        user.presses("Next: the prices");
        user.types("markup", "100");

        user.sees("20.00");
    }

    @Test
    void aNewSuppliersWordsAreAskedAboutOnceItsStockIsToBeSold() {
        lote.run(CATALOG);
        opens("SKU,Cost,Stock\nMUG,10.00,In stock\n");
        user.presses("This is a supplier’s list");
        user.types("supplierName", "Gamma");
        user.types("markup", "100");
        user.chooses("stock", "The supplier’s: take it from the list");

        user.types("stock-word-0", "7");
        user.presses("Use these counts");
        user.presses("Next: the prices");
        user.presses("Import");

        user.sees("sheet.csv is imported");
        assertThat(lote.product("MUG").stock()).isEqualByComparingTo("7");
    }
}
