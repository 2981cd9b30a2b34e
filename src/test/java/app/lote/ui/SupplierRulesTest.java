package app.lote.ui;

import static app.lote.ui.SupplierListTest.WEEK_2;
import static app.lote.ui.SupplierListTest.runList;
import static app.lote.ui.SupplierListTest.withAlfa;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.kordamp.ikonli.feather.Feather;

class SupplierRulesTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @Test
    void aSavedRuleAppliesAtOnce() {
        withAlfa(lote);
        opens("Suppliers");

        user.presses("Rules…");
        user.types("markup", "100");
        user.presses("Save");

        user.sees("New rules for Alfa\n3 products have a new price or stock", "cost + 100%");
        assertThat(lote.priceList()).isEqualTo("CUP=30.9 JAR=10.9 MUG=20.9");
    }

    @Test
    void aSavedRuleIsUndoneFromItsNotice() {
        withAlfa(lote);
        opens("Suppliers");
        user.presses("Rules…");
        user.types("markup", "100");
        user.presses("Save");

        user.presses("Undo");

        user.sees("Undone: New rules for Alfa", "cost + 80%");
        assertThat(lote.priceList()).isEqualTo("CUP=27.9 JAR=9.9 MUG=18.9");
    }

    @Test
    void triedRulesAreStillInTheEditorAfterwards() {
        withAlfa(lote);
        opens("Suppliers");
        user.presses("Rules…");
        user.types("markup", "100");

        user.presses("See what would change");
        user.presses("Back to the rules");

        assertThat(user.typedIn("markup")).isEqualTo("100");
        assertThat(lote.priceList()).contains("MUG=18.9");
    }

    @Test
    void aPausedSuppliersStockIsNotSold() {
        withAlfa(lote);
        opens("Suppliers");

        user.picksFromMenu("more-Alfa", "Pause…");
        user.presses("Pause");

        user.sees("Paused: its offers count as withdrawn", "3 products have a new price or stock");
        assertThat(lote.product("MUG").stock()).isZero();
    }

    @Test
    void aResumedSuppliersStockIsSoldAgain() {
        withAlfa(lote);
        Commands.expect(lote, 0, "suppliers edit Alfa --active off");
        opens("Suppliers");

        user.presses("Resume");

        user.sees("Resume buying from Alfa\n3 products have a new price or stock");
        assertThat(lote.product("MUG").stock()).isEqualByComparingTo("12");
    }

    @Test
    void aRemovalIsUndoneFromItsNotice() {
        withAlfa(lote);
        opens("Suppliers");
        user.picksFromMenu("more-Alfa", "Remove…");
        user.presses("Remove");
        user.sees("Remove Alfa\n3 products have a new price or stock");
        assertThat(lote.product("MUG").stock()).isZero();

        user.presses("Undo");

        user.sees("Undone: Remove Alfa", "cost + 80%");
        assertThat(lote.product("MUG").stock()).isEqualByComparingTo("12");
    }

    @Test
    void anUntiedOfferLeavesItsProductUnderNoSupplier() {
        withAlfa(lote);
        opens("Products");
        user.selectsRow("Blue mug");

        user.presses("Untie…");
        user.presses("Untie");

        user.sees("No supplier lists it any more.");
        user.chooses("state", "No supplier any more");
        user.sees(User.rows(1), "Blue mug");
        assertThat(lote.product("MUG").stock()).isZero();
    }

    @Test
    void aChosenPriceIsGivenBackToTheRules() {
        withAlfa(lote);
        Commands.expect(lote, 0, "import " + lote.file("sku,price\nMUG,21\n") + " --no-supplier");
        opens("Suppliers");

        user.picksFromMenu("more-Alfa", "Give prices back to the rules…");
        user.sees("21.00", "18.90");
        user.presses("Give them back to the rules");

        user.sees("Give Alfa’s prices back to the rules: 1 changed");
        assertThat(lote.priceList()).contains("MUG=18.9");
    }

    @Test
    void eachListIsEditedOnItsOwn() {
        withAlfa(lote);
        Commands.expect(
                lote,
                0,
                "import " + lote.file("Code,Promo,Net,IPI\nA1,9,8,10\n")
                        + " --supplier Alfa --map cost=Promo --map tax= --partial");
        opens("Suppliers");
        user.presses("Rules…");

        user.chooses("whichList", "List 2: Code, Promo, Net, IPI");
        user.chooses("column-price", "Net");
        user.chooses("column-tax", "IPI");
        user.chooses("whichList", "List 1: Code, Item, EAN, Cost, Stock");
        user.chooses("comesBy", "From a web link");
        user.types("link", "http://127.0.0.1:9/prices.csv");
        user.presses("Save");

        user.sees(
                "List 1: Code, Item, EAN, Cost, Stock · From 127.0.0.1 · Every day",
                "List 2: Code, Promo, Net, IPI · partial",
                "tax from “IPI”");
        Commands.expect(lote, 0, "import " + lote.file("Code,Promo,Net,IPI\nA1,9,10,10\n") + " --supplier Alfa");
        assertThat(lote.priceList()).contains("MUG=19.9");
    }

    @Test
    void anotherListIsAddedByItsLink() {
        withAlfa(lote);
        opens("Suppliers");
        user.presses("Rules…");

        user.chooses("whichList", "Another list, by e-mail or from a link");
        user.chooses("partial", "Only some: withdraw nothing");
        user.presses("Save");
        user.sees("needs a link");
        user.chooses("comesBy", "From a web link");
        user.types("link", "http://127.0.0.1:9/promotion.csv");
        user.presses("Save");

        user.sees("List 2, with no file yet · partial · From 127.0.0.1");
    }

    @Test
    void aListThatKeepsWhatItLeavesOutSaysHowManyStayOnSale() {
        runList(lote, withAlfa(lote), WEEK_2);

        opens("Today");

        user.sees("1 offer that this list leaves out stays on sale.");
        assertThat(user.icons()).contains(Feather.ALERT_TRIANGLE);
    }

    private void opens(String button) {
        lote.quit();
        user.opens();
        user.presses(button);
    }
}
