package app.lote.ui;

import static app.lote.testing.LoteFixture.sheetOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Notation;
import app.lote.model.sheet.ReadOptions;
import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.testfx.util.WaitForAsyncUtils;

class PreviewScreenTest {
    private static final String DOUBTFUL = "sku;price;price\nA;1.000;2.000\n";

    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @Test
    void aChosenFileIsImportedWithPricesFromATypedAddress() {
        user.picks = lote.file(sheetOf(20));
        user.opens();
        user.presses("Choose file…");

        user.chooses("origin", "A web address");
        user.types("address", lote.prices.template());
        user.sees("20 products", "About 20 requests");
        user.presses("Import");

        user.sees("20 new");
        lote.assertHoldsFirst(20);
    }

    @Test
    void nothingIsImportedUntilEveryDoubtIsSettled() {
        user.opens(lote.file(DOUBTFUL));

        user.sees("More than one column could be");
        assertThat(user.canPress("Import")).isFalse();
        user.presses("price (C): 2.000");
        user.sees("“2.000”", "can be read in two ways");
        assertThat(user.canPress("Import")).isFalse();
        user.presses("Comma (1.234,50)");
        user.presses("Import");

        user.sees("1 new");
        assertThat(lote.priceList()).isEqualTo("A=2000");
    }

    @Test
    void theColumnsAreRememberedButNotWhatLoteWorkedOutItself() {
        user.opens(lote.file("thing,name,price\nA,Mug,1.50\n"));
        picks("columnA", "Product code");
        user.sees("Product code ← “thing”");
        user.presses("Import");
        user.sees("1 new");

        user.drops(lote.file("thing,name,price\nB,Cup,2.50\n"));

        user.sees("These are the columns that you chose last time.");
        ReadOptions given = lote.jobs().status(1).options().reading();
        assertThat(given.picks().get(0).columns())
                .containsAllEntriesOf(Map.of(Field.SKU, 0, Field.NAME, 1, Field.PRICE, 2));
        assertThat(given)
                .extracting(ReadOptions::notation)
                .extracting(Notation::encoding, Notation::separator, Notation::decimal)
                .containsOnlyNulls();
    }

    @Test
    void anImportThatFailedForWantOfADecisionIsMendedInThePreview() {
        lote.accept(DOUBTFUL, LoteFixture.PLAIN, Duration.ZERO);
        user.opens();

        user.presses("Open the preview");
        user.presses("price (B): 1.000");
        user.presses("Point (1,234.50)");
        user.presses("Import");

        user.sees("1 new");
        assertThat(lote.jobs().all()).hasSize(1);
        assertThat(lote.priceList()).isEqualTo("A=1");
    }

    @Test
    void skippingAnUnreadableFileBringsTheNextOne() {
        user.opens(lote.file("%PDF-1.4 no sheet"), lote.file("sku,price\nA,1.5\nB,ask\n"));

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
        user.opens(lote.file("name," + others + "ours\nMug," + "x,".repeat(53) + "A\n"));

        user.chooses("columns", "BA–BC");
        picks("columnBC", "Product code");
        user.presses("Import");

        user.sees("1 new");
        assertThat(lote.product("A").name()).isEqualTo("Mug");
    }

    @Test
    void aCostIsNotOfferedAsTheSellingPrice() {
        user.opens(lote.file("Producto;Costo;Contado;Stock\nTé negro;5;9;1\nTé negro;5;9;2\n"));

        user.sees("What should be the product code?", "Which column is the selling price?");
        assertThat(user.screen()).doesNotContain("Costo (B): 5");
    }

    @Test
    void everyQuestionIsAnsweredWithOneClick() {
        user.opens(lote.file("Producto;Costo;Contado;Stock\nTé negro;5;9;1\nTé negro;5;9;2\n"));

        user.presses("Producto (A): Té negro");
        user.presses("Add up the stock");
        user.presses("Contado (C): 9");
        user.sees("1 product · 1 row added up or skipped");
        user.presses("Import");

        user.sees("1 new");
        assertThat(lote.product("Té negro"))
                .extracting(Product::name, Product::price, Product::stock)
                .containsExactly("Té negro", new BigDecimal(9), new BigDecimal(3));

        user.presses("Details");
        user.selects("Added up or skipped");
        user.sees("Rows whose stock was added");
    }

    @Test
    void columnsCanBeJoinedIntoTheCode() {
        user.opens(lote.file("Style,Size,Note,Price\nTEE,S,secret,7\n"));

        picks("columnA", "Product code");
        picks("columnB", "Add to the product code");
        user.sees("Product code ← “Style” + “Size”");
        user.presses("Import");
        user.sees("1 new");

        assertThat(lote.priceList()).isEqualTo("TEE-S=7");
    }

    @Test
    void anIgnoredColumnIsNotStored() {
        user.opens(lote.file("sku,Size,Note,Price\nTEE-S,S,secret,7\n"));

        picks("columnC", "Ignore this column");
        user.sees("Ignored: “Note”.");
        user.presses("Import");

        user.sees("1 new");
        assertThat(lote.product("TEE-S").extra()).containsOnlyKeys("Size");
    }

