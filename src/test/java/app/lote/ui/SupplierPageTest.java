package app.lote.ui;

import static app.lote.ui.SupplierListTest.WEEK_2;
import static app.lote.ui.SupplierListTest.runList;
import static app.lote.ui.SupplierListTest.withAlfa;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.CatalogName;
import app.lote.model.job.JobStatus;
import app.lote.model.supplier.Supplier;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.ui.kit.async.QueueMonitor;
import java.time.ZoneId;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SupplierPageTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @Test
    void aFigureInTheOverviewLeadsToItsRowsAndARowToItsProduct() {
        runList(lote, alfa(), WEEK_2);
        opensSuppliers();
        user.sees("1 raised", "3 offers", "2 tied", "+1.7% on average");

        user.presses("1 dropped");
        user.sees("A3", User.rows(1), "+1.7% on average");
        user.pressesButton("show-raised");
        user.sees("MUG BLUE", "10.00", "10.51", "+5.1%", "19.90", "Level of its costs: +1.7%");
        user.presses("MUG");

        user.sees("Blue mug");
        user.noLongerSees("Red cup");
    }

    @Test
    void anUndoShowsOnTheOpenPage() {
        JobStatus second = runList(lote, alfa(), WEEK_2);
        opensSuppliers();
        user.presses("Alfa");
        user.sees("10.51");

        lote.undo(second.id());

        user.sees("· undone", "Its first list", "No cost rose.");
    }

    @Test
    void anEarlierListsFigureLeadsToWhatThatListMoved() {
        Supplier alfa = alfa();
        JobStatus second = runList(lote, alfa, WEEK_2);
        runList(lote, alfa, WEEK_2.replace("10.51", "11.00"));
        opensSuppliers();
        user.presses("Alfa");
        user.presses("Lists and rules");
        user.sees("For example, MUG BLUE: 11.00 + 80% markup", User.rows(3));

        user.pressesButton("raised-" + second.id());
        user.sees("+5.1%");
        user.chooses("period", "Since its first list");
        user.sees("+10.0%", "2 lists up to");
    }

    @Test
    void aSearchFindsAnOfferHoweverItStands() {
        runList(lote, alfa(), WEEK_2);
        opensSuppliers();
        user.presses("1 not in your catalog");
        user.sees("BOWL", "Tied 2", "Withdrawn 1");

        user.types("offerSearch", "jar");

        user.sees("A3", "Tied 0", "no longer lists these");
    }

    @Test
    void tiesByNameLeadBackToThePageWithItsNewFigures() {
        alfa();
        opensSuppliers();
        user.presses("1 not in your catalog");
        user.presses("Tie, add or ignore…");
        user.sees("No product has a name like this");
        user.pressesKey(KeyCode.A, false);
        user.sees("Added BOWL");

        user.pressesKey(KeyCode.ESCAPE, false);
        user.sees("Tied 4", "Not in your catalog 0");
        user.pressesKey(KeyCode.ESCAPE, false);
        user.sees("1 supplier", "4 tied");
    }

    @Test
    void theLastListStaysWhenManyJobsHaveFollowed() {
        alfa();
        IntStream.range(0, QueueMonitor.LATEST + 1).forEach(stock -> lote.run("sku,stock\nMUG," + stock + "\n"));
        opensSuppliers();

        user.sees(
                "Last list", lote.clock.instant().atZone(ZoneId.systemDefault()).getYear() + ",");
        assertThat(user.screen()).doesNotContain("No list has come");
    }

    @Test
    void theOverviewWarnsOfAListThatMatchedNothing() {
        lote.run(SupplierListTest.CATALOG);
        SupplierListTest.withSupplier(lote, "Beta", SupplierListTest.HEADERS + "B1,BOLT,,1.00,5\n");
        opensSuppliers();

        user.sees("No row matches a product of yours, so it sets", "0 tied");
    }

    @Test
    void aSupplierWithNoListAsksForOne() {
        lote.save(Supplier.named("Alfa", CatalogName.MAIN));
        opensSuppliers();
        user.presses("Alfa");

        user.sees("No list has come yet", "See what this supplier raises");
        user.picksFromMenu("more-Alfa", "Remove…");
        user.presses("Remove");
        user.sees("Turn a supplier’s costs into your prices");
    }

    private Supplier alfa() {
        withAlfa(lote);
        Commands.expect(lote, 0, "suppliers edit Alfa --missing withdraw");
        return lote.services().suppliers().get("Alfa");
    }

    private void opensSuppliers() {
        lote.quit();
        user.opens();
        user.presses("Suppliers");
    }
}
