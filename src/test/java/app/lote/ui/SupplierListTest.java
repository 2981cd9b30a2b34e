package app.lote.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.JobStatus;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.StockLimits;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierChoice;
import app.lote.model.supplier.SupplierRules;
import app.lote.queue.Caller;
import app.lote.service.job.Imports;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.testing.SourceBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SupplierListTest {
    static final String CATALOG = """
            sku,name,barcode,price,stock
            MUG,Blue mug,7891000000014,17.90,3
            CUP,Red cup,7891000000021,30.00,4
            JAR,Glass jar,7891000000038,9.90,5
            """;
    static final String HEADERS = "Code,Item,EAN,Cost,Stock\n";
    static final String WEEK_1 = HEADERS + """
            A1,MUG BLUE,7891000000014,10.00,12
            A2,CUP RED,7891000000021,15.00,7
            A3,JAR,7891000000038,5.00,1
            A4,BOWL,7891000000045,20.00,9
            """;
    static final String WEEK_2 = HEADERS + """
            A1,MUG BLUE,7891000000014,10.51,40
            A2,CUP RED,7891000000021,15.00,0
            A4,BOWL,7891000000045,20.00,9
            """;

    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    /** Alfa: by barcode, cost + 80% rounded up to 0.90, and its stock. Its first list is number 2. */
    static Supplier withAlfa(LoteFixture lote) {
        lote.run(CATALOG);
        return withSupplier(lote, "Alfa", WEEK_1);
    }

    static Supplier withSupplier(LoteFixture lote, String name, String firstList) {
        PriceFormula formula = PriceFormula.of(new BigDecimal("80"), new BigDecimal("0.90"));
        SupplierRules rules = new SupplierRules(
                SupplierRules.Match.BARCODE,
                SupplierRules.NewRows.SKIP,
                SupplierRules.StockOwner.SUPPLIER,
                StockLimits.NONE,
                SupplierRules.Missing.KEEP,
                formula,
                SupplierRules.DEFAULT.maxChange(),
                SupplierRules.Standing.ACTIVE,
                null);
        Supplier supplier = lote.save(Supplier.named(name, "main").with(rules));
        runList(lote, supplier, firstList);
        return supplier;
    }

    static JobStatus runList(LoteFixture lote, Supplier supplier, String list) {
        return lote.end(lote.services()
                .imports()
                .file(lote.file(list), supplier.options(), SupplierChoice.of(supplier), Duration.ZERO, Caller.WINDOW)
                .id());
    }

    @Test
    void aFirstListShowsItsPricesWhileTheMarkupIsTyped() {
        lote.run(CATALOG);
        opens(WEEK_1);
        user.presses("This is a supplier’s list");

        user.sees(
                "0 rows match by code, 3 by barcode", "3 of your products · 1 not in your catalog", "changes no price");
        user.types("markup", "80");
        user.sees("18.00", "27.00");
        user.types("ending", ".90");
        user.sees("18.90", "+5.6%", "27.90");
        user.presses("Import");
        user.sees("Give the supplier a name.");
        user.types("supplierName", "Alfa");
        user.presses("Import");
        user.sees("Say whose stock you sell");
        user.chooses("stock", "The supplier’s: take it from the list");
        user.sees("3 → 12");
        user.noLongerSees("Say whose stock you sell");
        user.presses("Import");

        user.sees("Alfa’s list, sheet.csv");
        lote.end(2);
        assertThat(lote.priceList()).isEqualTo("CUP=27.9 JAR=9.9 MUG=18.9");
    }

    @Test
    void escapeAsksAboutRulesThatWereTypedButNotAboutThoseThatLoteSuggested() {
        lote.run(CATALOG);
        opens(WEEK_1);
        user.presses("This is a supplier’s list");
        user.sees("3 of your products");
        user.pressesKey(KeyCode.ESCAPE, false);
        user.noLongerSees("3 of your products");

        user.drops(lote.file(WEEK_1));
        user.presses("This is a supplier’s list");
        user.types("markup", "80");
        user.pressesKey(KeyCode.ESCAPE, false);
        user.sees("Discard your changes?");
    }

    @Test
    void nextWeeksListTakesOneClick() {
        withAlfa(lote);
        opens(WEEK_2);

        user.sees(
                "This is Alfa’s list",
                "cost + 80%",
                "2 of your products · 1 not in your catalog · 1 no longer listed",
                "19.90",
                "12 → 40",
                "Sold out at this supplier");
        user.clicks("Import");

        user.noLongerSees("This is Alfa’s list");
        assertThat(lote.end(3).supplier().name()).isEqualTo("Alfa");
        assertThat(lote.priceList()).isEqualTo("CUP=27.9 JAR=9.9 MUG=19.9");
    }

    @Test
    void aFileThatFitsTwoSuppliersIsNotImportedUntilTheUserSaysWhose() {
        withAlfa(lote);
        withSupplier(lote, "Beta", HEADERS + "B1,Mug,7891000000014,9.00,2\n");
        opens(WEEK_2);

        user.sees("like those of 2 of your suppliers");
        assertThat(user.canPress("Import")).isFalse();
        user.presses("Alfa’s");
        user.sees("This is Alfa’s list", "Priced by Beta’s offer");
    }

    @Test
    void aListWhoseColumnsHaveChangedIsAskedAboutAgain() {
        withAlfa(lote);
        opens("Code,Item,EAN,Cost,Stock,Weight\nA1,MUG BLUE,7891000000014,11.00,40,2\n");

        user.presses("Alfa’s");
        user.presses("All of the supplier’s offers");
        user.sees("Are these the right columns of Alfa’s list?", "Cost ← “Cost”");
        user.presses("Next: the prices");
        user.sees("19.90");
    }

    @Test
    void aSuppliersColumnsHoldSellingPricesOnlyIfTheUserSaysSo() {
        lote.run(CATALOG);
        withSupplier(lote, "Alfa", "sku,price,stock\nA1,10,1\n");
        opens("sku,price,stock\nMUG,21,1\n");

        user.presses("Someone else’s list?");
        user.presses("Nobody’s: it has my selling prices");
        user.sees("Are these the right columns?", "The sheet");
        user.presses("Import");

        user.noLongerSees("Are these the right columns?");
        assertThat(lote.end(3).supplier()).isNull();
        assertThat(lote.priceList()).contains("MUG=21");
    }

    @Test
    void aForeignListWaitsForItsRate() {
        lote.run("sku,name,price,currency\nMUG,Blue mug,60.00,BRL\n");
        opens("SKU,Cost (USD)\nMUG,7.50\n");
        user.presses("This is a supplier’s list");

        user.sees("The cost is in USD and your prices are in BRL");
        assertThat(user.canPress("Import")).isFalse();
        user.types("rate-USD", "5.40");
        user.types("markup", "fifty");
        user.sees("“Markup, in %”");
        user.types("markup", "50%");
        user.sees("60.75");
    }

    @Test
    void aTaxColumnOutlastsADryRun() {
        lote.run("sku,name,price,currency\nMUG,Blue mug,60.00,BRL\n");
        opens("SKU,Cost,IPI\nMUG,40.50,10\n");
        user.presses("This is a supplier’s list");
        user.presses("Add C “IPI” (10)");
        user.presses("Next: the prices");
        user.types("markup", "50");

        user.sees("66.83");
        user.types("supplierName", "Gamma");
        user.chooses("stock", "My own: leave it alone");
        user.presses("See what would change");

        user.sees("What sheet.csv would change", "66.83");
        user.presses("Back to the preview");
        user.sees("This is Gamma’s list", "66.83");
        user.presses("Import");
        user.noLongerSees("This is Gamma’s list");
        lote.end(3);
        assertThat(lote.priceList()).isEqualTo("MUG=66.83");
    }

    @Test
    void theUserChoosesBetweenTwoCosts() {
        lote.run(CATALOG);
        opens("SKU,Cost per box,Cost per unit\nMUG,120.00,10.00\n");
        user.presses("This is a supplier’s list");

        user.sees("Which column is the cost");
        assertThat(user.canPress("Next: the prices")).isFalse();
        user.presses("C “Cost per unit” (10.00)");
        user.presses("Next: the prices");
        user.types("markup", "100");
        user.sees("20.00");
    }

    @Test
    void anUnattendedListOfDoubtfulOwnerIsSettledFromActivity() throws IOException {
        withAlfa(lote);
        withSupplier(lote, "Beta", HEADERS + "B1,Jar,7891000000038,9.00,2\n");
        try (InputStream bytes = Files.newInputStream(lote.file(WEEK_2))) {
            Caller api = new Caller(Caller.Door.API, false, null, Map.of());
            lote.end(lote.services()
                    .imports()
                    .upload(
                            "week.csv",
                            bytes,
                            new Imports.Order(LoteFixture.PLAIN, SupplierChoice.UNSTATED, Duration.ZERO),
                            api)
                    .id());
        }
        lote.quit();
        user.opens();

        user.presses("Open the preview");
        user.presses("Alfa’s");
        user.presses("Import");

        user.sees("Alfa’s list, week.csv");
        user.noLongerSees("ATTENTION");
        lote.end(5);
        assertThat(lote.priceList()).contains("MUG=19.9");
    }

    @Test
    void aDollarSignInAShopOfReaisAsksForTheCurrency() {
        lote.run("sku,name,price,currency\nMUG,Blue mug,60.00,BRL\n");
        opens("SKU,Wholesale\nMUG,$7.50\n");
        user.presses("This is a supplier’s list");

        user.sees("The cost has the sign $");
        user.chooses("currency", "USD");
        user.sees("Give the exchange rate");
    }

    @Test
    void aWaitingListFollowsRulesThatAreEditedMeanwhile() {
        withAlfa(lote);
        opens(WEEK_2);
        user.sees("cost + 80%");
        user.presses("Suppliers");
        user.presses("Rules…");
        user.types("markup", "100");
        user.presses("Save");

        user.presses("Today");

        user.sees("This is Alfa’s list", "cost + 100%", "21.90");
    }

    @Test
    void anOpenListFollowsRulesThatTakeEffectWhileItShows() {
        withAlfa(lote);
        opens(WEEK_2);
        user.sees("cost + 80%");

        Commands.expect(lote, 0, "suppliers edit Alfa --markup 100");

        user.sees("This is Alfa’s list", "cost + 100%", "21.90");
    }

    @Test
    void theSourceOfASuppliersCostsIsNotSuggestedForSellingPrices() {
        PriceSource source =
                new SourceBuilder().name("Costs").url(lote.prices.template()).build();
        lote.services().sources().save(source);
        Supplier alfa = Supplier.named("Alfa", "main");
        Supplier.Defaults priced = new Supplier.Defaults(alfa.options().with(Pricing.from(source, false)), null);
        runList(lote, lote.save(alfa.with(priced)), LoteFixture.sheetOf(3));
        opens(LoteFixture.sheetOf(3));
        user.sees("The costs come from Costs");

        user.presses("Someone else’s list?");
        user.presses("Nobody’s: it has my selling prices");
        user.presses("Import");

        user.sees("3 new");
        assertThat(lote.end(2).options().pricing()).isEqualTo(Pricing.SHEET);
    }

    @Test
    void aFileThatWasTriedAsPricesIsAskedAboutOnceItHoldsASuppliersList() throws IOException {
        withAlfa(lote);
        lote.quit();
        Path file = lote.file("sku,price\nMUG,21\n");
        user.opens(file);
        user.presses("Nobody’s: it has my selling prices");
        user.presses("See what would change");
        user.sees("Back to the preview");
        Files.writeString(file, WEEK_2);

        user.drops(file);

        user.sees("like those of one of your suppliers");
        assertThat(user.canPress("Import")).isFalse();
    }

    private void opens(String list) {
        lote.quit();
        user.opens(lote.file(list));
    }
}
