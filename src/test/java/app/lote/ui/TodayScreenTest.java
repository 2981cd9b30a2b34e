package app.lote.ui;

import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.importing.ImportOptions;
import app.lote.queue.Caller;
import app.lote.service.sample.ShopSample;
import app.lote.testing.LoteFixture;
import java.time.Duration;
import java.util.function.Function;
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

        user.sees("1–1 of 1", "2 unchanged");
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
    void theCountOfTiesLeadsToThoseTies() {
        new ShopSample(lote.services()).start(Caller.WINDOW);
        user.opens();
        user.sees("3 ties to confirm");

        user.presses("See the ties");

        user.sees("Likely 3", "Tie 3 offers");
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
        user.presses("A supplier’s costs");
        user.types("supplierName", "Alfa");
    }

    @Test
    void aNoticeMovesNoButton() {
        user.opens(lote.file(sheetOf(2)));
        soon().until(() -> user.canPress("Import"));
        Function<Scene, Bounds> place = scene -> {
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
