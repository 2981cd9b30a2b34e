package app.lote.ui;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.queue.Caller;
import app.lote.testing.LoteFixture;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ReportScreenTest {
    private static final String JUNE = "sku,name,price\nA,Mug,10\nB,Cup,10\nC,Pot,10\n";
    private static final String JULY = "sku,name,price\nA,Mug,11\nB,Cup,30\nD,Jug,ask\n";

    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @BeforeEach
    void importJune() {
        lote.run(JUNE);
        lote.quit();
    }

    @Test
    void aDryRunShowsWhatWouldChange() {
        user.opens(lote.file(JULY));
        user.presses("See what would change");

        user.sees("What sheet.csv would change", "Old price", "10.00", "30.00", "+200.0%");
        assertThat(user.screen()).containsSubsequence("+200.0%", "+10.0%");
        assertThat(lote.priceList()).isEqualTo("A=10 B=10 C=10");
        user.selects("Not in this sheet");
        user.sees("Pot");
    }

    @Test
    void aDryRunCanBeImportedForReal() {
        user.opens(lote.file(JULY));
        user.presses("See what would change");

        user.presses("Import for real");
        user.sees("Can be undone until");
        assertThat(lote.priceList()).isEqualTo("A=11 B=30 C=10");
    }

    @Test
    void anImportIsUndoneFromItsReport() {
        lote.run(JULY);
        lote.quit();
        user.opens();
        user.presses("Details");

        user.presses("Undo this import…");
        user.presses("Undo");
        user.sees("sheet.csv was undone");
        assertThat(lote.priceList()).isEqualTo("A=10 B=10 C=10");
    }

    @Test
    void rejectedRowsCanBeSavedToAFile() {
        lote.accept(JULY + ",Lid,3\n", LoteFixture.PLAIN, Duration.ZERO);
        user.picks = lote.home.resolve("rejected.csv");
        user.opens();
        user.sees("2 rejected");
        user.presses("Details");
        user.selects("Rejected");
        user.sees("“ask” is not a number.");

        user.presses("Save rejected rows…");

        user.sees("rejected.csv");
        assertThat(user.picks).content().contains("Jug", "Lid").doesNotContain("Mug");
    }

    @Test
    void aRejectedRowIsMendedInAFormThatHoldsItsCells() {
        lote.run("sku;name;price;stock;aisle\nD;Jug;ask;1.200;4b\nE;Lid;2,50;1.300,5;7\n");
        lote.quit();
        user.opens();
        user.presses("Details");
        user.selects("Rejected");
        user.presses("Mend…");
        assertThat(user.typedIn("field-price")).isEqualTo("ask");
        assertThat(user.focus()).isEqualTo("field-price");
        assertThat(user.typedIn("field-stock")).isEqualTo("1200");

        user.presses("Save the row");
        user.sees("“ask” does not fit Price");
        user.types("field-price", "7.50");
        user.presses("Save the row");

        user.sees("\nMended\n", "Mended row of D");
        assertThat(lote.priceList()).contains("D=7.5");
        assertThat(lote.product("D").name()).isEqualTo("Jug");
        assertThat(lote.product("D").extra()).containsEntry("aisle", "4b");

        user.presses("Undo");
        user.sees("Mend…");
        LoteFixture.soon().untilAsserted(() -> assertThat(lote.priceList()).doesNotContain("D="));
    }

    @Test
    void theChangesCanBeNarrowedToPricesOrStock() {
        lote.run("sku,stock\nB,4\n");
        lote.run("sku,price,stock\nA,12,\nB,10,5\n");
        lote.quit();
        user.opens();
        user.presses("Details");
        user.sees("sheet.csv: of 2 rows, 2 changed", "Mug", "+20.0%", "Stock 4\u00a0→\u00a05");

        user.chooses("filter", "Stock");
        user.sees("Old stock", "+25.0%", User.rows(1));
        user.noLongerSees("Mug");

        user.chooses("filter", "Prices");
        user.sees("Old price", "Mug", User.rows(1));
        user.noLongerSees("Cup");
    }

    @Test
    void aColumnWithNothingInItIsLeftOut() {
        lote.run("sku,name,price\nA,Mug,10\n,Total,10\n");
        lote.services().edits().delete("main", List.of("C"), Caller.WINDOW);
        lote.quit();
        user.opens();
        user.presses("Details");

        user.sees("Deletion of C", "Deleted", "Pot", "Price 10.00");
        assertThat(user.screen().lines()).doesNotContain("Cell", "Row", "Old price");
    }

    @Test
    void aDryRunLeadsBackToItsPreview() {
        user.opens(lote.file(JULY));
        user.presses("See what would change");
        user.presses("Back to the preview");
        user.presses("Import");

        user.sees("sheet.csv is imported");
        assertThat(lote.priceList()).isEqualTo("A=11 B=30 C=10");
    }

    @Test
    void anOldImportKeepsOnlyItsTimeline() {
        user.opens();
        user.presses("Details");
        user.sees("Undo this import…");

        lote.clock.advance(Duration.ofDays(91));
        soon().until(() -> {
            lote.clock.advance(Duration.ofDays(1));
            return lote.jobs().status(1).whyNoDetails().isPresent();
        });

        user.sees("can no longer be looked into, continued or undone", "Reached the end of the file.");
        assertThat(user.canPress("Undo this import…")).isFalse();
    }

    @Test
    void aCardsNumberLeadsToItsRows() {
        lote.run("sku,name,price\nA,Mug,10\nB,Cup,10\n");
        lote.run("sku,price\nA,11\nB,10\n");
        lote.quit();
        user.opens();

        user.follows("1 unchanged");

        user.sees(User.rows(1), "Cup");
    }

    @Test
    void aBarOfTheHistogramLeadsToItsRows() {
        lote.run("sku,name,price\nA,Mug,10\nB,Cup,10\nC,Pot,10\n");
        lote.run("sku,price\nA,12\nB,8\nC,11.50\n");
        lote.quit();
        user.opens();
        user.follows("3 changed");

        user.presses("10 to\n25%");
        user.sees(User.rows(2), "Mug", "Pot");
        user.presses("10 to\n25%");

        user.sees(User.rows(3), "Cup");
    }
}
