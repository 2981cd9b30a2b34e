package app.lote.ui;

import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class HistoryScreenTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @BeforeEach
    void openWithASheetAndAList() {
        lote.run("sku,name,price\nA,Mug,9\nB,Pot,11\n");
        Commands.expect(lote, 0, "suppliers add Açaí --markup 100");
        Commands.expect(lote, 0, "import " + lote.file("code,cost\nA,5\n") + " --supplier Açaí");
        lote.quit();
        user.opens();
        user.presses("History");
        user.sees(User.rows(2));
    }

    @Test
    void aSearchFindsASuppliersJobsWithoutItsAccents() {
        user.types("historySearch", "acai");

        user.noLongerSees("2 new");
        user.sees("Açaí’s list");
    }

    @Test
    void aWordThatOnlyTheStoredOptionsHaveFindsNothing() {
        user.types("historySearch", "retries");

        user.sees("Nothing matches");
    }

    @Test
    void filtersNarrowTogetherUntilTheyAreCleared() {
        user.chooses("supplier", "Açaí");
        user.sees(User.rows(1));
        user.chooses("outcome", "Failed");
        user.sees("Nothing matches");

        user.presses("Show everything");

        user.sees(User.rows(2));
    }

    @Test
    void aRunOfStepsOnOffersTakesOneRowUntilItIsOpened() {
        Commands.expect(lote, 0, "import " + lote.file("code,cost\nA,5\nX,1\nY,2\n") + " --supplier Açaí");
        Stream.of("ignore Açaí X", "ignore Açaí Y", "unignore Açaí X")
                .forEach(step -> Commands.expect(lote, 0, "suppliers " + step));
        user.sees(User.rows(4));

        user.selectsRow("3 steps on Açaí’s offers");
        user.inScene(scene -> {
            scene.lookup("#jobs").requestFocus();
            return scene;
        });
        user.pressesKey(KeyCode.ENTER, false);

        user.sees(User.rows(3));
    }

    @Test
    void aReportOpenedWithEnterLeadsBackToHistory() {
        user.selectsRow("2 rows: 2 new");
        user.inScene(scene -> {
            scene.lookup("#jobs").requestFocus();
            return scene;
        });

        user.pressesKey(KeyCode.ENTER, false);
        user.sees("Mug");
        user.pressesKey(KeyCode.ESCAPE, false);

        user.sees("All kinds", User.rows(2));
    }
}