    @Test
    void onlyTheChosenTabsAreImported() throws IOException {
        Path book = lote.file("");
        try (OutputStream out = Files.newOutputStream(book);
                Workbook sheets = new Workbook(out, "Test", null)) {
            for (String name : List.of("Jugs", "Trays", "Pots")) {
                Worksheet sheet = sheets.newWorksheet(name);
                sheet.value(0, 0, "sku");
                sheet.value(1, 0, "code of " + name);
            }
        }
        user.opens(book);

        user.sees("3 sheets hold products.");
        user.presses("All of them");
        user.chooses("shownTable", "Trays");
        user.sees("code of Trays", "3 products");
        picks("sheets", "Pots");
        user.sees("2 products", "Sheets left out: “Pots”.");
        user.presses("Import");

        user.sees("2 new");
    }

    @Test
    void howTheFileIsReadIsFoldedAwayUnlessItIsInDoubt() {
        user.opens(lote.file(sheetOf(1)), lote.file("sku,name\nA,Mug\nB,\"Cup\n"));
        user.sees("1 product");
        assertThat(user.screen()).doesNotContain("Separator");

        user.presses("Skip this file");

        user.sees("Separator");
    }

    @Test
    void afterADryRunTheAnswersAreStillThere() {
        Path file = lote.file(DOUBTFUL);
        user.opens(file);
        user.presses("price (C): 2.000");
        user.presses("Comma (1.234,50)");
        user.presses("More options…");
        user.types("maxChange", "30");
        user.presses("Done");
        user.presses("See what would change");
        user.noLongerSees("Are these the right columns?");
        lote.end(1);

        user.drops(file);
        user.sees("Are these the right columns?");
        user.presses("Import");

        user.noLongerSees("Are these the right columns?");
        assertThat(lote.end(2).options().saving().maxChange()).isEqualByComparingTo("30");
        assertThat(lote.priceList()).isEqualTo("A=2000");
    }

    @Test
    void thePriceLimitOfTheLastImportWithTheseHeadersIsFilledIn() {
        lote.run("sku,price\nA,10\n", LoteFixture.PLAIN.with(new SaveOptions(200, false, new BigDecimal(30))));
        user.opens(lote.file("sku,price\nA,100\n"), lote.file("sku,name,price\nB,Cup,1\n"));

        user.sees("Price limit: 30%");
        user.presses("Import");

        user.sees("Name ← “name”");
        assertThat(user.screen()).doesNotContain("Price limit");
        assertThat(lote.end(2).options().saving().maxChange()).isEqualByComparingTo("30");
    }

    @Test
    void theCatalogChooserFollowsAnImportThatIsMended() {
        lote.accept(DOUBTFUL, LoteFixture.PLAIN.inCatalog("outlet"), Duration.ZERO);
        user.opens();

        user.presses("Open the preview");

        user.sees("into the catalog “outlet”", "\nCatalog\noutlet\n");
    }

    @Test
    void escapeLeavesAnUntouchedPreviewFromAColumnsButton() {
        user.opens(lote.file(sheetOf(1)), lote.file("thing,name,price\nA,Mug,1.50\n"));
        user.sees("1 product");
        escapesFrom("#columnA");

        user.sees("What should be the product code?");
    }

    @Test
    void escapeAsksBeforeItDiscardsACorrection() {
        user.opens(lote.file("thing,name,price\nA,Mug,1.50\n"));

        picks("columnA", "Product code");
        user.sees("Product code ← “thing”");
        escapesFrom("#columnA");
        user.presses("Keep editing");
        user.sees("Product code ← “thing”");

        escapesFrom("#columnA");
        user.presses("Discard");
        user.noLongerSees("Are these the right columns?");
        assertThat(lote.jobs().all()).isEmpty();
    }

    private void escapesFrom(String selector) {
        await().until(() -> user.robot.lookup(selector).tryQuery().isPresent());
        user.robot.interact(() -> user.robot.lookup(selector).query().requestFocus());
        user.pressesKey(KeyCode.ESCAPE, false);
    }

    /** Chooses from the menu of the button with that id, once it has the item. */
    private static void picks(String id, String text) {
        await().until(() -> WaitForAsyncUtils.asyncFx(() -> {
                    Optional<MenuItem> item = Window.getWindows().stream()
                            .map(window -> window.getScene().lookup("#" + id))
                            .filter(MenuButton.class::isInstance)
                            .flatMap(button -> ((MenuButton) button).getItems().stream())
                            .filter(any -> text.equals(any.getText()))
                            .findFirst();
                    item.ifPresent(MenuItem::fire);
                    return item.isPresent();
                })
                .get());
    }

    @Test
    void theOptionsReachTheImport() {
        user.opens(lote.file(sheetOf(1)));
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
        JobStatus job = lote.jobs().status(1);
        Instant start = job.schedule().notBefore();
        assertThat(job.options().saving().maxChange()).isEqualByComparingTo("12.5");
        assertThat(job.options().policy().retries()).isEqualTo(5);
        assertThat(start.atZone(ZoneId.systemDefault()).toLocalTime()).isBetween("18:30:00", "18:30:01");
        assertThat(Duration.between(start, job.schedule().deadline())).hasHours(1);
    }
}
