package app.lote.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import app.lote.testing.LoteFixture;
import java.time.Duration;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class EditingByHandTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @BeforeEach
    void openTheProducts() {
        lote.run("sku,name,price,brand\nA,Mug,10,Acme\nB,Cup,20,Acme\nC,Pot,30,Acme\n");
        lote.quit();
        user.opens();
        user.presses("Products");
        user.sees(User.rows(3));
    }

    @Test
    void aTypedPriceIsLocked() {
        user.selectsRow("Mug");
        user.presses("Edit…");
        user.types("field-price", "cheap");
        user.presses("Save");
        user.sees("“cheap” does not fit Price");
        user.types("field-price", "12.90");
        user.types("field-brand", "");
        user.presses("Save");

        user.sees("Edit of A", "The price is locked", "12.90 from");
        assertThat(lote.product("A").brand()).isNull();
    }

    @Test
    void anEditIsUndoneFromItsNotice() {
        user.selectsRow("Mug");
        user.presses("Edit…");
        user.types("field-price", "12.90");
        user.types("field-brand", "");
        user.presses("Save");

        user.presses("Undo");
        user.sees("Undone: Edit of A", "Lock the price");
        assertThat(lote.priceList()).isEqualTo("A=10 B=20 C=30");
        assertThat(lote.product("A").brand()).isEqualTo("Acme");
    }

    @Test
    void anEditKeepsAPriceThatWasImportedMeanwhile() {
        user.selectsRow("Mug");
        user.presses("Edit…");
        user.types("field-name", "Big mug");
        lote.accept("sku,price\nA,11\n", LoteFixture.PLAIN, Duration.ZERO);
        user.sees("11.00");

        user.presses("Save");

        user.sees("Edit of A", "Big mug", "Lock the price");
        assertThat(lote.priceList()).startsWith("A=11 ");
    }

    @Test
    void escapeAsksBeforeItDiscardsAnEdit() {
        user.selectsRow("Mug");
        user.presses("Edit…");
        user.types("field-name", "Big mug");
        user.pressesKey(KeyCode.ESCAPE, false);
        user.presses("Keep editing");
        assertThat(user.typedIn("field-name")).isEqualTo("Big mug");

        user.pressesKey(KeyCode.ESCAPE, false);
        user.presses("Discard");
        user.sees("Price history");
        assertThat(lote.product("A").name()).isEqualTo("Mug");
    }

    @Test
    void noOtherProductCanBeChosenUntilTheEditEnds() {
        Node products = user.robot.lookup("#products").query();
        user.selectsRow("Mug");

        user.presses("Edit…");
        await().until(products::isDisabled);

        user.presses("Cancel");
        await().until(() -> !products.isDisabled());
    }

    @Test
    void aPriceCanBeLocked() {
        user.selectsRow("Cup");
        user.presses("Lock the price");
        user.sees("The price is locked");
        assertThat(lote.services().catalog().get("main", "B").locked()).isTrue();
    }

    @Test
    void aLockedPriceCanBeUnlocked() {
        user.selectsRow("Cup");
        user.presses("Lock the price");
        user.sees("The price is locked");

        user.presses("Unlock the price");
        user.noLongerSees("The price is locked");
        assertThat(lote.services().catalog().get("main", "B").locked()).isFalse();
    }

    @Test
    void severalProductsAreDeletedAtOnce() {
        user.selectsRow("Mug");
        user.selectsRow("Pot");
        user.sees("2 products selected");
        user.presses("Delete");
        user.sees("2 deleted", User.rows(1));
        assertThat(lote.priceList()).isEqualTo("B=20");
    }

    @Test
    void aDeletionIsUndoneFromItsNotice() {
        user.selectsRow("Mug");
        user.presses("Delete");
        user.sees(User.rows(2));

        user.presses("Undo");
        user.sees(User.rows(3));
    }

    @Test
    void theWindowFollowsItsCatalogWhenARenameIsUndone() {
        rename();
        user.presses("Undo");

        user.sees("Undone: Catalog", User.rows(3));
        assertThat(lote.services().catalog().names()).containsExactly("main");
    }

    @Test
    void removingACatalogIsSaidToBeFinal() {
        rename();
        user.opensSettings("Catalogs");
        user.pressesOn("Remove…", "Shop");
        user.sees("Its 3 products are deleted", "This is final");
        assertThat(lote.products("Shop")).hasSize(3);

        user.presses("Remove for good");

        user.presses("Products");
        user.sees("This catalog is empty");
        assertThat(lote.services().catalog().names()).containsExactly("main");
    }

    @Test
    void theDownArrowLeadsFromTheSearchToItsResults() {
        assertThat(user.focus()).isEqualTo("search");

        user.pressesKey(KeyCode.DOWN, false);

        user.sees("Price history");
        assertThat(user.focus()).isEqualTo("products");
    }

    private void rename() {
        user.opensSettings("Catalogs");
        user.presses("Rename…");
        user.types("catalogName", "Shop");
        user.presses("Rename");
        user.presses("Products");
        user.sees("renamed to “Shop”", "\nShop\n", User.rows(3));
    }
}
