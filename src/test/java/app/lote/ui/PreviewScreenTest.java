package app.lote.ui;

import static app.lote.testing.LoteFixture.sheetOf;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.ReadOptions;
import app.lote.testing.LoteFixture;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PreviewScreenTest {
    private static final String DOUBTFUL = "sku;price;price\nA;1.000;2.000\n";

    @RegisterExtension
    final User user = new User();

    private final LoteFixture shop = user.shop;

    @Test
    void aChosenFileIsImportedWithPricesFromATypedAddress() {
        user.picks = shop.file(sheetOf(20));
        user.opens();
        user.presses("Choose file…");

        user.chooses("origin", "A web address");
        user.types("address", shop.prices.template());
        user.sees("20 rows", "About 20 requests");
        user.presses("Import");

        user.sees("20 new");
        shop.assertHoldsFirst(20);
    }

    @Test
    void nothingIsImportedUntilEveryDoubtIsSettled() {
        user.opens(shop.file(DOUBTFUL));

        user.sees("More than one column could be");
        assertThat(user.canPress("Import")).isFalse();
        user.presses("Use “price” (C)");
        user.sees("“2.000”", "can be read in two ways");
        assertThat(user.canPress("Import")).isFalse();
        user.presses("Comma (1.234,50)");
        user.presses("Import");

        user.sees("1 new");
        assertThat(shop.priceList()).isEqualTo("A=2000");
    }

    @Test
    void theColumnsAreRememberedButNotWhatLoteWorkedOutItself() {
        user.opens(shop.file("thing,name,price\nA,Mug,1.50\n"));
        user.maps("A", Field.SKU);
        user.sees("Product code ← “thing”");
        user.presses("Import");
        user.sees("1 new");

        user.drops(shop.file("thing,name,price\nB,Cup,2.50\n"));

        user.sees("These are the columns that you chose last time.");
        ReadOptions given = shop.jobs().status(1).options().reading();
        assertThat(given.map()).containsOnlyKeys(Field.values());
        assertThat(given)
                .extracting(ReadOptions::encoding, ReadOptions::separator, ReadOptions::decimal)
                .containsOnlyNulls();
    }

    @Test
    void anImportThatFailedForWantOfADecisionIsMendedInThePreview() {
        shop.accept(DOUBTFUL, LoteFixture.PLAIN, Duration.ZERO);
        user.opens();

        user.presses("Open the preview");
        user.presses("Use “price” (B)");
        user.presses("Point (1,234.50)");
        user.presses("Import");

        user.sees("1 new");
        assertThat(shop.jobs().all()).hasSize(1);
        assertThat(shop.priceList()).isEqualTo("A=1");
    }

    @Test
    void severalFilesComeOneByOneAndAnUnreadableOneCanBeSkipped() {
        user.opens(shop.file("%PDF-1.4 no sheet"), shop.file("sku,price\nA,1.5\nB,ask\n"));

        user.sees("Lote cannot read this file", "1 more file after this one");
        user.presses("Skip this file");
        user.sees("Row 3 will be rejected.");
        user.presses("Import");

        user.sees("1 new · 1 rejected");
    }

    @Test
    void aVeryWideSheetShowsARangeOfColumnsAtATime() {
        String others =
                IntStream.range(0, 53).mapToObj(column -> "c" + column + ",").collect(Collectors.joining());
        user.opens(shop.file("name," + others + "ours\nMug," + "x,".repeat(53) + "A\n"));

        user.chooses("columns", "BA–BC");
        user.maps("BC", Field.SKU);
        user.presses("Import");

        user.sees("1 new");
        assertThat(shop.product("A").name()).isEqualTo("Mug");
    }

    @Test
    void theOptionsReachTheImport() {
        user.opens(shop.file(sheetOf(1)));
        user.presses("More options…");
        user.types("maxChange", "12,5");
        user.chooses("retries", "5");
        user.chooses("patience", "1 hour");
        user.presses("Done");
        user.chooses("start", "At");
        user.types("time", "soon");
        user.presses("Import");
        user.sees("Write the time to start like");

        user.types("time", "6:30 pm");
        user.presses("Import");

        user.sees("Starts at");
        JobStatus job = shop.jobs().status(1);
        Instant start = job.schedule().notBefore();
        assertThat(job.options().saving().maxChange()).isEqualByComparingTo("12.5");
        assertThat(job.options().policy().retries()).isEqualTo(5);
        assertThat(start.atZone(ZoneId.systemDefault()).toLocalTime()).isBetween("18:30:00", "18:30:01");
        assertThat(Duration.between(start, job.schedule().deadline())).hasHours(1);
    }
}
