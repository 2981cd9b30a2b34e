package app.lote.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** All three cost 10. The mug is locked at 8, the cup at 10.50, and the pot sells at the rules' 20. */
class MarginsScreenTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @BeforeEach
    void openTheProducts() {
        lote.run("sku,name,price\nA,Mug,20\nB,Cup,20\nC,Pot,20\n");
        Commands.run(lote, "suppliers add norte --markup 100 --max-change 200");
        Commands.run(lote, "import " + lote.file("Code,Cost\nA,10\nB,10\nC,10\n") + " --supplier norte");
        Commands.run(lote, "edit A --set price=8");
        Commands.run(lote, "edit B --set price=10.50");
        lote.quit();
        user.opens();
        user.presses("Products");
        user.sees(User.rows(3));
    }

    @Test
    void aBarFiltersUntilItsFilterIsCleared() {
        user.clicks("Loss");
        user.sees(User.rows(1), "Mug", "−25.0%");

        user.presses("Margin under 0%");
        user.sees(User.rows(3));
    }

    @Test
    void theKeyboardMovesAlongTheBars() {
        Node loss = user.robot.lookup(".bar-button").query();
        user.robot.interact(loss::requestFocus);

        user.pressesKey(KeyCode.SPACE, false);
        user.sees("Margin under 0%", User.rows(1));
        user.pressesKey(KeyCode.RIGHT, false);
        user.sees("Margin from 0% to under 10%", "Cup");
    }

    @Test
    void limitsCanBeTyped() {
        user.presses("Limits…");
        user.types("marginUnder", "a lot");
        user.presses("Filter");
        user.sees("Margin under cannot be “a lot”");
        user.types("marginUnder", "15");
        user.presses("Filter");
        user.sees("Margin under 15%", User.rows(2));

        user.presses("Clear all");
        user.sees(User.rows(3));
    }

    @Test
    void theMoneyStaysInViewBesideAnOpenProduct() {
        user.selectsRow("Mug");

        user.sees("Price and cost", "Cost at norte", "50.0%", "4.8%");
    }

    @Test
    void lockingAPriceWhoseRiseIsHeldAsksBeforeItSellsAtALoss() {
        Commands.run(lote, "import " + lote.file("Code,Cost\nA,10\nB,10\nC,50\n") + " --supplier norte");
        user.selectsRow("Pot");
        user.sees("That price is held");

        user.presses("Lock the price");
        user.sees("Lock “C” below its cost?");
        assertThat(lote.services().catalog().get("main", "C").locked()).isFalse();

        user.presses("Lock it anyway");
        user.sees("The price is locked");
    }

    @Test
    void allThatASearchFindsIsChangedAfterAQuestion() {
        user.chooses("state", "Price locked");
        user.sees("Change all 2");
        user.picksFromMenu("changeAll", "Give back to the rules…");
        user.sees("Give 2 prices back to the rules?", "2 prices rise.");
        assertThat(lote.priceList()).isEqualTo("A=8 B=10.5 C=20");

        user.presses("Give back");
        user.sees("No product matches");
        assertThat(lote.priceList()).isEqualTo("A=20 B=20 C=20");

        user.presses("Undo");
        user.sees(User.rows(2));
    }

    @Test
    void enterDoesNotConfirmAChangeToMany() {
        user.picksFromMenu("changeAll", "Unlock the prices…");
        user.sees("Unlock 2 prices?");

        user.pressesKey(KeyCode.ENTER, false);

        user.noLongerSees("Unlock 2 prices?");
        assertThat(lote.priceList()).isEqualTo("A=8 B=10.5 C=20");
    }

    @Test
    void theSelectedProductsGetACategory() {
        user.selectsRow("Mug");
        user.selectsRow("Pot");
        user.presses("Set the category…");
        user.types("typedCategory", "Kitchen");
        user.presses("Continue");
        user.presses("Set the category");

        user.sees("Category “Kitchen” for 2 products");
        assertThat(lote.products())
                .extracting(product -> product.category())
                .containsExactly("Kitchen", null, "Kitchen");
    }

    @Test
    void anExportHasTheCostsThatWereTicked() {
        user.picks = lote.home.resolve("costs.csv");
        user.presses("Export…");
        user.presses("CSV that opens in Excel");
        user.presses("Margin");
        user.presses("Save as…");

        user.sees("Exported 3 products");
        assertThat(user.picks).content().contains("info:margin", ",-25").doesNotContain("info:cost");
    }
}
