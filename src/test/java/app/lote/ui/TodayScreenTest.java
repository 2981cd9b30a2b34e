package app.lote.ui;

import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.queue.Caller;
import app.lote.service.sample.ShopSample;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TodayScreenTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @Test
    void whenAllIsWellItSaysSoAndSumsUpTheWeek() {
        lote.run(sheetOf(2));
        lote.clock.advance(Duration.ofDays(8));
        lote.run(sheetOf(3));
        lote.quit();
        user.opens();
        user.sees("All is well");

        user.presses("1 sheet of yours was imported");

        user.sees(User.rows(1), "2 unchanged");
    }

    @Test
    void theDemoShopShowsWhatNeedsALookWorstFirst() {
        user.opens();

        user.presses("Try the demo shop");

        user.sees("3 things need your attention", "\n3\n", "3 lists came in", "not in your shop “demo” yet");
        assertThat(user.screen())
                .containsSubsequence(
                        "One held change waits", "1 product is on sale below cost", "ties to confirm for Casa Barro")
                .doesNotContain("Connect your shop");
    }

    @Test
    void manyHeldChangesDoNotHideAFailure() {
        lote.run("sku,price\nA,10\nB,10\nC,10\nD,10\nE,10\n");
        lote.prices.answerWith(401);
        lote.end(lote.accept(sheetOf(2), lote.lookedUp(), Duration.ZERO));
        for (String sku : List.of("A", "B", "C", "D", "E")) {
            lote.run(
                    "sku,price\n" + sku + ",99\n",
                    LoteFixture.PLAIN.with(SaveOptions.DEFAULT.withLimit(BigDecimal.TEN)));
        }
        lote.quit();

        user.opens();

        user.sees("6 things need your attention", "Try again", "Show 2 more");
    }

    @Test
    void theCountOfTiesLeadsToThoseTies() {
        new ShopSample(lote.services()).start(Caller.WINDOW);
        user.opens();
        user.sees("3 ties to confirm");

        user.presses("See the ties");

        user.sees("Likely 3", "Tie 3 offers");
    }

    @Test
    void itSaysWhenACatalogIsTooLargeForNamesToBeComparedUnasked() {
        lote.run(IntStream.rangeClosed(0, 20_000)
                .mapToObj(number -> "P" + number + ",20\n")
                .collect(Collectors.joining("", "sku,price\n", "")));
        Commands.expect(lote, 0, "suppliers add Alfa --markup 100");
        Commands.expect(lote, 0, "import " + lote.file("sku,cost\nP1,10\nP2,10\nX,10\n") + " --supplier Alfa");

        user.opens();

        user.sees("All is well", "1 offer of Alfa is not in your catalog", "only when you ask");
    }

    @Test
    void theDemoStaysApartFromTheUsersOwnData() {
        new ShopSample(lote.services()).start(Caller.WINDOW);
        user.opens();
        user.sees("This is the demo shop");

        user.drops(lote.file(sheetOf(2)));
        user.presses("Import");

        user.sees("All is well", "2 new");
        assertThat(user.screen()).doesNotContain("Modelo");
        assertThat(lote.products()).hasSize(2);
        user.presses("Suppliers");
        user.sees("Turn a supplier’s costs into your prices");
    }

    @Test
    void removingTheDemoLeavesAnEmptyLote() {
        new ShopSample(lote.services()).start(Caller.WINDOW);
        user.opens();

        user.presses("Remove the demo");

        user.sees("1. Connect your shop");
        user.noLongerSees("Modelo");
        user.presses("History");
        user.sees("Nothing has happened yet");
    }

    @Test
    void aFirstFileWaitsUntilTheUserSaysWhoseItIs() {
        user.saysFilesAreTheirOwn = false;
        user.picks = lote.file(sheetOf(2));
        user.opens();

        user.presses("Choose file…");

        user.sees("Whose list is this?");
        assertThat(user.canPress("Import")).isFalse();
        user.presses("My own products and prices");
        user.presses("Import");
        user.sees("2 new");
    }

    @Test
    void aNewSuppliersStockIsAskedAboutBeforeItsRules() {
        lote.run("sku,name,price\nMUG,Mug,19\n");
        lote.quit();
        user.saysFilesAreTheirOwn = false;
        user.opens(lote.file("SKU,Cost,Stock\nMUG,10.00,In stock\n"));

        user.presses("A supplier’s costs, and stock that I sell");
        user.types("stock-word-0", "7");
        user.presses("Use these counts");
        user.presses("Next: the prices");
        user.types("supplierName", "Gamma");
        user.presses("Import");

        user.sees("sheet.csv is imported");
        assertThat(lote.product("MUG").stock()).isEqualByComparingTo("7");
    }

    @Test
    void aNoticeMovesNoButton() {
        user.opens(lote.file(sheetOf(2)));
        soon().until(() -> user.canPress("Import"));
        Function<Scene, Bounds> place = scene -> {
            scene.getRoot().applyCss();
            scene.getRoot().layout();
            Node start = scene.lookup("#start");
            return start.localToScene(start.getLayoutBounds());
        };
        double before = user.inScene(place).getMaxY();

        lote.accept(sheetOf(1), ImportOptions.into("toys"), Duration.ZERO);

        user.sees("sheet.csv is imported");
        assertThat(user.inScene(place).getMaxY()).isEqualTo(before);
    }
}
