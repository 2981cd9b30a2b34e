package app.lote.ui;

import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.sku;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.importing.SaveOptions;
import app.lote.queue.Caller;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import java.time.Duration;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.kordamp.ikonli.feather.Feather;

class JobCardsTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @Test
    void pauseStopsAnImportThatWaitsForAPrice() {
        runUntilRow201();

        user.clicks("Pause");
        user.sees("Paused at 200 of 300. Those rows are saved.");
        lote.assertHoldsFirst(200);
    }

    @Test
    void continueFinishesAPausedImport() {
        runUntilRow201();
        user.presses("Pause");
        user.sees("Paused at 200");

        lote.prices.releaseReplies();
        user.presses("Continue");
        user.sees("300 new");
    }

    @Test
    void cancelCanKeepTheSavedRows() {
        runUntilRow201();

        user.clicks("Cancel");
        user.presses("Keep them");

        user.sees("Cancelled · 200 rows: 200 new");
        lote.assertHoldsFirst(200);
    }

    @Test
    void cancelCanUndoTheSavedRows() {
        runUntilRow201();

        user.presses("Cancel");
        user.presses("Undo them");

        user.sees("Undone · 200 changes taken back");
        assertThat(lote.products()).isEmpty();
    }

    @Test
    void theSampleGoesIntoItsOwnCatalog() {
        user.opens();

        user.presses("Try the sample");

        user.sees("Getting prices", "of 5,400", "catalog demo");
    }

    @Test
    void aFailedImportWaitsUnderAttentionUntilItIsTriedAgain() {
        lote.prices.answerWith(401);
        lote.accept(sheetOf(2), lote.lookedUp(), Duration.ZERO);
        user.opens();
        user.sees("ATTENTION", "sheet.csv could not finish");

        lote.prices.answerWith(200);
        user.presses("Try again");

        user.sees("2 new");
        user.noLongerSees("ATTENTION");
    }

    @Test
    void closingWithWorkScheduledSaysWhatHappensToIt() {
        lote.accept(sheetOf(2), LoteFixture.PLAIN, Duration.ofHours(2));
        user.opens();
        user.sees("NEXT", "Starts at");

        user.pressesKey(KeyCode.Q, true);
        user.sees("An import is still waiting", "Nothing is imported while Lote is closed.");
        user.presses("Keep Lote open");
        user.presses("Start now");
        user.sees("2 new");
        user.pressesKey(KeyCode.Q, true);

        soon().untilAsserted(() -> assertThat(user.hasWindow()).isFalse());
    }

    @Test
    void anEditsCardLeadsToItsReport() {
        lote.run(sheetOf(2));
        lote.services().edits().change("main", sku(1), Map.of("name", "Teapot"), null, null, Caller.WINDOW);
        lote.quit();
        user.opens();
        user.sees("Edit of " + sku(1), "Edit 2 · ");
        assertThat(user.screen()).doesNotContain("catalog main");

        user.presses("Details");
        user.sees("Teapot", "Undo…");
    }

    @Test
    void anEditDoesNotDisturbTheNextPreview() {
        lote.run(sheetOf(2));
        lote.services().edits().change("main", sku(1), Map.of("name", "Teapot"), null, null, Caller.WINDOW);
        lote.quit();
        user.opens();

        user.drops(lote.file(sheetOf(3)));
        user.presses("Import");

        user.sees("1 new");
    }

    @Test
    void attentionComesBeforeWhatIsScheduled() {
        lote.prices.answerWith(401);
        lote.accept(sheetOf(1), LoteFixture.PLAIN, Duration.ofHours(2));
        lote.accept(sheetOf(2), lote.lookedUp(), Duration.ZERO);
        user.opens();

        user.sees("ATTENTION", "NEXT");
        assertThat(user.screen()).containsSubsequence("ATTENTION", "NEXT");
    }

    @Test
    void aDryRunsCardSaysThatNothingWasSaved() {
        lote.accept(sheetOf(2), LoteFixture.PLAIN.with(new SaveOptions(200, true, null)), Duration.ZERO);
        user.opens();

        user.sees("Dry run of sheet.csv", "Nothing was saved. It would give: 2 rows: 2 new");
    }

    @Test
    void anImportWithWarningsGetsNoTick() {
        lote.accept("sku,price\nA,0\nB,5\n", LoteFixture.PLAIN, Duration.ZERO);
        user.opens();

        user.sees("sheet.csv is imported", "DONE", "1 warning");
        // The only tick is that of "All is well".
        user.sees("All is well");
        assertThat(user.icons()).contains(Feather.ALERT_TRIANGLE).containsOnlyOnce(Feather.CHECK_CIRCLE);
    }

    @Test
    void rowsThatWereAddedUpAreNotCalledJustSkipped() {
        Commands.expect(lote, 0, "import " + lote.file("sku,price,stock\nA,5,1\nA,5,2\nA,5,4\n") + " --repeats sum");
        lote.quit();
        user.opens();

        user.sees("1 new · 2 rows added up or skipped");
    }

    private void runUntilRow201() {
        lote.prices.holdReplyTo(sku(201));
        lote.accept(sheetOf(300), lote.lookedUp(), Duration.ZERO);
        user.opens();
        user.sees("Getting prices", "200 of 300");
    }
}
