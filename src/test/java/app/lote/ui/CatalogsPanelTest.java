package app.lote.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.Commands;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CatalogsPanelTest {
    @RegisterExtension
    final User user = new User();

    @Test
    void theChooserComesWithTheSecondCatalog() {
        user.opens();
        user.opensSettings("Catalogs");
        user.sees("New catalog…");
        assertThat(user.screen()).doesNotContain("\nCatalog\n");

        user.presses("New catalog…");
        user.types("catalogName", "Toys");
        user.presses("Create");

        user.sees("\nCatalog\nToys\n");
    }

    @Test
    void aNameThatIsRefusedStaysToBeMended() {
        user.opens();
        user.opensSettings("Catalogs");
        user.presses("New catalog…");
        user.types("catalogName", "x".repeat(61));
        user.presses("Create");

        user.sees("1 to 60 characters");
        assertThat(user.typedIn("catalogName")).hasSize(61);
    }

    @Test
    void aCatalogInUseIsRefusedBeforeTheQuestion() {
        Commands.expect(user.lote, 0, "suppliers add Alfa --markup 50");
        user.lote.quit();
        user.opens();
        user.opensSettings("Catalogs");

        user.presses("Remove…");

        user.sees("That did not work", "Alfa");
        assertThat(user.canPress("Remove for good")).isFalse();
    }
}
