package app.lote.ui;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.importing.SaveOptions;
import app.lote.testing.LoteFixture;
import java.math.BigDecimal;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ReportScreenTest {
    private static final String JUNE = "sku,name,price\nA,Mug,10\nB,Cup,10\nC,Pot,10\n";
    private static final String JULY = "sku,name,price\nA,Mug,11\nB,Cup,30\nD,Jug,ask\n";

    @RegisterExtension
    final User user = new User();

    private final LoteFixture shop = user.shop;

    @BeforeEach
    void importJune() {
        shop.run(JUNE);
        shop.quit();
    }

    @Test
    void aDryRunShowsWhatWouldChangeAndIsThenImportedAndUndone() {
        user.opens(shop.file(JULY));
        user.presses("See what would change");

        user.sees("What sheet.csv would change", "Price 10.00 → 30.00 (+200%)");
        assertThat(user.screen()).containsSubsequence("+200%", "+10%");
        assertThat(shop.priceList()).isEqualTo("A=10 B=10 C=10");
        user.selects("Not in this sheet");
        user.sees("Pot");

        user.presses("Import for real");
        user.sees("Can be undone until");
        assertThat(shop.priceList()).isEqualTo("A=11 B=30 C=10");

        user.presses("Undo this import…");
        user.presses("Undo");
        user.sees("sheet.csv was undone");
        assertThat(shop.priceList()).isEqualTo("A=10 B=10 C=10");
    }

    @Test
    void rejectedRowsCanBeSavedAndHeldBackPricesAccepted() {
        shop.accept(JULY, LoteFixture.PLAIN.with(new SaveOptions(200, false, BigDecimal.valueOf(50))), Duration.ZERO);
        user.picks = shop.home.resolve("rejected.csv");
        user.opens();
        user.sees("2 rejected");
        user.presses("Details");
        user.selects("Rejected");
        user.sees("Held back", "“ask” is not a number.");

        user.presses("Save rejected rows…");
        user.sees("rejected.csv");
        assertThat(user.picks).content().contains("Jug").doesNotContain("Mug");

        user.presses("Accept held-back prices…");
        user.presses("Accept");
        user.sees("rejected rows of import 2", "Can be undone until");
        assertThat(shop.priceList()).isEqualTo("A=11 B=30 C=10");
    }

    @Test
    void anOldImportSaysThatItCanNoLongerBeUndoneAndKeepsItsTimeline() {
        user.opens();
        user.presses("Details");
        user.sees("Undo this import…");

        shop.clock.advance(Duration.ofDays(91));
        soon().until(() -> {
            shop.clock.advance(Duration.ofDays(1));
            return shop.jobs().status(1).whyNoDetails().isPresent();
        });

        user.sees("can no longer be looked into, continued or undone", "Reached the end of the file.");
        assertThat(user.canPress("Undo this import…")).isFalse();
    }
}
