package app.lote.ui;

import static app.lote.testing.LoteFixture.soon;
import static app.lote.ui.SupplierListTest.WEEK_1;
import static app.lote.ui.SupplierListTest.runList;
import static app.lote.ui.SupplierListTest.withAlfa;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import app.lote.model.job.spec.RulesSpec;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.queue.Caller;
import app.lote.store.db.Database;
import app.lote.store.files.DataFolder;
import app.lote.store.job.JobRequest;
import app.lote.store.supplier.SupplierStore;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class HeldByRulesTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @Test
    void aRulesPriceIsShownWithItsWorking() {
        runList(lote, withAlfa(lote), WEEK_1.replace("10.00", "30.00"));

        opens("Review");

        user.sees(
                "54.90",
                "Over the 50% limit",
                "Alfa: 30.00 + 80% markup = 54.00, rounded to 54.90",
                "sells at it even below cost");
    }

    @Test
    void aHeldPriceNamesTheCostThatMovedOnTodayAndInItsReview() {
        runList(lote, withAlfa(lote), WEEK_1.replace("10.00", "100.00"));
        opens("Today");

        user.sees("Blue mug would go from 18.90 to 180.90", "Its cost went from 10.00 to 100.00.");
        user.presses("Review");

        user.sees("10.00 → 100.00", "18.90 → 180.90 (+857.1%)");
    }

    @Test
    void aDoubtfulTieIsShownWithBothProducts() {
        lote.run("sku,name,price,barcode\nPAN,Frying pan,30,7898357410015\n");
        Commands.expect(lote, 0, "suppliers add beta --markup 50");
        Commands.expect(
                lote,
                3,
                "import " + lote.file("Code,Name,EAN,Cost\nPAN,Pan flute,5901234123457,22\n") + " --supplier beta");
        opens("Review");
        user.sees("Frying pan", "PAN (Pan flute) has another barcode");

        user.presses("Accept");
        user.presses("Accept");

        await().untilAsserted(() -> assertThat(lote.priceList()).isEqualTo("PAN=33"));
    }

    @Test
    void theWorstPriceComesFirstWithItsCostAndMargin() {
        runList(
                lote,
                withAlfa(lote),
                WEEK_1.replace("10.00", "16.00").replace("15.00", "3.00").replace(",5.00", ",60.00"));
        opens("Review");

        user.sees("60.00", "−506.1% → 44.9%");
        assertThat(user.screen()).containsSubsequence("Glass jar", "Red cup", "Blue mug");
        user.presses("Accept all 3");
        user.sees(
                "Accept all 3 held changes?",
                "2 prices would at least double or halve, such as Glass jar, from 9.90 to 108.90.");
    }

    @Test
    void enterAcceptsNothing() {
        runList(lote, withAlfa(lote), WEEK_1.replace("10.00", "30.00"));
        opens("Review");
        user.presses("Accept");
        user.sees("Accept the held change?");

        user.robot.type(KeyCode.ENTER);

        user.noLongerSees("Accept the held change?");
        assertThat(lote.jobs().all()).hasSize(3);
    }

    @Test
    void aPriceThatAPersonChoseIsNamedAsTheReason() {
        Supplier alfa = withAlfa(lote);
        Commands.expect(lote, 0, "import " + lote.file("sku,price\nMUG,21\n") + " --no-supplier");
        runList(lote, alfa, WEEK_1.replace("10.00", "11.00"));

        opens("Review");

        user.sees("21.00", "19.90", "You chose the present price");
    }

    @Test
    void aListThatIsHeldWholeCanBeImportedAnyway() {
        holdAWholeList();
        user.sees("This list would sell out 8 of the 8 offers of Alfa", "Nothing of it is saved.");

        user.presses("Import it anyway");
        user.sees("although it looks faulty?");
        user.presses("Import it anyway");

        soon().until(() -> lote.product("P00001").stock().signum() == 0);
    }

    @Test
    void aListThatIsHeldWholeCanBeDropped() {
        holdAWholeList();

        user.presses("Drop the list");
        user.sees("Drop this list?");
        user.presses("Drop the list");

        soon().until(() -> !lote.jobs().status(3).needsAttention());
        assertThat(lote.product("P00001").stock()).isEqualByComparingTo("5");
    }

    @Test
    void whatAnUndoHoldsIsReviewedUnderTheUndoneJob() {
        Supplier alfa = withAlfa(lote);
        Commands.expect(lote, 0, "suppliers edit Alfa --markup 20");
        runList(lote, alfa, WEEK_1.replace("10.00", "12.00"));
        Commands.expect(lote, 0, "suppliers edit Alfa --max-change 30");
        lote.undo(3);
        opens("Review");
        user.sees("After the undo, the rules give these products other prices", "21.90");

        user.presses("Accept");
        user.presses("Accept");

        soon().until(() -> lote.priceList().contains("MUG=21.9"));
    }

    @Test
    void aStockThatAnUpgradeHeldIsToldApartFromAPrice() {
        Supplier alfa = withAlfa(lote);
        lote.quit();
        // As in old data: the rules have changed, and no product has followed them.
        try (Database database = new Database(new DataFolder(lote.data()))) {
            database.write(handle -> {
                SupplierStore.saveRules(handle, alfa.id(), alfa.rules().with(SupplierRules.Standing.PAUSED));
                return true;
            });
        }
        RulesSpec review = new RulesSpec(null, RulesSpec.Action.REVIEW, Map.of(), false);
        lote.end(lote.services()
                .submitter()
                .submit(() -> JobRequest.of(review, "main"), Caller.WINDOW)
                .id());
        opens("Review");
        user.sees("Its offers give another stock", "\nStock\n12\n0\n", "stays until the supplier’s next list");

        user.pressesButton("tick-MUG Stock");
        user.presses("Accept 1 ticked");

        soon().until(() -> lote.product("MUG").stock().signum() == 0);
        assertThat(lote.product("CUP").stock()).isEqualByComparingTo("7");
    }

    private void opens(String button) {
        lote.quit();
        user.opens();
        user.presses(button);
    }

    private void holdAWholeList() {
        lote.run(LoteFixture.sheetOf(8));
        Commands.expect(lote, 0, "suppliers add Alfa --markup 100 --stock supplier --max-change 900");
        Supplier alfa = lote.services().suppliers().get("Alfa");
        for (int stock : List.of(5, 0)) {
            runList(
                    lote,
                    alfa,
                    IntStream.rangeClosed(1, 8)
                            .mapToObj(row -> LoteFixture.sku(row) + "," + row + "," + stock + "\n")
                            .collect(Collectors.joining("", "sku,cost,stock\n", "")));
        }
        lote.quit();
        user.opens();
        user.sees("ATTENTION", "Held as a whole, since it looked faulty");
        user.presses("Review");
    }
}
