package app.lote.ui;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PreloadedScreensTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @BeforeEach
    void preload() {
        lote.run("sku,name,price,currency,stock\nHAT,Straw hat,20,BRL,2\n");
        Commands.expect(lote, 0, "suppliers add Norte --markup 100");
        user.opens();
        user.sees("All is well");
        user.inScene(scene -> {
            user.window().preloadScreens();
            return scene;
        });
        soon().until(() -> user.inScene(scene -> user.window().hasPreloaded()));
    }

    @Test
    void productsHasItsRowsAsItOpens() {
        int rows = user.inScene(scene -> {
            scene.getRoot().lookupAll(".tab-button").stream()
                    .map(ButtonBase.class::cast)
                    .filter(tab -> tab.getText().equals("Products"))
                    .forEach(ButtonBase::fire);
            return ((TableView<?>) scene.lookup("#products")).getItems().size();
        });

        assertThat(rows).isOne();
    }

    @Test
    void eachScreenShowsWhatHasChangedSince() {
        lote.run("sku,name,price,currency,stock\nCAP,Wool cap,30,BRL,1\n");
        Commands.expect(lote, 0, "suppliers add Sul --markup 50");

        user.presses("Products");
        user.sees("Straw hat", "Wool cap");
        user.presses("History");
        user.sees(User.rows(2));
        user.presses("Suppliers");
        user.sees("2 suppliers");
    }
}
